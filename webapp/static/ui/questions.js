// Asks the player for one thing: a choice, a number, or a yes.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { emblem, icon, itemArt } from "./art.js";
import { button, roundButton, row } from "./controls.js";
import { openSheet } from "./sheet.js";
/** @import {Child} from "../shell/dom.js" */
/** @import {Choice, Option, Param, Unit} from "../view.js" */
/** @import {Sheet} from "./sheet.js" */

/** @param {Param} param @param {Unit[]} units @returns {Choice[]} */
export function choicesOf(param, units = []) {
  return /** @type {(string | Choice)[]} */ (param.choices ?? []).map((choice) =>
    typeof choice === "string"
      ? { value: choice, label: units.find((unit) => unit.id === choice)?.name ?? choice }
      : choice,
  );
}

/** @param {Option} option @returns {Promise<boolean>} */
export async function confirmed(option) {
  if (!option.confirm) return true;
  const sheet = openSheet(option.label, (close) => [
    h("p.question", {}, option.confirm),
    h(
      "div.buttons",
      {},
      button(t("app-go-back"), null, () => close()),
      button(option.label, null, () => close(true), { class: { danger: true }, "data-confirm": "" }),
    ),
  ]);
  return Boolean(await sheet.answer);
}

/**
 * @param {string} title
 * @param {Choice[]} choices
 * @param {string} [present]
 * @returns {Promise<string | undefined>}
 */
export function choose(title, choices, present) {
  return openSheet(title, (close) => choiceRows(choices, present, close)).answer;
}

/**
 * @param {Option} option @param {Param} param @param {Unit[]} units
 * @returns {Promise<string | number | null | undefined>} null leaves it out; undefined gives up the action.
 */
export function ask(option, param, units = []) {
  const [least, most] = [param.min ?? 0, param.max ?? 0];
  let number = Number(param.default ?? least);

  /** @param {number} value */
  function set(value) {
    number = Math.min(most, Math.max(least, value));
    sheet.redraw();
  }

  /** @param {Sheet["close"]} close */
  const stepper = (close) => [
    h(
      "div.stepper",
      {},
      roundButton(t("app-decrease"), "minus", () => set(number - 1)),
      h("output", {}, number),
      roundButton(t("app-increase"), "plus", () => set(number + 1)),
    ),
    button(option.label, null, () => close(number), { class: { main: true }, "data-confirm": "" }),
  ];

  /** What is known of a choice that names a unit, or one of the player's own items. @param {Choice} choice */
  function facts({ value, label }) {
    const unit = param.kind === "unit" && units.find((unit) => unit.id === value);
    if (unit) return { lead: emblem(unit.side), note: unit.place ?? unit.kit };
    const item = units.flatMap((unit) => (unit.mine ? unit.items : [])).find(({ name }) => name === label);
    return item ? { lead: itemArt(item.icon), note: item.detail } : {};
  }

  // An optional parameter's default is what leaving it out means, and nothing that has been chosen yet.
  const present = param.optional ? null : param.default;
  const sheet = openSheet(option.label, (close) => [
    option.hint && h("p.muted", {}, option.hint),
    param.label && param.label !== option.label && h("h3.label", {}, param.label),
    param.kind === "number" ? stepper(close) : choiceRows(choicesOf(param, units), present, close, facts),
    param.optional &&
      param.default === null &&
      button(t("app-skip"), null, () => close(null), { key: "skip" }),
  ]);
  return sheet.answer;
}

/**
 * @param {Choice[]} choices @param {unknown} present @param {Sheet["close"]} close
 * @param {(choice: Choice) => {lead?: Child, note?: string | null}} [facts]
 */
function choiceRows(choices, present, close, facts) {
  const choiceRow = (/** @type {Choice} */ { value, label }) => {
    const parts = { label, ...facts?.({ value, label }), trail: value === present && icon("check") };
    return row(parts, () => close(value), { "aria-current": value === present, "data-choice": value });
  };
  return h("div.rows", {}, choices.map(choiceRow));
}
