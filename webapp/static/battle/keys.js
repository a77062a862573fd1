// A prompt's options as keys and rows, each with what it costs, its odds and its warning.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { row } from "../ui/controls.js";
import { nameTag } from "../ui/names.js";
import { presentAnswer } from "../ui/questions.js";
import { openSheet } from "../ui/sheet.js";
import { untapped } from "../ui/slates.js";
import { gaugeIcon } from "../ui/units.js";
import { aimOf } from "./aiming.js";
import { isCarried, isQuestion, takes } from "./params.js";
/** @import {Child, Props} from "../shell/dom.js" */
/** @import {Option, Prompt, View} from "../view.js" */
/** @import {Aim} from "./aiming.js" */
/** @import {Orders} from "./orders.js" */

const SLOTS = 6;
const SLOTS_WITH_NO_MAP = 4;
/** Stands for the key that leads to the rest, and is no action's name. */
const MORE = "…";
/** The letters that fit across a key. */
const LONGEST_LINE = 11;

/** What one of the player's gauges is called. @param {View} view @param {string | null | undefined} id */
export function gaugeName({ units }, id) {
  return units.find((unit) => unit.mine && unit.gauges[id ?? ""])?.gauges[id ?? ""].label ?? "";
}

/** @param {Partial<Option>} option @param {View} view @param {string | null} odds @returns {Child[]} */
export function price({ cost, also_costs = {} }, view, odds = null) {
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
    odds,
  ];
  return parts.filter(Boolean).flatMap((part, index) => (index ? [h("span.dot", {}, " · "), part] : [part]));
}

/** @param {string | null} text */
export function caution(text) {
  return text && h("span.caution", {}, icon("alert"), text);
}

/** Whom an attack is for, and its damage, beside which its odds then stand. @param {Aim} aim */
function target({ name, odds, damage }) {
  const harm = damage && [h("span.unseen", {}, t("app-damage"), " "), icon("damage"), damage];
  return [
    harm && h("span.harm", {}, odds && h("span", {}, odds), h("span.toll", {}, harm)),
    name && nameTag(`→ ${name}`, { class: { target: true } }),
  ];
}

/**
 * Those that earn a slot, in the prompt's own order. Its default always does.
 * @param {Prompt} prompt
 * @param {Orders} orders
 */
export function shortlist(prompt, orders) {
  const inWords = orders.view.anytime.filter(({ params }) => params[0]?.kind === "text");
  const options = [...untapped(prompt).filter((option) => !isCarried(option)), ...inWords];
  const last = options.filter(({ action }) => action === prompt.default.action);
  const byMap = (/** @type {Option} */ { action, params: [first] }) =>
    action === orders.walk?.action && first.kind === "path" && !first.optional;
  const rest = options.filter((option) => !last.includes(option) && !byMap(option));
  // Slates leave room for one line of keys.
  const line = orders.view.board ? SLOTS / 2 : SLOTS_WITH_NO_MAP;
  const slots = prompt.slates.length ? line : SLOTS;
  if (options.length <= slots) return { shown: options.filter((option) => !byMap(option) || last.includes(option)), more: false };
  const merit = (/** @type {Option} */ option) =>
    16 * Number(inWords.includes(option)) +
    8 * Number(takes(option, orders.picked)) +
    4 * Number(option.primary) +
    2 * Number(option.odds !== null) +
    Number(option.enabled);
  const best = rest
    .filter(({ draft, primary, odds }) => primary || !draft || odds === null)
    .sort((one, other) => merit(other) - merit(one))
    .slice(0, slots - 1 - last.length);
  return { shown: options.filter((option) => best.includes(option) || last.includes(option)), more: true };
}

/**
 * Puts each key where it stood when there were last as many, and the new ones in the gaps.
 * @param {string[]} names In the order that they take at first.
 * @param {Map<string, number>} places
 */
function inPlace(names, places) {
  const placeOf = (/** @type {string} */ name) => `${names.length} ${name}`;
  /** @type {(string | undefined)[]} */
  const slots = names.map(() => undefined);
  // The keys that were shown most lately come last in the map, and have the first claim.
  for (const [key, place] of places) {
    const name = names.find((name) => placeOf(name) === key);
    if (name) slots[place] = name;
  }
  const left = names.filter((name) => !slots.includes(name));
  const placed = slots.map((name) => name ?? left.shift() ?? "");
  placed.forEach((name, place) => {
    places.delete(placeOf(name));
    places.set(placeOf(name), place);
  });
  return placed;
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
  const { shown, more } = shortlist(prompt, orders);
  // The option that ends a turn keeps the corner.
  const corner = isQuestion(prompt) ? prompt.options.at(-1)?.action : prompt.default.action;
  const actions = shown.map(({ action }) => action);
  const names = [
    ...actions.filter((action) => action !== corner),
    ...(more ? [MORE] : []),
    ...actions.filter((action) => action === corner),
  ];
  const count = names.length;

  /** @param {Option} option */
  function optionKey(option) {
    const aim = aimOf(option, view, orders.picked);
    const takesUnit = option.params.some(({ kind }) => kind === "unit");
    const isCrowded = option.warning || (weighs && count > 4 && option.label.length > LONGEST_LINE);
    return key(
      isCrowded && !hinted ? null : option.icon,
      option.label.replace(/^\+ /, "+\u00a0"),
      price(option, view, aim.damage ? null : aim.odds),
      {
        key: option.action,
        class: {
          attack: !(aim.reason || option.draft) && option.odds !== null && takesUnit,
          weighed: weighs && option.action === orders.weighed,
          closing: option.action === prompt.default.action,
          tolled: Object.values(option.also_costs).some(Boolean),
        },
        title: option.hint,
        "data-action": option.action,
        "aria-disabled": Boolean(aim.reason),
        onclick: () => (weighs && !aim.reason ? orders.weigh(option) : orders.begin(option)),
      },
      target(aim),
      !aim.reason && [caution(option.warning), hinted && option.hint && h("span.hint", {}, option.hint)],
    );
  }

  const moreKey = () =>
    key("more", t("app-more"), "", { key: MORE, "data-more": "", onclick: () => openAllOptions(orders) });
  return h(
    "div.keys",
    {
      role: "group",
      "aria-label": prompt.title,
      class: { hinted, lined: manner === "lined", few: count < 5 },
    },
    inPlace(names, orders.places).map((name) => {
      const option = shown.find(({ action }) => action === name);
      return option ? optionKey(option) : moreKey();
    }),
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
  const aim = aimOf(option, view, view.anytime.includes(option) ? null : orders.picked);
  const cost = standing || price(option, view, aim.damage ? null : aim.odds);
  const parts = {
    lead: icon(option.icon),
    label: option.label,
    note: aim.reason ?? option.hint,
    trail: h("b.price", {}, cost, target(aim), !aim.reason && caution(option.warning)),
  };
  const take = () => {
    if (!aim.reason) close();
    orders.begin(option);
  };
  return row(parts, take, {
    key: option.action,
    "data-action": option.action,
    "aria-disabled": Boolean(aim.reason),
  });
}
