// Cells as the board draws them: where they lie, and the outlines of sets of them.

/** @import {Board, Cell} from "../view.js" */

export const CELL = 40;
export const COMPASS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

/** @param {Cell | null | undefined} one @param {Cell | null | undefined} other */
export function same(one, other) {
  return Boolean(one && other && one[0] === other[0] && one[1] === other[1]);
}

/** @param {Cell} cell @returns {[number, number]} */
export function centre([column, row]) {
  return [(column + 0.5) * CELL, (row + 0.5) * CELL];
}

/** A transform that puts the origin in a cell's centre. @param {Cell} cell */
export function at(cell) {
  return `translate(${centre(cell)})`;
}

/** A transform that turns what points north to this direction. @param {string | null | undefined} way */
export function turned(way) {
  return way ? `rotate(${COMPASS.indexOf(way) * 45})` : null;
}

/** A capital Ze cannot be told from a 3, so it is shown small. @param {string} label */
export function shownColumn(label) {
  return label.replaceAll("\u0417", "\u0437");
}

/** @param {Board} board @param {Cell} cell */
export function cellName(board, [column, row]) {
  return `${shownColumn(board.columns[column])}${row + 1}`;
}

/** The direction of the compass nearest to the way between two cells. @param {Cell} from @param {Cell} to */
export function bearing(from, to) {
  return COMPASS[(Math.round(Math.atan2(to[0] - from[0], from[1] - to[1]) / (Math.PI / 4)) + 8) % 8];
}

/** @param {string[]} rows @param {string} mark @returns {Cell[]} */
export function cellsOf(rows, mark = "1") {
  return rows.flatMap((line, row) =>
    [...line].flatMap((found, column) => (found === mark ? [/** @type {Cell} */ ([column, row])] : [])),
  );
}

/** Path data that fills the cells, or a band across each. @param {Cell[]} cells */
export function area(cells, top = 0, height = CELL) {
  return cells
    .map(([column, row]) => `M${column * CELL} ${row * CELL + top}h${CELL}v${height}h${-CELL}z`)
    .join("");
}

/**
 * Path data for a square of this size in the middle of each cell.
 * @param {Cell[]} cells
 * @param {number} size
 */
export function spots(cells, size) {
  return cells
    .map(centre)
    .map(([x, y]) => `M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z`)
    .join("");
}

/** Path data for the edges that the cells do not share. @param {Cell[]} cells */
export function outline(cells) {
  const inside = new Set(cells.map(String));
  const edges = (/** @type {Cell} */ [column, row]) => {
    const [x, y] = [column * CELL, row * CELL];
    return [
      inside.has(`${column},${row - 1}`) ? "" : `M${x} ${y}h${CELL}`,
      inside.has(`${column},${row + 1}`) ? "" : `M${x} ${y + CELL}h${CELL}`,
      inside.has(`${column - 1},${row}`) ? "" : `M${x} ${y}v${CELL}`,
      inside.has(`${column + 1},${row}`) ? "" : `M${x + CELL} ${y}v${CELL}`,
    ];
  };
  return cells.flatMap(edges).join("");
}
