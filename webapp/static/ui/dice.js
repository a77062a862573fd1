// Draws dice: each kind has an outline of its own, and each colour a sign as well.

import { h, s } from "../shell/dom.js";
import { t } from "../shell/words.js";
/** @import {Die} from "../view.js" */

/** For each face, which of nine places hold a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
/** @type {Record<number, string>} */
const OUTLINES = {
  6: "M6 1h12q5 0 5 5v12q0 5-5 5H6q-5 0-5-5V6q0-5 5-5",
  8: "M12-.5L24.5 12 12 24.5-.5 12z",
  10: "M12 0l11.5 9v7L12 23.5.5 16V9z",
};
const ANY_OUTLINE = "M6.5 1.5h11l6 10.5-6 10.5h-11L.5 12z";
const BURST = "M12-2l3 5 6-2-.5 6 5.5 3-4.5 4 2.5 6-6.5.5L15 26l-3.5-4.5-5.5 3L5 18l-6.5-2.5L3 11 0 5l7-.5z";
/** A spearhead, a shield, an arrow and an eye. @type {Record<string, string>} */
const SIGNS = {
  red: "M21-2l4.5 8h-9z",
  blue: "M17-1.5h8v4L21 7l-4-4.5z",
  green: "M17-2l8.5 4.3L17 6.5l2-4.2z",
  yellow: "M21-1.5a3.8 3.8 0 1 0 .01 0",
};
const MARKS = ["dropped", "exploded", "white", ...Object.keys(SIGNS)];

/** @param {Die} die @param {number} index */
export function face({ value, sides, mark }, index = 0) {
  const sign = SIGNS[mark ?? ""];
  const pips = sides === 6 && !sign && mark !== "white" && PIPS[value - 1];
  const dot = (/** @type {number} */ place) =>
    s("circle", { cx: 6.5 + (place % 3) * 5.5, cy: 6.5 + Math.floor(place / 3) * 5.5, r: 2.1 });
  return s(
    "svg.die",
    {
      viewBox: "0 0 24 24",
      class: { unrolled: !value, long: value > 9 },
      "data-mark": mark,
      "data-sides": sides,
      vars: { index },
    },
    s("path", { d: mark === "exploded" ? BURST : (OUTLINES[sides] ?? ANY_OUTLINE) }),
    mark === "dropped" && value > 0 && s("path.struck", { d: "M1 23L23 1" }),
    pips ? [...pips].map(Number).map(dot) : value > 0 && s("text", { x: 12, y: 17 }, value),
    sign && s("path.sign", { d: sign }),
  );
}

/** @param {Die} die */
function spoken({ value, sides, mark }) {
  const shown = value || t("app-die-unrolled", { sides });
  if (mark === "gm") return t("app-die-fixed", { value });
  return mark && MARKS.includes(mark) ? `${shown} (${t(`app-mark-${mark}`)})` : shown;
}

/** @param {Die[]} thrown */
export function dice(thrown) {
  if (!thrown.length) return null;
  const label = t("app-dice", { values: thrown.map(spoken).join(", ") });
  return h("span.dice", { role: "img", "aria-label": label }, thrown.map(face));
}

/** Only a certainty is 100%, and only an impossibility 0%. @param {number | null | undefined} odds */
export function percent(odds) {
  if (typeof odds !== "number") return null;
  const whole = Math.round(odds * 100);
  return `${whole === 0 && odds > 0 ? "<1" : whole === 100 && odds < 1 ? ">99" : whole}%`;
}
