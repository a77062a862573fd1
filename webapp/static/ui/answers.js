// A form's answers as they are typed: where each starts, and what it comes to.

import { choicesOf } from "./questions.js";
/** @import {Option, Param} from "../view.js" */
/** @import {Field} from "./form.js" */

/** @param {Param} param */
export function onMap({ kind }) {
  return kind === "cell" || kind === "path";
}

/**
 * The parameter with only the choices that can work together with these answers.
 * @param {Option} option @param {Param} param @param {Record<string, any>} args @returns {Param}
 */
export function workable({ workable = [] }, param, args) {
  const fits = (/** @type {Record<string, string[]>} */ combination) =>
    Object.entries(combination).every(([name, values]) => !args[name] || values.includes(args[name]));
  const values = workable.filter(fits).flatMap((combination) => combination[param.name] ?? []);
  if (!values.length) return param;
  const choices = param.choices?.filter((choice) => values.includes(/** @type {any} */ (choice).value ?? choice));
  return { ...param, choices: choices ?? null };
}

/** So that an order can be sent, and foreseen, as its form opens. @param {Option} option @param {Param} param @param {Field} view */
export function likeliest({ action }, param, { prompt }) {
  const usual = prompt?.default.action === action ? prompt.default.args[param.name] : null;
  return usual ?? param.default ?? (param.optional ? null : (param.min ?? choicesOf(param)[0]?.value));
}

/** @param {Param} param */
export function firstAnswer(param) {
  const [only, another] = choicesOf(param);
  return param.default ?? (only && !another && !param.optional ? only.value : "");
}

/** @param {string} text */
export function signOf(text) {
  return /^[+-]/.test(text) ? text[0] : "";
}

/** null if nothing is given, and undefined for a number out of range. @param {Param} param @param {string} text */
export function argument({ kind, min, max, relative }, text) {
  if (kind !== "number") return text.trim() || null;
  if (!/\d/.test(text)) return null;
  if (relative && signOf(text)) return text;
  return Number(text) >= (min ?? 0) && Number(text) <= (max ?? 0) ? Number(text) : undefined;
}
