// Draws the working behind a line of the log: dice, what is added to them, and what that comes to.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "./art.js";
import { dice } from "./dice.js";
import { nameTag } from "./names.js";
/** @import {Sum} from "../view.js" */

/** @param {number} value */
export function signed(value) {
  return `${value < 0 ? "−" : "+"}${Math.abs(value)}`;
}

/** @param {Sum} sum */
function working({ label, dice: thrown, terms, total, wins }) {
  /** @type {(term: Sum["terms"][0], index: number) => Node} */
  const term = ({ label, value }, index) => {
    const opens = !index && !thrown.length && value >= 0;
    return h("span.addend", {}, h("b", {}, opens ? value : signed(value)), h("small", {}, label));
  };
  return h(
    "span.sum",
    { class: { wins } },
    h("span.working", {}, nameTag(label), dice(thrown), terms.map(term)),
    h(
      "b.total",
      {},
      wins && [icon("check"), h("span.unseen", {}, t("app-sum-wins"))],
      thrown.length + terms.length > 0 && h("small", {}, "="),
      total,
    ),
  );
}

/** @param {Sum[]} all */
export function sums(all) {
  return all.length > 0 && h("span.sums", {}, all.map(working));
}
