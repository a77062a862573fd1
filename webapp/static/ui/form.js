// Asks on one sheet for all of an option's parameters, apart from those that are picked on the map.

import { cellName } from "../board/geometry.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { argument, firstAnswer, likeliest, onMap, signOf, workable } from "./answers.js";
import { sideBadge, icon } from "./art.js";
import { button, compassPad, roundButton } from "./controls.js";
import { percent } from "./dice.js";
import { nameTag } from "./names.js";
import { choicesOf } from "./questions.js";
import { openSheet } from "./sheet.js";
import { unitFacts } from "./units.js";
/** @import {Child} from "../shell/dom.js" */
/** @import {Cell, Option, Param, Preview, View} from "../view.js" */

/** @typedef {Record<string, any>} Args */
/** @typedef {Pick<View, "units" | "prompt" | "board">} Field */

const LONGEST_LINE = 200;
const MOST_CHIPS = 7;
const SIGNS = { "": "set", "+": "add", "-": "subtract" };

/** What would come of an order. @param {Preview | null} preview */
export function forecast(preview) {
  const odds = percent(preview?.odds);
  return (
    Boolean(odds || preview?.effect) && h("span.forecast", {}, odds && h("b.odds", {}, odds), preview?.effect)
  );
}

/**
 * @param {Option} option
 * @param {Field} view
 * @param {Args} given What a tap has settled already, which is shown and not asked.
 * @param {{args: Args, refusal: string} | null} [refused] The last try, to be corrected.
 * @param {(args: Args) => Promise<Preview | null>} [foresee] Makes the form say what would come of it.
 * @returns {Promise<Args | undefined>}
 */
