// Draws what is known of a unit: its gauges, its items, and its whole card.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { badgeArt, sideBadge, icon, itemArt, portrait, sprite } from "./art.js";
import { dice } from "./dice.js";
import { nameTag } from "./names.js";
/** @import {Figure, Gauge, Item, Unit} from "../view.js" */

const MOST_PIPS = 20;

/** The icon of a gauge that anyone knows by it. @param {string} id */
export function gaugeIcon(id) {
  return sprite("icon", `gauge_${id}`) ? icon(`gauge_${id}`) : null;
}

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
      "data-gauge": id,
      role: "img",
      "aria-label": t("app-gauge", { label, value, max }),
    },
    h(
      "span.figure",
      {},
      gaugeIcon(id) ?? h("small", {}, label),
      h("b", {}, value),
      h("small", {}, `/${max}`),
    ),
    pips ? h("span.pips", {}, Array.from({ length: max }, pip)) : bar(value, max, spent),
  );
}

/** @param {Item} item */
export function itemLine({ name, icon: art, detail, charges, in_hand, count }) {
  return h(
    "span.item",
    { class: { held: in_hand } },
    itemArt(art),
    h("span.row-text", {}, h("span", {}, name), detail && h("small", {}, detail)),
    in_hand && h("span.tag", {}, t("app-in-hand")),
    charges && h("b", {}, `${charges.value}/${charges.max}`),
    count && h("b", {}, `×${count}`),
  );
}

/** @param {Figure} standing */
function figure({ label, value, dice: thrown, spoiled }) {
  return h(
    "span.standing-figure",
    { class: { spoiled } },
    h("small", {}, label),
    dice(thrown),
    value === null ? h("b", { role: "img", "aria-label": t("app-hidden") }, "?") : h("b", {}, value),
    spoiled && h("span.unseen", {}, t("app-spoiled")),
  );
}

/** @param {Unit} unit */
function heading({ side, tag, name, mine, kit, badges }) {
  return h(
    "span.unit-name",
    {},
    sideBadge(side, tag),
    nameTag(name),
    badges?.map(badgeArt),
    mine && h("span.tag.you", {}, t("app-you")),
    kit && h("small", {}, kit),
  );
}

/** @param {Unit} unit */
function gauges(unit) {
  const drawn = Object.entries(unit.gauges).map(([id, each]) => gauge(id, each));
  return drawn.length > 0 && h("span.gauges", {}, drawn);
}

/** Its figures and its condition. @param {Unit} unit @param {(string | null | undefined)[]} notes */
function tags({ out, statuses, figures }, notes) {
  const words = [out && t("app-out"), ...notes, ...statuses].filter(Boolean);
  const drawn = [...figures.map(figure), ...words.map((tag) => h("span.tag", {}, tag))];
  return drawn.length > 0 && h("span.tags", {}, drawn);
}

/** The inside of a unit's card. @param {Unit} unit @param {(string | null | undefined)[]} notes */
export function unitFacts(unit, notes) {
  return [heading(unit), gauges(unit), unit.items.map(itemLine), tags(unit, notes)];
}

/** The same in little, for when several must be in sight. @param {Unit} unit @param {(string | null | undefined)[]} notes */
export function unitBrief(unit, notes) {
  const held = unit.items.find((item) => item.in_hand);
  return [
    h(
      "span.likeness",
      {},
      portrait(unit.icon),
      held && [itemArt(held.icon), h("span.unseen", {}, held.name)],
    ),
    h("span.particulars", {}, heading({ ...unit, kit: null }), gauges(unit), tags(unit, notes)),
  ];
}
