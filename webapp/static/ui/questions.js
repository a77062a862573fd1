// Asks the player for one thing: a choice, or a yes.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { sideBadge, icon, itemArt } from "./art.js";
import { button, row } from "./controls.js";
import { percent } from "./dice.js";
import { buttonsChanged } from "./double-taps.js";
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

/** How a standing answer is set now, if the option is one. @param {Option} option */
export function presentAnswer({ params: [param, another] }) {
  return (
    param?.kind === "choice" &&
    !another &&
    choicesOf(param).find(({ value }) => value === param.default)?.label
  );
}

/** @param {Option} option @returns {Promise<boolean>} */
export async function confirmed(option) {
  if (!option.confirm) return true;
  buttonsChanged();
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
 * @returns {Promise<string | null | undefined>} null leaves it out; undefined gives up the action.
 */
export function ask(option, param, units = []) {
  /** What is known of a choice that names a unit, or one of the player's own items. @param {Choice} choice */
  function facts({ value, label }) {
    const unit = param.kind === "unit" && units.find((unit) => unit.id === value);
    if (unit) return { lead: sideBadge(unit.side, unit.tag), note: unit.place ?? unit.kit };
    const item = units.flatMap((unit) => (unit.mine ? unit.items : [])).find(({ name }) => name === label);
    return item ? { lead: itemArt(item.icon), note: item.detail } : {};
  }

  // An optional parameter's default is what leaving it out means, and nothing that has been chosen yet.
  const present = param.optional ? null : param.default;
  const sheet = openSheet(option.label, (close) => [
    option.hint && h("p.muted", {}, option.hint),
    option.warning && h("p.complaint", {}, icon("alert"), option.warning),
    param.label && param.label !== option.label && h("h3.label", {}, param.label),
    choiceRows(choicesOf(param, units), present, close, facts),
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
  const choiceRow = (/** @type {Choice} */ { value, label, hint, odds }) => {
    const { lead, note } = facts?.({ value, label }) ?? {};
    const trail = [percent(odds) && h("b.odds", {}, percent(odds)), value === present && icon("check")];
    const parts = { label, lead, note: hint ?? note, trail };
    return row(parts, () => close(value), { "aria-current": value === present, "data-choice": value });
  };
  return h("div.rows", {}, choices.map(choiceRow));
}
