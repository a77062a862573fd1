// Draws a map's ground, and what stands on it, in the room's look.

import { s } from "../shell/dom.js";
import { drawing, paint } from "../ui/art.js";
import { area, at, CELL, cellsOf } from "./geometry.js";
import { markersAt } from "./markers.js";
/** @import {Cell, Marker} from "../view.js" */

const VARIANTS = 5;
/** Clockwise from the north. */
const AROUND = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @param {string[]} rows */
export function extent(rows) {
  return { width: rows[0].length * CELL, height: rows.length * CELL };
}

/** @param {string[]} rows */
export function groundTiles(rows) {
  return [s("rect", { ...extent(rows), fill: paint("grain") }), s("rect.grid", extent(rows))];
}

/** A look may draw NAME-1 to NAME-4 as well, so that neighbours differ. @param {string} name @param {Cell} cell */
function varied(name, [column, row]) {
  return drawing(`${name}-${(column + 2 * row) % VARIANTS}`, name);
}

/** @param {string[]} rows */
export function obstacles(rows) {
  /** @type {(href: string | null, cell: Cell, turn?: number) => Node | null} */
  const placed = (href, cell, turn = 0) =>
    href ? s("use", { href, transform: `${at(cell)} rotate(${90 * turn})` }) : null;
  const walls = cellsOf(rows, "#").map((cell) => {
    const exposed = AROUND.map(([east, south]) => rows[cell[1] + south]?.[cell[0] + east] !== "#");
    return { cell, exposed, alone: exposed.includes(false) ? null : varied("wall-alone", cell) };
  });
  const built = walls.filter(({ alone }) => !alone);
  const fronts = built.filter(({ exposed }) => exposed[2]).map(({ cell }) => cell);
  const shaded = fronts.filter(([, row]) => row + 1 < rows.length);
  return [
    s("path.wall-shadow", { d: area(shaded, CELL, 6) }),
    cellsOf(rows, "+").map((cell) => placed(varied("barrier", cell), cell)),
    s(
      "g.wall-top",
      {},
      walls.map(({ cell, alone }) => placed(alone ?? varied("wall", cell), cell)),
    ),
    fronts.map((cell) => placed(varied("wall-front", cell), cell)),
    built.map(({ cell, exposed }) =>
      exposed.map((isOpen, side) => isOpen && placed(drawing("wall-edge"), cell, side)),
    ),
  ];
}

/** @param {string[]} rows @param {Marker[]} markers */
export function miniature(rows, markers = []) {
  const { width, height } = extent(rows);
  return s(
    "svg.miniature",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    s("rect", { width, height, fill: paint("lit") }),
    obstacles(rows),
    markersAt(markers, rows),
  );
}
