// The buttons and rows that every screen is made of.

import { COMPASS } from "../board/geometry.js";
import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { icon } from "./art.js";
/** @import {Child, Props} from "../shell/dom.js" */
/** @import {Choice} from "../view.js" */

/**
 * @param {Child} label
 * @param {string | null} iconName
 * @param {() => unknown} onclick
 * @param {Props} props
 */
export function button(label, iconName, onclick, props = {}) {
  return h("button.button", { onclick, ...props }, iconName && icon(iconName), h("span", {}, label));
}

/** @param {string} label @param {string} iconName @param {() => unknown} onclick @param {Props} props */
export function roundButton(label, iconName, onclick, props = {}) {
  return h("button.round", { onclick, "aria-label": label, title: label, ...props }, icon(iconName));
}

/**
 * @param {string | null} title
 * @param {Choice[]} ways
 * @param {string | null} chosen
 * @param {(way: string) => void} pick
 * @param {Child} [hub] What stands in the middle.
 */
export function compassPad(title, ways, chosen, pick, hub) {
  const arrows = ways.map(({ value, label }) => {
    const props = { key: value, "aria-label": label, "aria-pressed": value === chosen, "data-choice": value };
    const vars = { turn: COMPASS.indexOf(value), area: value };
    return h("button.arrow", { ...props, vars, onclick: () => pick(value) }, icon("arrow"));
  });
  return h("div.compass", { role: "group", "aria-label": title }, arrows, hub);
}

/** Says who the GM is, if there is one. @param {string | null} name */
export function gmLine(name) {
  return name && h("p.master", {}, icon("take"), t("app-gm-is", { name: isolated(name) }));
}

/**
 * A wide button in a list.
 * @param {{lead?: Child, label: string, note?: string | null, trail?: Child}} parts
 * @param {() => unknown} onclick @param {Props} props
 */
export function row({ lead, label, note, trail }, onclick, props = {}) {
  return h(
    "button.row",
    { onclick, ...props },
    lead,
    h("span.row-text", {}, h("bdi", {}, label), note && h("small", {}, note)),
    trail,
  );
}

/** The hashes that let anyone check the dice. @param {string} text @param {Record<string, string>} hashes */
export function diceHashes(text, hashes) {
  return h(
    "details.fair",
    {},
    h("summary", {}, icon("dice"), t("app-fair")),
    h("p", {}, text),
    h(
      "dl",
      {},
      Object.entries(hashes).map(([name, hash]) => [h("dt", {}, name), h("dd", {}, hash)]),
    ),
  );
}
