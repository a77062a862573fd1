// What can be told of a prompt, its options and its units by their shape alone.

import { same } from "../board/geometry.js";
import { onMap, workable } from "../ui/answers.js";
import { choicesOf } from "../ui/questions.js";
/** @import {Args} from "../ui/form.js" */
/** @import {Action, Cell, Option, Param, Prompt, Unit} from "../view.js" */

/** Whether an option can be given this unit. @param {Option} option @param {string | null} unit */
export function takes(option, unit) {
  return option.params.some(
    (param) => param.kind === "unit" && choicesOf(param).some(({ value }) => value === unit),
  );
}

/** Whether a cell is among a parameter's choices. @param {Param | undefined} param @param {Cell} cell */
export function lists(param, cell) {
  return Boolean(param?.choices?.some((choice) => same(/** @type {Cell} */ (choice), cell)));
}

/** Whether it uses up an item, and so belongs to the belt. @param {Option} option */
export function isCarried({ count }) {
  return count !== undefined;
}

/** The option that a tap on a free cell begins. @param {Prompt | null} prompt */
export function walkOf(prompt) {
  const options = prompt?.options ?? [];
  const paths = options.filter(({ params }) => params[0]?.kind === "path");
  return (
    paths.find(({ enabled }) => enabled) ??
    paths[0] ??
    options.find(({ enabled, params: [first] }) => enabled && first?.kind === "cell" && first.choices)
  );
}

/** The unit on whose row of a slate the default answer stands. @param {Prompt | null} prompt */
export function suggested(prompt) {
  const spelt = (/** @type {Action} */ { action, args }) => JSON.stringify([action, args]);
  const rows = prompt?.slates.flatMap(({ rows }) => rows) ?? [];
  return rows.find(({ taps }) => prompt && taps.map(spelt).includes(spelt(prompt.default)))?.unit ?? null;
}

/** Whether it asks the GM to rule on somebody's order. @param {Prompt | null} prompt */
export function isRuling(prompt) {
  return Boolean(prompt?.default.action.startsWith("gm_"));
}

/** Whether it is a question to be read, rather than a turn to be played on the map. @param {Prompt} prompt */
export function isQuestion(prompt) {
  return prompt.detail.length + prompt.slates.length > 0 || walkOf(prompt)?.params[0].kind !== "path";
}

/** Where a unit stands, or was last seen. @param {Unit | undefined} unit */
export function whereabouts(unit) {
  return unit?.cell ?? unit?.last_seen?.cell ?? null;
}

/** @param {Param} param @param {Unit[]} units */
export function targetsOf(param, units) {
  return choicesOf(param).flatMap(({ value }) => units.filter(({ id }) => id === value));
}

/**
 * What an item is aimed with. One that is not aimed has its user to be shown on.
 * @param {Option} option @param {Unit} user @returns {Param}
 */
export function aimedWith({ params: [param] }, { id }) {
  return param ?? /** @type {Param} */ ({ name: "", kind: "unit", choices: [id], optional: true, default: id });
}

/** Of a player's units, the one that is acting, or else the next that could. @param {Unit[]} units */
export function foremost(units) {
  const standing = units.filter(({ out }) => !out);
  return (
    standing.find(({ active }) => active) ?? standing.find(({ spent }) => !spent) ?? standing[0] ?? units[0]
  );
}

/**
 * Adds the answers that need no asking: a unit that was tapped, the only one there is, or the one that is
 * usually sent to a cell.
 * @param {Option} option @param {Args} given @param {(string | null)[]} tapped
 */
export function evident(option, given, tapped) {
  const { params } = option;
  const args = { ...given };
  const aimed = params.find((param) => choicesOf(param).some(({ value }) => value === tapped[0]));
  for (const param of params.filter((param) => !(param.name in given) && !onMap(param) && !param.compass)) {
    const values = choicesOf(param).map(({ value }) => value);
    const able = choicesOf(workable(option, param, aimed ? { [aimed.name]: tapped[0] } : {}));
    const free = tapped.find((id) => able.some(({ value }) => value === id) && !Object.values(args).includes(id));
    const unit = param.kind === "unit" && (free || (param.optional && params.some(onMap) && param.default));
    const only = values.length === 1 && (!param.optional || param.default !== null) && values[0];
    if (unit || only) args[param.name] = unit || only;
  }
  return args;
}
