// Draws dice: pips for a d6, a number for any other.

import { h, s } from "../shell/dom.js";
import { t } from "../shell/words.js";
/** @import {Die} from "../view.js" */

/** For each face, which of nine places hold a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {Die} die @param {number} index */
function face({ value, sides, mark }, index) {
  const pips = sides === 6 && PIPS[value - 1];
  const dot = (/** @type {number} */ place) =>
    s("circle", { cx: 6.5 + (place % 3) * 5.5, cy: 6.5 + Math.floor(place / 3) * 5.5, r: 2.1 });
  return s(
    "svg.die",
    { viewBox: "0 0 24 24", "data-mark": mark, vars: { index } },
    s("path", {
      d: pips ? "M6 1h12q5 0 5 5v12q0 5-5 5H6q-5 0-5-5V6q0-5 5-5" : "M12 .5l11 6v11l-11 6-11-6v-11z",
    }),
    pips ? [...pips].map(Number).map(dot) : s("text", { x: 12, y: 16.5 }, value),
  );
}

/** @param {Die} die */
function spoken({ value, mark }) {
  return mark === "gm" ? t("app-die-fixed", { value }) : value;
}

/** @param {Die[]} thrown */
export function dice(thrown) {
  if (!thrown.length) return null;
  const label = t("app-dice", { values: thrown.map(spoken).join(", ") });
  return h("span.dice", { role: "img", "aria-label": label }, thrown.map(face));
}
