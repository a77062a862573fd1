// Draws slates: small tables to read, and those of a prompt, whose taps answer it.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { sideBadge, icon } from "./art.js";
import { dice, face, percent } from "./dice.js";
import { nameTag } from "./names.js";
import { refuse } from "./notice.js";
/** @import {Option, Prompt, Row, Slate, Tap} from "../view.js" */

/** @type {Record<string, string>} */
const STATE_ICONS = { active: "resume", waiting: "pause", done: "check", out: "close" };

/** It holds what the tap shows, for someone who names buttons aloud. @param {Tap} tap */
function spokenName({ label, die, face, word }) {
  if (word) return `${face} ${word}: ${label}`;
  return die?.value && !label.includes(String(die.value)) ? `${label}: ${die.value}` : label;
}

/** @param {Row} row @param {(tap: Tap) => void} [give] */
export function tapKeys({ name, taps }, give) {
  /** @param {Tap} tap @param {number} index */
  const key = (tap, index) =>
    h(
      "button.tap",
      {
        key: index,
        class: { worded: !tap.face && !tap.die },
        "aria-label": spokenName(tap),
        title: tap.label,
        "aria-pressed": tap.chosen || null,
        "data-tap": tap.action,
        "aria-disabled": Boolean(tap.reason),
        onclick: () => (tap.reason ? refuse(tap.reason) : give?.(tap)),
      },
      tap.die ? face(tap.die) : (tap.face ?? tap.label),
      tap.word && [" ", h("small", {}, tap.word)],
    );
  return taps.length > 0 && h("span.taps", { role: "group", "aria-label": name }, taps.map(key));
}

/** @param {Slate[]} all @param {(tap: Tap) => void} [give] */
export function slates(all, give) {
  /** @param {Row} row @param {number} index */
  function line(row, index) {
    const { name, side, note, value, odds, state, depth } = row;
    // Taps that change a pool of dice have a line of their own.
    const pooled = row.taps.length > 1 && row.dice.length > 0;
    return h(
      "li.slate-row",
      { key: index, class: { nested: depth, pooled }, "data-state": state, vars: { depth } },
      h(
        "span.facts",
        {},
        side !== null && sideBadge(side),
        h("span.words", {}, nameTag(name), " ", note && h("small", {}, note), pooled && dice(row.dice)),
        !row.taps.length && dice(row.dice),
        value !== null && h("b.value", {}, value),
        odds !== null && h("b.odds", {}, percent(odds)),
        state !== "plain" && [icon(STATE_ICONS[state]), h("span.unseen", {}, t(`app-state-${state}`))],
      ),
      tapKeys(row, give),
    );
  }

  /** @param {Slate} slate */
  const table = ({ id, title, rows, narrow }) =>
    rows.length > 0 &&
    h(
      "section.slate",
      { key: id, class: { narrow }, "data-slate": id },
      h("h2", {}, title),
      h("ol", {}, rows.map(line)),
      legend(rows),
    );
  return (
    all.some(({ rows }) => rows.length) && h("div.slates", { tabindex: give ? null : 0 }, all.map(table))
  );
}

/** What the signs on the taps stand for, where each stands for one thing. @param {Row[]} rows */
function legend(rows) {
  const signed = rows
    .flatMap(({ taps }) => taps)
    .filter(({ face, word }) => face && !word && !/\p{L}/u.test(face));
  const meanings = new Map(signed.map((tap) => [tap.face, tap.label]));
  const plain = meanings.size > 0 && signed.every((tap) => meanings.get(tap.face) === tap.label);
  return (
    plain &&
    h(
      "p.signs",
      { "aria-hidden": true },
      [...meanings].map(([sign, label]) => h("span", {}, h("b", {}, sign), " ", label)),
    )
  );
}

/** The options that no tap gives, which therefore need buttons. @param {Prompt} prompt @returns {Option[]} */
export function untapped({ options, slates, default: usual }) {
  const taps = slates.flatMap(({ rows }) => rows.flatMap((row) => row.taps));
  return options.filter(
    ({ action, draft, enabled, keyless, primary }) =>
      action === usual.action ||
      !(keyless || taps.some((tap) => tap.action === action) || (taps.length && draft && !enabled && !primary)),
  );
}
