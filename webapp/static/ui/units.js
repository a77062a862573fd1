// Draws what is known of a unit: its gauges, its items, and its whole card.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { emblem, icon, itemArt, sprite } from "./art.js";
/** @import {Gauge, Item, Unit} from "../view.js" */

const MOST_PIPS = 20;

/** @param {number} value @param {number} max @param {number} spent */
export function bar(value, max, spent = 0) {
  const share = (/** @type {number} */ part) => Math.max(0, Math.min(1, part / (max || 1)));
  return h(
    "span.bar",
    {},
    h("i", { vars: { share: share(value - spent) } }),
    spent > 0 && h("i.spent", { vars: { share: share(spent) } }),
  );
}

/** @param {string} id @param {Gauge} gauge @param {number} spent What a plan would take, which blinks. */
export function gauge(id, { value, max, label, style, low }, spent = 0) {
  const pip = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", { class: { pip: true, full: index < value, spent: index < value && index >= value - spent } });
  const pips = style === "pips" && max <= MOST_PIPS;
  return h(
    "span.gauge",
    {
      key: id,
      class: { low, counted: style === "pips" },
      role: "img",
      "aria-label": t("app-gauge", { label, value, max }),
    },
    h(
      "span.figure",
      {},
      sprite("icon", id) ? icon(id) : h("small", {}, label),
      h("b", {}, value),
      h("small", {}, `/${max}`),
    ),
    pips ? h("span.pips", {}, Array.from({ length: max }, pip)) : bar(value, max, spent),
  );
}

/** @param {Item} item */
export function itemLine({ name, icon: art, detail, charges, in_hand }) {
  return h(
    "span.item",
    { class: { held: in_hand } },
    itemArt(art),
    h("span.row-text", {}, h("span", {}, name), detail && h("small", {}, detail)),
    in_hand && h("span.tag", {}, t("app-in-hand")),
    charges && h("b", {}, `${charges.value}/${charges.max}`),
  );
}

/** The inside of a unit's card. @param {Unit} unit @param {(string | null | undefined)[]} notes */
export function unitFacts(unit, notes) {
  const tags = [unit.out && t("app-out"), ...notes, ...unit.statuses].filter(Boolean);
  const gauges = Object.entries(unit.gauges);
  return [
    h(
      "span.unit-name",
      {},
      emblem(unit.side),
      h("bdi", {}, unit.name),
      unit.mine && h("span.tag.you", {}, t("app-you")),
      h("small", {}, unit.kit),
    ),
    gauges.length > 0 &&
      h(
        "span.gauges",
        {},
        gauges.map(([id, each]) => gauge(id, each)),
      ),
    unit.items.map(itemLine),
    tags.length > 0 &&
      h(
        "span.tags",
        {},
        tags.map((tag) => h("span.tag", {}, tag)),
      ),
  ];
}
