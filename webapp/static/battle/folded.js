// A prompt's slate folded so as to leave room for a map: its rows side by side, and one of them open.

import { h } from "../shell/dom.js";
import { sideBadge, icon } from "../ui/art.js";
import { dice, percent } from "../ui/dice.js";
import { tapKeys } from "../ui/slates.js";
/** @import {Row, Slate, View} from "../view.js" */
/** @import {Orders} from "./orders.js" */

const MOST_ROWS = 6;

/** @param {Slate} slate */
export function folds({ rows }) {
  return rows.length <= MOST_ROWS;
}

/** @param {Slate} slate @param {View} view @param {Orders} orders */
export function folded({ id, title, rows }, { units }, orders) {
  const [only, another] = rows;
  const open = !another
    ? only
    : rows.find((row) => (row.unit ? row.unit === orders.own : row.name === orders.unfolded));

  /** @param {Row} row */
  function slot(row) {
    const unit = units.find((unit) => unit.id === row.unit);
    const thrown = [...row.dice, ...row.taps.flatMap(({ chosen, die }) => (chosen && die ? [die] : []))];
    const props = { key: row.name, class: { tagged: unit?.tag }, title: row.name };
    const content = [
      h("bdi", { class: { unseen: unit?.tag } }, row.name),
      h(
        "span",
        {},
        unit?.tag && sideBadge(unit.side, unit.tag),
        dice(thrown) ?? (row.value !== null && h("b", {}, row.value)),
        row.odds !== null && h("b.odds", {}, percent(row.odds)),
        !unit && row.taps.length > 0 && icon("up"),
      ),
    ];
    if (!row.taps.length) return h("div.slot", props, content);
    return h(
      "button.slot",
      { ...props, "aria-expanded": row === open, onclick: () => orders.unfold(row) },
      content,
    );
  }

  const notes = rows.filter(({ note }) => note).map(({ name, note }) => `${name}: ${note}`);
  return h(
    "div.folded",
    { role: "group", "aria-label": title, "data-slate": id },
    another && h("div.slots", {}, rows.map(slot)),
    open?.taps.length
      ? [
          h("small", {}, h("b", {}, open.name), " · ", open.note ?? title),
          tapKeys(open, (tap) => orders.give(tap)),
        ]
      : notes.length > 0 && h("small", {}, notes.join(" · ")),
  );
}