export function fillForm(option, view, given, refused, foresee) {
  const open = option.params.filter(({ name }) => !(name in given));
  const asked = open.filter((param) => !onMap(param));
  /** Each answer as it is typed. @type {Record<string, string>} */
  const typed = Object.fromEntries(
    asked.map((param) => [
      param.name,
      String(refused?.args[param.name] ?? (foresee && likeliest(option, param, view)) ?? firstAnswer(param)),
    ]),
  );
  dropUnworkable();
  let complaint = refused?.refusal;
  /** @type {Preview | null} */
  let preview = null;
  let looks = 0;

  /** @param {Param} param @param {string} value */
  function set({ name }, value) {
    typed[name] = value;
    dropUnworkable();
    sheet.redraw();
    lookAhead();
  }

  /** With the choices that the answers above it leave. @param {Param} param */
  function narrowed(param) {
    const above = asked.slice(0, asked.indexOf(param)).map(({ name }) => [name, typed[name]]);
    return workable(option, param, { ...given, ...Object.fromEntries(above) });
  }

  function dropUnworkable() {
    for (const param of asked) {
      const left = narrowed(param);
      const values = left === param ? [] : choicesOf(left).map(({ value }) => value);
      if (values.length && !values.includes(typed[param.name])) typed[param.name] = param.optional ? "" : values[0];
    }
  }

  async function lookAhead() {
    if (!foresee) return;
    const [look, { args, fault }] = [++looks, gathered()];
    const seen = fault ? null : await foresee(args);
    if (look !== looks) return;
    [preview, complaint] = [seen, undefined];
    sheet.redraw();
  }

  /** @param {Param} param @returns {HTMLInputElement} */
  function boxOf({ name }) {
    return /** @type {HTMLInputElement} */ (sheet.element.querySelector(`[name="${name}"]`));
  }

  /** @param {Param} param @param {string} digits */
  function setDigits(param, digits) {
    boxOf(param).value = digits;
    set(param, (param.relative ? signOf(typed[param.name]) : "") + digits);
  }

  function gathered() {
    const args = { ...given };
    for (const param of asked) {
      const value = argument(param, typed[param.name]);
      if (value === null && param.optional) continue;
      if (value === null || value === undefined) {
        const [name, min, max] = [param.label ?? param.name, param.min ?? 0, param.max ?? 0];
        const fault =
          value === null ? t("app-form-missing", { name }) : t("app-form-range", { name, min, max });
        return { args, fault };
      }
      args[param.name] = value;
    }
    return { args };
  }

  function submit() {
    const { args, fault } = gathered();
    complaint = fault;
    if (fault) sheet.redraw();
    else sheet.close(args);
  }

  /** @param {Param} param @param {string} tag @param {(value: string) => void} onChange */
  function box(param, tag, onChange, props = {}) {
    return h(`${tag}.box`, {
      name: param.name,
      "aria-label": param.label,
      autocomplete: "off",
      enterkeyhint: param.paragraphs ? "enter" : "done",
      oninput: (/** @type {any} */ { target }) => onChange(target.value),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" || event.isComposing || param.paragraphs) return;
        event.preventDefault();
        submit();
      },
      ...props,
    });
  }

  /** @param {Param} param */
  function number(param) {
    const [least, count] = [param.min ?? 0, (param.max ?? 0) - (param.min ?? 0) + 1];
    if (!param.relative && count <= MOST_CHIPS) {
      const values = Array.from({ length: count }, (_, index) => String(least + index));
      const chips = values.map((value) =>
        chip(value, value === typed[param.name], () => set(param, value), value),
      );
      return h("div.chips.even", {}, chips);
    }
    const sign = param.relative ? signOf(typed[param.name]) : "";
    const digits = typed[param.name].slice(sign.length);
    const type = (/** @type {string} */ text) => {
      if (param.relative && signOf(text)) typed[param.name] = text;
      setDigits(param, (least < 0 && text.startsWith("-") ? "-" : "") + text.replace(/\D/g, ""));
    };
    const figure = box(param, "input", type, { inputmode: "numeric", maxlength: 7, value: digits });
    if (param.relative) {
      // A phone's number pad has no signs.
      const signs = Object.entries(SIGNS).map(([each, name]) =>
        chip(name, each === sign, () => set(param, each + digits), t(`app-number-${name}`)),
      );
      return [h("div.chips.even", {}, signs), h("div.stepper", {}, figure)];
    }
    const step = (/** @type {number} */ by) => () =>
      setDigits(
        param,
        String(Math.min(param.max ?? 0, Math.max(param.min ?? 0, (Number(digits) || 0) + by))),
      );
    return h(
      "div.stepper",
      {},
      roundButton(t("app-decrease"), "minus", step(-1)),
      figure,
      roundButton(t("app-increase"), "plus", step(1)),
    );
  }

  /** @param {Param} param */
  function choices(param) {
    const chosen = typed[param.name];
    if (param.compass) return compassPad(param.label, choicesOf(param), chosen, (way) => set(param, way));
    const chips = choicesOf(narrowed(param), view.units).map(({ value, label, odds }) => {
      const unit = view.units.find(({ id, seat }) =>
        param.people ? String(seat) === value : param.kind === "unit" && id === value,
      );
      const clears = value === chosen && param.optional && param.default === null;
      const pick = () => set(param, clears ? "" : value);
      return chip(
        value,
        value === chosen,
        pick,
        unit && sideBadge(unit.side, unit.tag),
        nameTag(label),
        percent(odds) && h("small", {}, percent(odds)),
      );
    });
    const hint = choicesOf(param).find(({ value }) => value === chosen)?.hint;
    return [h("div.chips", {}, chips), hint && h("small.muted", {}, hint)];
  }

  /** @param {Param} param */
  function field(param) {
    const { name, kind, label, optional, max } = param;
    const long = (max ?? 0) > LONGEST_LINE;
    const words = () =>
      box(param, long ? "textarea" : "input", (text) => set(param, text), { maxlength: max, rows: 3 });
    return h(
      "div.entry",
      { key: name, role: "group", "aria-label": label, "data-param": name },
      label && h("h3.label", {}, label, optional && param.default === null && h("span", {}, t("app-optional"))),
      kind === "text" ? words() : kind === "number" ? number(param) : choices(param),
    );
  }

  const label = open.some(onMap)
    ? t("app-pick-cell")
    : option.primary || foresee
      ? option.label
      : t("app-done");
  const question =
    view.prompt?.options.some(({ action }) => action === option.action) && view.prompt.detail[0];
  const alarm = () => complaint ?? preview?.refusal ?? preview?.warning ?? option.warning;
  const sheet = openSheet([option.label, ...settled(option, view, given)].join(" · "), () => [
    question && h("p.line", { "data-tone": question.tone }, question.text),
    option.hint && h("p.muted", {}, option.hint),
    subject(option, view, given),
    asked.map(field),
    h(
      "div.foot.stacked",
      {},
      foresee && h("p.foreseen", { role: "status" }, forecast(preview)),
      alarm() && h("p.complaint", { role: "alert" }, icon("alert"), alarm()),
      button(label, null, submit, { class: { main: true }, "data-confirm": "" }),
    ),
  ]);
  for (const param of asked.filter(({ kind }) => kind === "text")) boxOf(param).value = typed[param.name];
  // The keyboard would cover whatever has to be chosen first.
  if (asked[0] && !asked[0].optional && !foresee) boxOf(asked[0])?.focus();
  lookAhead();
  return sheet.answer;
}

/** @param {string} value @param {boolean} pressed @param {() => void} onclick @param {Child[]} content */
function chip(value, pressed, onclick, ...content) {
  return h("button.chip", { key: value, "aria-pressed": pressed, "data-choice": value, onclick }, content);
}

/** The names of what was given, apart from a unit, which has a card. @param {Option} option @param {Field} view @param {Args} given */
function settled({ params }, { board }, given) {
  return params
    .filter(({ name, kind }) => name in given && kind !== "unit")
    .map((param) =>
      param.kind === "cell" && board
        ? cellName(board, /** @type {Cell} */ (given[param.name]))
        : choicesOf(param).find(({ value }) => value === given[param.name])?.label,
    );
}

/** @param {Option} option @param {Field} view @param {Args} given */
function subject({ params }, { units }, given) {
  const unit = units.find(({ id }) => params.some(({ name, kind }) => kind === "unit" && given[name] === id));
  const carried = unit?.items.filter(({ count }) => count).map((item) => ({ ...item, detail: null })) ?? [];
  return unit && h("div.unit", {}, unitFacts({ ...unit, mine: false, items: carried, statuses: [] }, []));
}
