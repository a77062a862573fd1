// The drawing of lots: everybody's dice, in the order of play that they gave.

import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { sideBadge, icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { dice } from "../ui/dice.js";
import { nameTag } from "../ui/names.js";
import { openSheet } from "../ui/sheet.js";
import { signed } from "../ui/sums.js";
/** @import {Lot, View} from "../view.js" */

/**
 * @param {View} view
 * @param {boolean} opening Before the battle it gives way by itself, when its animation ends.
 */
export function openLottery(view, opening) {
  /** @param {Lot} lot @param {number} index */
  const line = ({ seat, name, throws, sides, bonus }, index) =>
    h(
      "li.lot",
      { class: { mine: seat === view.seat }, vars: { place: index } },
      h("b.rank", {}, index + 1),
      sideBadge(view.order.find((place) => place.seat === seat)?.side ?? seat),
      h("span.row-text", {}, nameTag(name), throws.length > 1 && h("small", {}, t("app-lottery-tie"))),
      h(
        "span.throws",
        {},
        throws.map((values, index) => thrown(values, sides, index ? 0 : bonus)),
      ),
    );

  const first = view.lottery[0];
  openSheet(
    t("app-lottery"),
    (close) => [
      h(
        "div.banner",
        {},
        h("span.medal", {}, icon("dice")),
        h(
          "p.verdict",
          {},
          first.seat === view.seat ? t("app-you-first") : t("app-goes-first", { name: isolated(first.name) }),
        ),
        h("p", {}, t("app-lottery-text")),
      ),
      h("ol.lots", {}, view.lottery.map(line)),
      h(
        "div.foot",
        {},
        button(t("app-to-battle"), null, () => close(), {
          class: { main: true, fuse: opening },
          onanimationend: () => close(),
        }),
      ),
    ],
    "full",
  );
}

/** @param {number[]} values @param {number} sides @param {number} bonus */
function thrown(values, sides, bonus) {
  const total = values.reduce((sum, value) => sum + value, bonus);
  return h(
    "span.throw",
    { class: { many: values.length > 2 } },
    dice(values.map((value) => ({ value, sides, mark: null }))),
    bonus !== 0 && h("small", {}, signed(bonus)),
    h("b", {}, total),
  );
}
