// The Arena's walking and sight as a boardgame.io game. The load generator checks its views against our rules.

const { INVALID_MOVE } = require("boardgame.io/core");

const STEPS = { n: [0, -1], ne: [1, -1], e: [1, 0], se: [1, 1], s: [0, 1], sw: [-1, 1], w: [-1, 0], nw: [-1, -1] };

const isFloor = (rows, [column, row]) => rows[row]?.[column] === ".";
const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];
const covers = (mask, [column, row]) => mask[row][column] === "1";

function isClear(rows, [column, row], [farColumn, farRow]) {
  const [across, down] = [Math.abs(farColumn - column), Math.abs(farRow - row)];
  const [east, south] = [Math.sign(farColumn - column), Math.sign(farRow - row)];
  const isWall = (x, y) => rows[row + y * south][column + x * east] === "#";
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((x || y) && isWall(x, y)) return false;
    const lead = (2 * x + 1) * down - (2 * y + 1) * across;
    if (lead === 0 && isWall(x + 1, y) && isWall(x, y + 1)) return false;
    if (lead <= 0) x += 1;
    if (lead >= 0) y += 1;
  }
  return true;
}

function cone(rows, origin, facing) {
  const [aheadEast, aheadSouth] = STEPS[facing];
  return rows.map((marks, row) => {
    let seen = "";
    for (let column = 0; column < marks.length; column += 1) {
      const [east, south] = [column - origin[0], row - origin[1]];
      const isAhead = Math.abs(east * aheadSouth - south * aheadEast) <= east * aheadEast + south * aheadSouth;
      seen += isAhead && isClear(rows, origin, [column, row]) ? "1" : "0";
    }
    return seen;
  });
}

function place(G, seat, cell, facing) {
  Object.assign(G.fighters[seat], { cell, facing, sight: cone([...G.rows], cell, facing) });
  G.fighters.forEach((fighter, own) => {
    const enemy = G.fighters[1 - own];
    if (covers(fighter.sight, enemy.cell)) fighter.trace = { cell: [...enemy.cell], facing: enemy.facing };
  });
}

function pay(G, events, cost) {
  G.ap -= cost;
  if (G.ap > 0) return;
  G.ap = G.allowance;
  events.endTurn();
}

function move({ G, playerID, events }, { path: [goal] }) {
  const from = G.fighters[playerID].cell;
  const facing = Object.keys(STEPS).find((way) => isSame(STEPS[way], [goal[0] - from[0], goal[1] - from[1]]));
  const squeezes = !isFloor(G.rows, [from[0], goal[1]]) && !isFloor(G.rows, [goal[0], from[1]]);
  if (!facing || squeezes || !isFloor(G.rows, goal) || isSame(goal, G.fighters[1 - playerID].cell)) return INVALID_MOVE;
  place(G, playerID, goal, facing);
  return pay(G, events, 1);
}

function turn({ G, playerID, events }, { facing }) {
  if (!STEPS[facing]) return INVALID_MOVE;
  place(G, playerID, [...G.fighters[playerID].cell], facing);
  return pay(G, events, 1);
}

function playerView({ G, ctx, playerID }) {
  const [me, enemy] = [G.fighters[playerID], G.fighters[1 - playerID]];
  const inSight = covers(me.sight, enemy.cell);
  const own = { mine: true, cell: me.cell, facing: me.facing, ap: ctx.currentPlayer === playerID ? G.ap : 0 };
  const other = inSight ? { cell: enemy.cell, facing: enemy.facing } : { cell: null, last_seen: me.trace };
  return { board: { rows: G.rows, visible: me.sight }, units: [own, { mine: false, ...other }] };
}

module.exports = {
  name: "arena",
  disableUndo: true,
  setup(_, { rows, cells, facings, mover, ap, allowance }) {
    const fighters = cells.map((cell, seat) => ({ cell, facing: facings[seat], sight: cone(rows, cell, facings[seat]) }));
    return { rows, fighters, first: mover, ap, allowance };
  },
  turn: { order: { first: ({ G }) => G.first, next: ({ ctx }) => 1 - ctx.playOrderPos } },
  moves: {
    move: { move, redact: true },
    turn: { move: turn, redact: true },
    end_turn: ({ G, events }) => pay(G, events, G.ap),
  },
  playerView,
};
