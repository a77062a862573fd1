// What an order does if something happens on the way, and the strip that shows an order that waits.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { button, roundButton } from "../ui/controls.js";
/** @import {PlanCard, View} from "../view.js" */
/** @import {Orders} from "./orders.js" */

/** @typedef {{action: string, args?: object, way?: string, on_hit?: OrderStep[], on_miss?: OrderStep[]}} OrderStep */
/** @typedef {"stop" | "fire" | "strike" | "back" | "on"} Reaction */

export const WITHDRAW = "withdraw_order";

/** The server decides what each comes to, when the time comes. @type {[Reaction, OrderStep][]} */
const STEPS = [
  ["fire", { action: "any_attack" }],
  ["strike", { action: "any_attack" }],
  ["back", { action: "any_walk", way: "cover" }],
  ["on", { action: "go_on" }],
];

/** The answer to one condition. An attack goes with either of the others; with none, the first on offer holds. */
export class Reactions {
  /** @type {Set<Reaction>} */
  #chosen = new Set();

  get steps() {
    return STEPS.filter(([name]) => this.#chosen.has(name)).map(([, step]) => step);
  }

  /** @param {string} label @param {Reaction[]} offered @param {() => void} onChange */
  chips(label, offered, onChange) {
    const chip = (/** @type {Reaction} */ name) =>
      h(
        "button.chip",
        {
          key: name,
          "data-reaction": name,
          "aria-pressed": name === offered[0] ? !this.#chosen.size : this.#chosen.has(name),
          onclick: () => {
            if (name === offered[0]) this.#chosen.clear();
            else this.#toggle(name);
            onChange();
          },
        },
        t(`app-reaction-${name}`),
      );
    return h("div.reactions", { role: "group", "aria-label": label }, h("span", {}, label), offered.map(chip));
  }

  /** @param {Reaction} name */
  #toggle(name) {
    if (this.#chosen.delete(name)) return;
    if (name === "back" || name === "on") this.#chosen.delete(name === "back" ? "on" : "back");
    this.#chosen.add(name);
  }
}

/** Offered while a walk is planned, if there is an enemy whom it might bring into sight. @param {Orders} orders */
export function contactChips({ draft, view, ahead, onContact, onChange }) {
  const isWalk = draft?.param.kind === "path" && view.prompt?.options.some(({ action }) => action === draft.option.action);
  const isHidden = view.units.some(({ friendly, mine, out, cell }) => !(friendly || mine || out || cell));
  return isWalk && isHidden && !ahead && onContact.chips(t("app-on-contact"), ["stop", "fire", "back"], onChange);
}

/** The player's order that waits, or what became of it. @param {View} view @param {Orders} orders */
export function planStrip({ plan, anytime }, orders) {
  if (!plan || orders.dismissed === spelt(plan)) return null;
  const withdrawal = anytime.find(({ action }) => action === WITHDRAW);
  const dismiss = () => {
    orders.dismissed = spelt(plan);
    orders.onChange();
  };
  return h(
    "div.kept",
    { role: "status", "data-status": plan.status },
    h("p", { tabindex: 0 }, h("b", {}, t(`app-plan-${plan.status}`)), " ", plan.reason ?? plan.text),
    withdrawal && button(t("app-withdraw"), null, () => orders.begin(withdrawal), { "data-action": WITHDRAW }),
    plan.status !== "waiting" && roundButton(t("app-close"), "close", dismiss),
  );
}

/** @param {PlanCard} plan */
function spelt({ status, text, reason, notice }) {
  return JSON.stringify([status, text, reason, notice]);
}
