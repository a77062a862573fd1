// Units as cards, in the order of play and grouped by place: the field itself when there is no board.

import { cellName } from "../board/geometry.js";
import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { unitBrief, unitFacts } from "../ui/units.js";
/** @import {Unit, View} from "../view.js" */

/** @typedef {{picked: string | null, tapUnit(unit: Unit): void}} Picker Makes the cards buttons. */

/** @param {View} view @param {Picker} [picker] @param {boolean} brief */
export function roster({ units, order, board, slates, prompt }, picker, brief = false) {
  const turnOf = (/** @type {Unit} */ unit) =>
    order.findIndex(({ seat }) => seat === unit.seat) + 1 || order.length + 1;
  const leaderOf = (/** @type {Unit} */ unit) => units.find(({ id }) => id === unit.leader);
  const rank = (/** @type {Unit} */ unit) => {
    const leader = leaderOf(unit);
    return leader ? turnOf(leader) + 0.5 : turnOf(unit);
  };
  const inOrder = [...units].sort((one, other) => rank(one) - rank(other));

  /** @param {Unit} unit */
  function whereabouts({ cell, last_seen, out }) {
    if (!board || out) return null;
    if (cell) return cellName(board, cell);
    return last_seen
      ? t("app-last-seen", { cell: cellName(board, last_seen.cell), when: last_seen.when })
      : t("app-unseen");
  }

  /** Without what the slates and the prompt beside it say already. @param {Unit} unit @returns {Unit} */
  function untold(unit) {
    const told = slates.flatMap(({ rows }) => rows).filter((row) => row.unit === unit.id);
    return {
      ...unit,
      gauges: Object.fromEntries(Object.entries(unit.gauges).filter(([id]) => id !== prompt?.budget)),
      statuses: unit.statuses.filter((status) => told.every(({ note }) => note !== status)),
    };
  }

  /** @param {Unit} unit */
  function card(unit) {
    const [place, leader] = [order[turnOf(unit) - 1], leaderOf(unit)];
    const alone = units.every((other) => other === unit || other.seat !== unit.seat);
    const props = {
      key: unit.id,
      class: { brief, out: unit.out, active: unit.active || (alone && place?.active), led: leader },
      "data-unit": unit.id,
    };
    const notes = [
      whereabouts(unit),
      unit.spent && unit.tag && !unit.out ? t("app-state-done") : null,
      alone && !brief ? place?.note : null,
      leader && t("app-led-by", { name: isolated(leader.name) }),
    ];
    const facts = brief ? unitBrief(untold(unit), notes) : unitFacts(unit, notes);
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
