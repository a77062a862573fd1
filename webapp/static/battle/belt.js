// The belt beside the map: a slot for each kind of item that the player can use, which stays where it is.

import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { sideBadge, icon } from "../ui/art.js";
import { buttonsChanged } from "../ui/double-taps.js";
import { nameTag } from "../ui/names.js";
import { refuse, toast } from "../ui/notice.js";
import { price } from "./keys.js";
import { targetsOf } from "./params.js";
/** @import {Item, Unit, View} from "../view.js" */
/** @import {Orders} from "./orders.js" */

/** The letters of a name that fit in a narrow slot. */
const INITIALS = 4;
/** So many slots have room for their names, across a tall screen. */
const MOST_NAMED = 3;

export class Belt {
  element = h("div.belt", { role: "group", "aria-label": t("app-belt") });
  /** By unit. An item that is used up keeps its slot until a new one needs it. @type {Map<string, Item[]>} */
  #slots = new Map();

  /** @param {Unit} hero */
  #slotsOf({ id, items }) {
    const carried = items.filter(({ action }) => action);
    const before = this.#slots.get(id) ?? [];
    const slots = before.map((old) => carried.find(({ action }) => action === old.action) ?? { ...old, count: 0 });
    for (const item of carried.filter((item) => !slots.includes(item))) {
      const empty = slots.findIndex(({ count }) => !count);
      slots[empty < 0 ? slots.length : empty] = item;
    }
    this.#slots.set(id, slots);
    return slots;
  }

  /** @param {View} view @param {Unit | false | undefined} hero @param {Orders} orders */
  draw(view, hero, orders) {
    const slots = hero && !hero.out ? this.#slotsOf(hero) : [];

    /** @param {Item} item */
    function slot({ name, icon: art, detail, count, action }) {
      const option = view.prompt?.options.find((option) => option.action === action);
      const inUse = orders.draft?.option.action === action;
      const hasTwin = slots.some((other) => other.icon === art && other.action !== action);
      const onclick = () => {
        if (!count) return refuse(t("app-used-up", { item: name }));
        if (!option) return toast(`${name}. ${detail}`);
        buttonsChanged();
        return inUse ? orders.cancel() : orders.begin(option);
      };
      return h(
        "button.pouch",
        {
          key: action,
          class: { twin: hasTwin },
          title: detail,
          "data-action": action,
          "aria-pressed": inUse,
          "aria-disabled": !option?.enabled,
          onclick,
        },
        icon(art),
        h("span.pouch-text", {}, nameTag(name), option && h("small", {}, price(option, view))),
        hasTwin && h("span.initials", { "aria-hidden": true }, [...name].slice(0, INITIALS).join("")),
        h("b.count", {}, h("span.unseen", {}, "×"), count),
      );
    }

    this.element.classList.toggle("full", slots.length > MOST_NAMED);
    render(this.element, slots.map(slot));
  }
}

/** Whom the item in hand could be used on, for those who are out of the frame too. @param {Orders} orders */
export function targetChips(orders) {
  const { draft, view } = orders;
  const units = draft?.param.kind === "unit" ? targetsOf(draft.param, view.units) : [];
  /** @param {Unit} unit */
  const chip = ({ id, name, side, mine }) =>
    h(
      "button.chip",
      { key: id, "data-choice": id, "aria-pressed": id === draft?.choice, onclick: () => orders.pick(id) },
      sideBadge(side),
      mine ? t("app-on-oneself") : nameTag(name),
    );
  return units.length > 1 && h("div.targets", { role: "group", "aria-label": draft?.param.label }, units.map(chip));
}
