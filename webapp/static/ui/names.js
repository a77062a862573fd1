// Names that may be cut short. A number at the end of one tells two people apart, so it always shows.

import { h } from "../shell/dom.js";
/** @import {Child, Props} from "../shell/dom.js" */
/** @import {View} from "../view.js" */

const NUMBERED = /^(.+)( \d+\u2069?\)?)$/s;

/** A name for a place whose styles may end it in an ellipsis. @param {string} name @param {Props} [props] */
export function nameTag(name, props = {}) {
  const [, stem, number] = name.match(NUMBERED) ?? [];
  return h("bdi", props, number ? h("span.numbered", {}, h("span", {}, stem), h("span", {}, number)) : name);
}

/**
 * A sentence that may be cut short, in which each numbered name shows whole or not at all.
 * @param {string | null} text @param {Pick<View, "order" | "units">} view @returns {Child}
 */
export function withNames(text, { order, units }) {
  const names = [...order, ...units].map(({ name }) => name).filter((name) => NUMBERED.test(name));
  if (!text || !names.length) return text;
  const patterns = names
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return text
    .split(new RegExp(`(${patterns.join("|")})(?!\\d)`))
    .map((part, at) => (at % 2 ? nameTag(part, { class: { mentioned: true } }) : part));
}

/** For a drawing, in which no style can cut a text. @param {string} name @param {number} longest */
export function shortened(name, longest) {
  if ([...name].length <= longest) return name;
  const [, stem = name, number = ""] = name.match(NUMBERED) ?? [];
  return `${[...stem].slice(0, longest - number.length - 1).join("").trimEnd()}…${number}`;
}
