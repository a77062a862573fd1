// The top of the battle screen: whose turn it is, the clock, the order of play, and the player's own state.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { emblem, itemArt } from "../ui/art.js";
import { countdown } from "../ui/clock.js";
import { roundButton } from "../ui/controls.js";
import { gauge } from "../ui/units.js";
/** @import {Place, Unit, View} from "../view.js" */

const MOST_NAMES = 2;
const MOST_GAUGES = 3;

/** @param {View} view @param {() => void} [openMenu] */
export function turnBar({ headline, order, tracks, clock, prompt }, openMenu) {
  /** @param {Place} place */
  const place = ({ name, side, active, out }) =>
    h(
      "li.place",
      { class: { out }, "aria-current": active, title: name },
      emblem(side),
      h("bdi", { class: { unseen: order.length > MOST_NAMES } }, name),
    );
  const figures = tracks.map(({ label, value, max }) => `${label} ${value}${max === null ? "" : `/${max}`}`);
  return h(
    "div.turn",
    { class: { yours: prompt } },
    h(
      "div.titles",
      {},
      h("h1", {}, headline),
      h(
        "div.standing",
        {},
        h("span.tracks", {}, figures.join(" · ")),
        h("ol.order", { "aria-label": t("app-order") }, order.map(place)),
      ),
    ),
    clock && countdown(clock.deadline, clock.warning),
    openMenu && roundButton(t("app-menu"), "menu", openMenu),
  );
}

/**
 * @param {View} view
 * @param {Unit} hero
 * @param {number} spent What the plan would cost.
 * @param {() => void} onclick
 */
export function vitals({ prompt }, hero, spent, onclick) {
  const held = hero.items.find((item) => item.in_hand);
  const gauges = Object.entries(hero.gauges).slice(0, MOST_GAUGES);
  return h(
    "button.vitals",
    { onclick, title: t("app-fighters") },
    gauges.map(([id, each]) => gauge(id, each, id === prompt?.budget ? spent : 0)),
    hero.items.length > 0 &&
      h(
        "span.weapon",
        { class: { stowed: !held, empty: held?.charges?.value === 0 } },
        itemArt((held ?? hero.items[0]).icon),
        h("span.unseen", {}, held?.name),
        h("b", {}, held?.charges ? `${held.charges.value}/${held.charges.max}` : held ? "" : "—"),
      ),
  );
}
