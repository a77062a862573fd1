// Draws a map's ground, and what stands on it.

import { s } from "../shell/dom.js";
import { area, CELL, cellsOf, outline } from "./geometry.js";

const WALL_FACE = 11;

/** @param {string[]} rows */
export function extent(rows) {
  return { width: rows[0].length * CELL, height: rows.length * CELL };
}

/** @param {string[]} rows */
export function groundTiles(rows) {
  return [s("rect.tiles", extent(rows)), s("rect.grit", extent(rows))];
}

/** @param {string[]} rows */
export function obstacles(rows) {
  const walls = cellsOf(rows, "#");
  const fronts = walls.filter(([column, row]) => rows[row + 1]?.[column] !== "#");
  const shaded = fronts.filter(([, row]) => row + 1 < rows.length);
  return [
    s("path.wall-shadow", { d: area(shaded, CELL, 7) }),
    cellsOf(rows, "+").map(([column, row]) =>
      s("use", { href: "#barrier", x: column * CELL, y: row * CELL }),
    ),
    s("path.wall-top", { d: area(walls) }),
    s("path.wall-face", { d: area(fronts, CELL - WALL_FACE, WALL_FACE) }),
    s("path.wall-lip", { d: area(fronts, CELL - WALL_FACE - 2, 2) }),
    s("path.wall-edge", { d: outline(walls) }),
  ];
}

/** @param {string[]} rows */
export function miniature(rows) {
  const { width, height } = extent(rows);
  return s(
    "svg.miniature",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    s("rect.ground", { width, height }),
    obstacles(rows),
  );
}
