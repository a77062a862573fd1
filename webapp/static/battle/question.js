// A prompt that has to be read: its title, what led to it, the answer as it stands, and the keys.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { button, roundButton } from "../ui/controls.js";
import { presentAnswer } from "../ui/questions.js";
import { openSheet } from "../ui/sheet.js";
import { slates } from "../ui/slates.js";
import { folded, folds } from "./folded.js";
import { optionKeys, optionRow, shortlist } from "./keys.js";
import { lines } from "./log.js";
/** @import {Prompt, View} from "../view.js" */
/** @import {Orders} from "./orders.js" */

const MOST_HINTED_KEYS = 3;

/** @param {View} view @param {Prompt} prompt @param {Orders} orders */
export function questionPanel(view, prompt, orders) {
  const { title, slates: all } = prompt;
  // With no board, sums are shown on the field.
  const detail = prompt.detail.filter(({ sums }) => view.board || !sums.length);
  const { shown } = shortlist(prompt, orders);
  const manner = all.length ? "lined" : shown.length > MOST_HINTED_KEYS ? "weighed" : "hinted";
  const weighed = prompt.options.find(({ action }) => action === orders.weighed);
  return h(
    "section.asking",
    { key: "asking", "aria-label": title },
    h("div.ask", { key: title }, h("h2", {}, title), standingButton(view, orders, true)),
    detail.length > 0 && lines(detail.map((line, n) => ({ ...line, n }))),
    view.board && all.length === 1 && folds(all[0])
      ? folded(all[0], view, orders)
      : slates(all, (tap) => orders.give(tap)),
    manner === "weighed" &&
      h(
        "p.effect",
        { role: "status" },
        weighed?.hint && [
          !weighed.hint.startsWith(weighed.label) && h("b", {}, weighed.label, ": "),
          weighed.hint,
        ],
        weighed?.action !== prompt.default.action && h("i", {}, " ", t("app-hint-confirm")),
      ),
    optionKeys(view, prompt, orders, manner),
  );
}

/** The way to the answers that are given without asking, and to units' orders. @param {View} view @param {Orders} orders */
export function standingButton(view, orders, round = false) {
  const standing = (/** @type {View} */ { anytime }) =>
    anytime.filter((option) => presentAnswer(option) || option.params[0]?.kind === "unit");
  const [only, another] = standing(view);
  if (!only) return null;
  const openAll = () =>
    openSheet(t("app-standing"), (close) => [
      h("p.muted", {}, t("app-standing-text")),
      h(
        "div.rows",
        {},
        standing(orders.room.view).map((option) => optionRow(option, orders, close)),
      ),
    ]);
  const open = another ? openAll : () => orders.begin(only);
  return (round ? roundButton : button)(t("app-standing"), "setting", open, { "data-standing": "" });
}
