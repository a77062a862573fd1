// Changes to a draft's grid: strokes, boxes, a new size and mirror images.

import { cellsOf, COMPASS } from "../board/geometry.js";
/** @import {Cell} from "../view.js" */
/** @import {Draft} from "./types.js" */

export const FLOOR = ".";
export const START = "S";

/** @param {string[]} rows @param {Cell[]} cells @param {string} mark */
export function painted(rows, cells, mark) {
  const meant = new Set(cells.map(String));
  return gridOf(rows[0].length, rows.length, (x, y) => (meant.has(`${x},${y}`) ? mark : rows[y][x]));
}

/** The party's starts in their order, once these cells are starts too. @param {Draft} draft @param {Cell[]} cells */
export function startsWith({ rows, starts }, cells) {
  const all = [...starts.filter(([x, y]) => rows[y]?.[x] === START), ...cellsOf(rows, START), ...cells];
  return [...new Map(all.map((cell) => [String(cell), cell])).values()];
}

/** The cells that a quick finger passed between two of its reports. @param {Cell} from @param {Cell} to @returns {Cell[]} */
export function line([x, y], [endX, endY]) {
  const steps = Math.max(Math.abs(endX - x), Math.abs(endY - y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(x + ((endX - x) * step) / steps),
    Math.round(y + ((endY - y) * step) / steps),
  ]);
}

/** @param {Cell} corner @param {Cell} opposite @param {boolean} hollow @returns {Cell[]} */
export function box([left, top], [right, bottom], hollow) {
  return line([left, top], [left, bottom])
    .flatMap(([, y]) => line([left, y], [right, y]))
    .filter(([x, y]) => !hollow || x === left || x === right || y === top || y === bottom);
}

/** It grows or shrinks at the right and the bottom. @param {Draft} draft @param {number} width @param {number} height */
export function resized({ rows, starts, enemies, loot }, width, height) {
  const isOn = (/** @type {Cell | null | undefined} */ cell) => !cell || (cell[0] < width && cell[1] < height);
  return {
    rows: gridOf(width, height, (x, y) => rows[y]?.[x] ?? FLOOR),
    starts: starts.filter(isOn),
    enemies: enemies.filter(({ cell }) => isOn(cell)).map((enemy) => ({ ...enemy, route: enemy.route?.filter(isOn) })),
    loot: loot.filter(({ cell }) => isOn(cell)),
  };
}

/**
 * Makes the right or the bottom half an image of the other. With both, it is the top half turned round.
 * @param {Draft} draft @param {boolean} across @param {boolean} down
 */
export function mirrored({ rows }, across, down) {
  const image = imageIn(rows, across, down);
  const markAt = (/** @type {number} */ x, /** @type {number} */ y) => {
    const [otherX, otherY] = image([x, y]);
    return otherY < y || (otherY === y && otherX < x) ? rows[otherY][otherX] : rows[y][x];
  };
  return { rows: gridOf(rows[0].length, rows.length, markAt) };
}

/** Turns it over, with all that stands on it. @param {Draft} draft @param {boolean} across @param {boolean} down */
export function flipped({ rows, starts, enemies, loot }, across, down) {
  const image = imageIn(rows, across, down);
  const turned = (/** @type {string} */ way) => COMPASS[((across ? 8 : 12) - COMPASS.indexOf(way)) % 8];
  return {
    rows: gridOf(rows[0].length, rows.length, (x, y) => rows[image([x, y])[1]][image([x, y])[0]]),
    starts: starts.map(image),
    enemies: enemies.map((enemy) => ({
      ...enemy,
      cell: enemy.cell && image(enemy.cell),
      facing: enemy.facing && turned(enemy.facing),
      route: enemy.route?.map(image),
    })),
    loot: loot.map((pile) => ({ ...pile, cell: image(pile.cell) })),
  };
}

/** @param {string[]} rows @param {boolean} across @param {boolean} down @returns {(cell: Cell) => Cell} */
function imageIn(rows, across, down) {
  return ([x, y]) => [across ? rows[0].length - 1 - x : x, down ? rows.length - 1 - y : y];
}

/** @param {number} width @param {number} height @param {(x: number, y: number) => string} markAt */
function gridOf(width, height, markAt) {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => markAt(x, y)).join(""));
}
