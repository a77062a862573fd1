// Labels the columns and rows that a camera shows.

import { s } from "../shell/dom.js";
import { RULER } from "./camera.js";
import { shownColumn } from "./geometry.js";
/** @import {Cell} from "../view.js" */
/** @import {Camera} from "./camera.js" */

const NARROWEST_LABEL = 14;

/** @param {Camera} camera @param {string[]} names Those of the columns. @param {Cell | null} marked */
export function rulers({ x, y, size, width, height, columns, rows }, names, marked) {
  const [left, top] = [Math.max(x, RULER), Math.max(y, RULER)];
  const every = Math.ceil(NARROWEST_LABEL / size);
  /** @type {(text: string | number, index: number, axis: number) => Node | false} */
  const label = (text, index, axis) => {
    const along = (axis ? y : x) + (index + 0.5) * size;
    const place = axis ? { x: left - RULER / 2, y: along + 4 } : { x: along, y: top - 5 };
    return (
      along > RULER + 4 &&
      index % every === 0 &&
      s("text", { ...place, class: { marked: marked?.[axis] === index } }, text)
    );
  };
  return [
    s("path", { d: `M0 0H${width}V${RULER - 1}H${RULER - 1}V${height}H0z` }),
    names.slice(0, columns).map((name, column) => label(shownColumn(name), column, 0)),
    Array.from({ length: rows }, (_, row) => label(row + 1, row, 1)),
  ];
}
