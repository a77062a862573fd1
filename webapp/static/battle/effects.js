// Acts out one cue at a time: steps, shots, blows, sightings, falls and pings.

import { at, bearing, centre } from "../board/geometry.js";
import { pause } from "../shell/api.js";
import { calm, h, s } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { haptic } from "../telegram/bridge.js";
import { dice } from "../ui/dice.js";
/** @import {BoardView} from "../board/board.js" */
/** @import {Pose} from "../board/pieces.js" */
/** @import {Cell, Cue, View} from "../view.js" */

/**
 * Where cues are acted out. `wait` returns at once when the player has asked to skip.
 * @typedef {object} Theatre
 * @property {HTMLElement} field
 * @property {BoardView | null} board
 * @property {(unit: string | null, pose: Pose) => void} pose
 * @property {(ms: number) => Promise<unknown>} wait
 */

const STEP_MS = 110;
const ROLL_MS = 420;
const LINGER_MS = 1300;
const PING_MS = 5000;

/**
 * @param {Cue[]} cues
 * @param {View} view The one that they lead to.
 * @param {Pick<Theatre, "field" | "board"> & {poses: Map<string, Pose>, redraw(): void, hurried(): boolean}} set
 */
export async function enactAll(cues, view, { field, board, poses, redraw, hurried }) {
  /** @type {Theatre} */
  const theatre = {
    field,
    board,
    wait: async (ms) => hurried() || pause(ms),
    pose: (unit, pose) => {
      if (unit) poses.set(unit, pose);
      redraw();
    },
  };
  // Those who are about to walk begin where their first walk does.
  for (const { kind, unit, origin } of [...cues].reverse()) {
    if (kind === "move" && unit) poses.set(unit, { cell: origin, facing: null });
  }
  redraw();
  for (const cue of cues) if (!hurried() || cue.kind === "ping") await enact(cue, view, theatre);
}

/** @param {Cue} cue @param {View} view @param {Theatre} theatre */
async function enact(cue, view, theatre) {
  const [cell] = cue.cells;
  if (cue.kind === "ping") return mark(theatre, cell, "ping", PING_MS, ripple(), badge("ping"));
  if (calm()) return;
  if (cue.kind === "move") return walk(cue, theatre);
  if (cue.kind === "shot" || cue.kind === "strike") return attack(cue, view, theatre);
  if (cue.kind === "spot") {
    haptic("warning");
    if (cell)
      theatre.pose(cue.unit, { cell, facing: view.units.find(({ id }) => id === cue.unit)?.facing ?? null });
    mark(theatre, cell, "spot", LINGER_MS, ripple());
  } else if (cue.kind === "fall") {
    haptic("heavy");
    theatre.pose(cue.unit, { cell: null, facing: null });
    mark(theatre, cell, "fall", LINGER_MS, ripple(), badge("skull"));
  }
  await theatre.wait(cue.kind === "fall" ? 900 : 300);
}

/** @param {Cue} cue @param {Theatre} theatre */
async function walk({ unit, origin, cells, n }, { pose, wait, board }) {
  let from = origin;
  for (const [index, cell] of cells.entries()) {
    const next = cells[index + 1];
    const facing = from ? bearing(from, cell) : next ? bearing(cell, next) : null;
    pose(unit, { cell, facing, entrance: origin ? 0 : n });
    board?.camera.reveal(cell);
    from = cell;
    await wait(STEP_MS);
  }
}

/** @param {Cue} cue @param {View} view @param {Theatre} theatre */
async function attack({ kind, unit, target, origin, cells: [cell], dice: thrown, amount }, view, theatre) {
  const hit = amount !== null;
  const outcome = hit ? `−${amount}` : t("app-miss");
  const low = theatre.board && cell && cell[1] < theatre.board.board.rows.length / 2;
  if (origin && cell) theatre.pose(unit, { cell: origin, facing: bearing(origin, cell) });
  theatre.field.querySelector(".roll")?.remove();
  fleeting(
    theatre.field,
    h("div.roll", { class: { hit, low }, "aria-hidden": true }, dice(thrown), h("b", {}, outcome)),
    ROLL_MS + LINGER_MS,
  );
  await theatre.wait(ROLL_MS);

  haptic(hit ? "heavy" : "light");
  if (hit && view.units.some(({ id, mine }) => mine && id === target))
    fleeting(theatre.field, h("div.hurt"), LINGER_MS);
  if (theatre.board && origin && cell && kind === "shot") {
    const points = [origin, cell].map(centre).join(" ");
    fleeting(theatre.board.effects, s("polyline.tracer", { points, pathLength: 1 }), LINGER_MS);
  }
  const burst =
    kind === "shot"
      ? "M0-22l5 13 13-8-6 14 14 5-15 3 6 15-13-9-6 14-3-15-16 5 10-12-13-9 16-1z"
      : "M-20 20Q-8-8 22-22 4-2-20 20";
  mark(
    theatre,
    cell,
    hit ? "hit" : "miss",
    LINGER_MS,
    s("path.burst", { d: burst }),
    s("text.amount", {}, outcome),
  );
  await theatre.wait(ROLL_MS);
}

function ripple() {
  return s("circle.ripple", { r: 20 });
}

/** @param {string} name */
function badge(name) {
  return s("use.badge", { href: `#icon-${name}`, x: -16, y: -16, width: 32, height: 32 });
}

/**
 * @param {Theatre} theatre
 * @param {Cell | undefined} cell
 * @param {string} kind
 * @param {number} ms
 * @param {Node[]} parts
 */
function mark({ board }, cell, kind, ms, ...parts) {
  if (!board || !cell) return;
  // A teammate's ping must not pull the map from under the player's finger.
  if (kind !== "ping") board.camera.reveal(cell);
  fleeting(board.effects, s(`g.${kind}`, { transform: at(cell) }, parts), ms);
}

/** @param {Element} parent @param {Element} node @param {number} ms */
function fleeting(parent, node, ms) {
  parent.append(node);
  setTimeout(() => node.remove(), ms);
}
