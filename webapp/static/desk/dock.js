// The GM's buttons under the map: a ruling to give, a battle that stands still, or the usual commands.

import { key } from "../battle/keys.js";
import { lines } from "../battle/log.js";
import { openFighters } from "../battle/menu.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button, roundButton } from "../ui/controls.js";
import { commandKey } from "./desk.js";
/** @import {Option, Prompt, View} from "../view.js" */
/** @import {Desk} from "./desk.js" */

/** Commands that every ruleset has, and that a GM wants most often. */
const AT_HAND = ["gm_say", "gm_dice", "gm_undo", "gm_pause"];

/** @param {View} view @param {Desk} desk */
export function deskPanel(view, desk) {
  const { orders, room } = desk;
  const usual = AT_HAND.flatMap((action) => view.desk.filter((option) => option.action === action));
  return h(
    "div.keys.commands",
    { role: "group", "aria-label": t("app-desk") },
    usual.map((option) =>
      commandKey(option, () => (option.action === "gm_pause" ? orders.hasten(option) : orders.begin(option))),
    ),
    key("fighters", t("app-fighters"), "", { key: "fighters", onclick: () => openFighters(room, desk) }),
    key("more", t("app-commands"), "", {
      key: "more",
      "data-commands": "",
      onclick: () => desk.openCommands(),
    }),
  );
}

/** A paused battle, or one that the rules have ended: either waits for the GM. @param {View} view @param {Desk} desk */
export function standstillPanel({ desk: commands, status, role }, desk) {
  const urgent = commands.filter((option) => option.primary);
  const paused = status === "paused";
  // In a scene with one side left, the rules have ended nothing, and so no undo is due.
  const decided = role === "gm" && !paused && urgent.every(({ action }) => action === "gm_end");
  if (decided) return h("div.idle.standstill", {}, answers(urgent, urgent.at(-1), desk));
  const advice = role === "gm" ? t("app-paused-gm") : t("app-paused-seated");
  return h(
    "div.idle.standstill",
    {},
    h(
      "p",
      { role: "status" },
      icon(paused ? "pause" : "flag"),
      h(
        "span.row-text",
        {},
        h("b", {}, paused ? t("app-paused") : t("app-closing")),
        h("small", {}, paused ? advice : role === "gm" ? t("app-closing-gm") : t("app-closing-seated")),
      ),
    ),
    answers(urgent, urgent.at(-1), desk),
  );
}

/** What is left of the GM's turn once no fighter is asked. @param {View} view @param {Prompt} prompt @param {Desk} desk */
export function closingPanel(view, { title, options }, desk) {
  const urgent = view.desk.filter((option) => option.primary);
  return h(
    "div.idle.standstill",
    {},
    h("p", { role: "status" }, h("span.row-text", {}, h("b", {}, title), h("small", {}, options[0]?.hint))),
    answers([...urgent, ...options], options[0], desk),
  );
}

/** @param {Prompt} prompt @param {Desk} desk */
export function rulingCard({ title, detail, options, default: usual }, desk) {
  const main = options.find(({ action }) => action === usual.action);
  const others = options.filter((option) => option !== main);
  return h(
    "section.ruling",
    { "aria-label": title },
    lines(detail.map((line, n) => ({ ...line, n }))),
    answers(main ? [...others, main] : others, main, desk),
  );
}

/** @param {Option[]} options @param {Option | undefined} main @param {Desk} desk */
function answers(options, main, desk) {
  const { orders } = desk;
  const answer = (/** @type {Option} */ option) =>
    button(option.label, null, () => (option === main ? orders.hasten(option) : orders.begin(option)), {
      key: option.action,
      class: { main: option === main },
      title: option.hint,
      "data-action": option.action,
    });
  const [open, props] = [() => desk.openCommands(), { key: "more", "data-commands": "" }];
  return h(
    "div.buttons",
    {},
    options.length > 1
      ? roundButton(t("app-commands"), "more", open, props)
      : button(t("app-commands"), "more", open, props),
    options.map(answer),
  );
}
