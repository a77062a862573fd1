// A prompt's options as keys and rows, each with what it costs, its odds and its warning.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { row } from "../ui/controls.js";
import { percent } from "../ui/dice.js";
import { presentAnswer } from "../ui/questions.js";
import { openSheet } from "../ui/sheet.js";
import { untapped } from "../ui/slates.js";
import { gaugeIcon } from "../ui/units.js";
import { takes } from "./params.js";
/** @import {Child, Props} from "../shell/dom.js" */
/** @import {Option, Prompt, View} from "../view.js" */
/** @import {Orders} from "./orders.js" */

const SLOTS = 6;
/** The letters that fit across a key. */
const LONGEST_LINE = 11;

/** What one of the player's gauges is called. @param {View} view @param {string | null | undefined} id */
export function gaugeName({ units }, id) {
  return units.find((unit) => unit.mine && unit.gauges[id ?? ""])?.gauges[id ?? ""].label ?? "";
}

/** @param {Partial<Option>} option @param {View} view @returns {Child[]} */
export function price({ cost, also_costs = {}, odds }, view) {
  /** @param {[string, number]} toll */
  const other = ([id, amount]) =>
    amount &&
    h(
      "span.toll",
      { "data-gauge": id },
      amount,
      gaugeIcon(id) ? [gaugeIcon(id), h("span.unseen", {}, gaugeName(view, id))] : ` ${gaugeName(view, id)}`,
    );
  const budget = gaugeName(view, view.prompt?.budget);
  const parts = [
    // An abbreviation can follow a number, but a word would have to agree with it.
    cost && (budget === budget.toUpperCase() ? `${cost} ${budget}`.trim() : `${budget} −${cost}`),
    ...Object.entries(also_costs).map(other),
    percent(odds),
  ];
  return parts.filter(Boolean).flatMap((part, index) => (index ? [h("span.dot", {}, " · "), part] : [part]));
}

/** @param {string | null} text */
export function caution(text) {
  return text && h("span.caution", {}, icon("alert"), text);
}

/**
 * Those that earn a slot, in the prompt's own order, with its default last.
 * @param {Prompt} prompt
 * @param {Orders} orders
 */
export function shortlist(prompt, orders) {
  const inWords = orders.view.anytime.filter(({ params }) => params[0]?.kind === "text");
  const options = [...untapped(prompt), ...inWords];
  const last = options.filter(({ action }) => action === prompt.default.action);
  const byMap = (/** @type {Option} */ { action, params: [first] }) =>
    action === orders.walk?.action && first.kind === "path" && !first.optional;
  const rest = options.filter((option) => !last.includes(option) && !byMap(option));
  // Slates leave room for one line of keys.
  const slots = prompt.slates.length ? SLOTS / 2 : SLOTS;
  if (options.length <= slots) return { first: rest, last, more: false };
  const merit = (/** @type {Option} */ option) =>
    16 * Number(inWords.includes(option)) +
    8 * Number(takes(option, orders.picked)) +
    4 * Number(option.primary) +
    2 * Number(option.odds !== null) +
    Number(option.enabled);
  const best = [...rest].sort((one, other) => merit(other) - merit(one)).slice(0, slots - 1 - last.length);
  return { first: rest.filter((option) => best.includes(option)), last, more: true };
}

/** @param {string | null} art @param {string} label @param {Child} note @param {Props} props @param {Child[]} more */
export function key(art, label, note, props, ...more) {
  return h("button.key", props, h("b", {}, label), h("small", {}, art && icon(art), note), more);
}

/**
 * @param {View} view @param {Prompt} prompt @param {Orders} orders
 * @param {"plain" | "hinted" | "weighed" | "lined"} manner Whether each key says what it does, or says so
 *   at a first tap and does it at a second, or has only one line to stand on.
 */
export function optionKeys(view, prompt, orders, manner = "plain") {
  const [hinted, weighs] = [manner === "hinted", manner === "weighed"];
  const { first, last, more } = shortlist(prompt, orders);
  const count = first.length + last.length + Number(more);
  const optionKey = (/** @type {Option} */ option) =>
    key(
      !hinted && (option.warning || (weighs && count > 4 && option.label.length > LONGEST_LINE))
        ? null
        : option.icon,
      option.label,
      price(option, view),
      {
        key: option.action,
        class: {
          attack: option.enabled && option.odds !== null && option.params.some(({ kind }) => kind === "unit"),
          weighed: weighs && option.action === orders.weighed,
          closing: last.includes(option),
          tolled: Object.values(option.also_costs).some(Boolean),
        },
        title: option.hint,
        "data-action": option.action,
        "aria-disabled": !option.enabled,
        onclick: () => (weighs ? orders.weigh(option) : orders.begin(option)),
      },
      option.enabled && [caution(option.warning), hinted && option.hint && h("span.hint", {}, option.hint)],
    );
  return h(
    "div.keys",
    {
      role: "group",
      "aria-label": prompt.title,
      class: { hinted, lined: manner === "lined", few: count < 5 },
    },
    first.map(optionKey),
    more &&
      key("more", t("app-more"), "", { key: "more", "data-more": "", onclick: () => openAllOptions(orders) }),
    last.map(optionKey),
  );
}

/** @param {Orders} orders */
function openAllOptions(orders) {
  openSheet(t("app-all-actions"), (close) => {
    const { view } = orders;
    if (!view.prompt) return h("p.muted", {}, view.headline);
    const options = untapped(view.prompt).sort((one, other) => Number(other.enabled) - Number(one.enabled));
    return h(
      "div.rows",
      {},
      options.map((option) => optionRow(option, orders, close)),
    );
  });
}

/** @param {Option} option @param {Orders} orders @param {() => void} close Closes the sheet that it is in. */
export function optionRow(option, orders, close) {
  const { view } = orders;
  const standing = orders.room.view.anytime.includes(option) && presentAnswer(option);
  const parts = {
    lead: icon(option.icon),
    label: option.label,
    note: option.reason ?? option.hint,
    trail: h("b.price", {}, standing || price(option, view), option.enabled && caution(option.warning)),
  };
  const take = () => {
    if (option.enabled) close();
    orders.begin(option);
  };
  return row(parts, take, {
    key: option.action,
    "data-action": option.action,
    "aria-disabled": !option.enabled,
  });
}
