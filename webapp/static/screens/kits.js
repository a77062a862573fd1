// Kit cards, laid out so that their figures compare at a glance.

import { h } from "../shell/dom.js";
import { icon, itemArt, portrait } from "../ui/art.js";
import { bar } from "../ui/units.js";
/** @import {Item, KitCard} from "../view.js" */

/** @param {KitCard[]} kits @param {string | null} chosen @param {(kit: string) => void} pick */
export function kitCards(kits, chosen, pick) {
  return h(
    "div.kits",
    {},
    kits.map((kit) => card(kit, kit.id === chosen, () => pick(kit.id))),
  );
}

/** @param {KitCard} kit @param {boolean} chosen @param {() => void} onclick */
function card(kit, chosen, onclick) {
  return h(
    "button.kit",
    { key: kit.id, "aria-pressed": chosen, onclick },
    h(
      "span.kit-head",
      {},
      portrait(kit.icon),
      h("b", {}, kit.name),
      chosen && h("span.tick", {}, icon("check")),
    ),
    h(
      "span.stats",
      {},
      kit.stats.map(({ label, value, max }) => [h("small", {}, label), bar(value, max), h("b", {}, value)]),
    ),
    h("span.arms", {}, kit.items.map(arm)),
    h("small.blurb", {}, kit.blurb),
  );
}

/** @param {Item} item */
function arm({ name, icon: art, detail, charges, count }) {
  const rounds =
    charges && h("span.rounds", { "aria-label": `${charges.label}: ${charges.max}` }, ` ×${charges.max}`);
  return h("span.arm", {}, h("span", {}, name, rounds, count && ` ×${count}`), itemArt(art), h("small", {}, detail));
}
