// Units as cards, in the order of play and grouped by place: the field itself when there is no board.

import { cellName } from "../board/geometry.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { unitFacts } from "../ui/units.js";
/** @import {Unit, View} from "../view.js" */

/**
 * @param {View} view
 * @param {{picked: string | null, tapUnit(unit: Unit): void}} [picker] Makes the cards buttons.
 */
export function roster({ units, order, board }, picker) {
  const turnOf = (/** @type {Unit} */ unit) =>
    order.findIndex(({ seat }) => seat === unit.seat) + 1 || order.length + 1;
  const inOrder = [...units].sort((one, other) => turnOf(one) - turnOf(other));

  /** @param {Unit} unit */
  function whereabouts({ cell, last_seen, out }) {
    if (!board || out) return null;
    if (cell) return cellName(board, cell);
    return last_seen
      ? t("app-last-seen", { cell: cellName(board, last_seen.cell), when: last_seen.when })
      : t("app-unseen");
  }

  /** @param {Unit} unit */
  function card(unit) {
    const place = order[turnOf(unit) - 1];
    const props = { key: unit.id, class: { out: unit.out, active: place?.active }, "data-unit": unit.id };
    const facts = unitFacts(unit, [whereabouts(unit), place?.note]);
    if (!picker) return h("div.unit", props, facts);
    return h(
      "button.unit",
      { ...props, "aria-pressed": unit.id === picker.picked, onclick: () => picker.tapUnit(unit) },
      facts,
    );
  }

  const group = (/** @type {string | null} */ place) =>
    h(
      "section.units",
      { key: `${place}` },
      place && h("h2.label", {}, place),
      inOrder.filter((unit) => unit.place === place).map(card),
    );
  return h("div.roster", {}, [...new Set(inOrder.map((unit) => unit.place))].map(group));
}
