// What on the map calls for attention: the cells to keep in sight, and what to read out of any one.

import { t } from "../shell/words.js";
import { cellName, same } from "./geometry.js";
/** @import {Board, Cell, View} from "../view.js" */

/**
 * What must be in sight where a seat has several units: the one that acts and its line of fire, or else all.
 * In a lesson, it is the pupil's units and what the step points at.
 * @param {View} view
 */
export function focusOf({ units, rays, board, tutorial }) {
  if (tutorial?.action) {
    const pointed = units.filter(({ id, mine }) => mine || id === tutorial.unit).map(({ cell }) => cell);
    return [...pointed, tutorial.cell].filter((cell) => cell !== null);
  }
  const seats = units.map(({ seat }) => seat);
  if (!board || new Set(seats).size === seats.length) return [];
  const acting = units.filter(({ active, cell }) => active && cell);
  const cells = [
    ...(acting.length ? acting : units).map(({ cell }) => cell),
    ...rays.flatMap(({ origin, to }) => [origin, to]),
  ];
  const corners = /** @type {Cell[]} */ ([
    [0, 0],
    [board.rows[0].length - 1, board.rows.length - 1],
  ]);
  return units.some(({ cell, out }) => !cell && !out) ? corners : cells.filter((cell) => cell !== null);
}

/** @param {View} view @param {Board} board @param {Cell} cell */
export function describeCell({ units, markers, rays, overlays, board: lit }, board, cell) {
  const [column, row] = cell;
  const obstacle = { "#": t("app-legend-wall"), "+": t("app-legend-barrier") }[board.rows[row][column]];
  return [
    cellName(board, cell),
    obstacle ?? (lit?.visible[row][column] === "0" && t("app-legend-fog")),
    ...units
      .filter((unit) => same(unit.cell, cell))
      .flatMap((unit) => [unit.name, unit.spent && t("app-state-done")]),
    ...units
      .filter((unit) => same(unit.last_seen?.cell, cell))
      .map((unit) => `${t("app-legend-trace")}: ${unit.name}`),
    ...markers.filter((each) => same(each.cell, cell)).map((each) => each.label),
    ...rays.filter(({ cover }) => same(cover, cell)).map(({ label }) => label),
    ...overlays.filter(({ rows }) => rows[row][column] === "1").map((overlay) => overlay.label),
  ]
    .filter(Boolean)
    .join(", ");
}
