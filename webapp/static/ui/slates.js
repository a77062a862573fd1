// Draws slates: small tables to read, and those of a prompt, whose taps answer it.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { emblem, icon } from "./art.js";
import { dice, face, percent } from "./dice.js";
/** @import {Option, Prompt, Row, Slate, Tap} from "../view.js" */

/** @type {Record<string, string>} */
const STATE_ICONS = { active: "resume", waiting: "pause", done: "check", out: "close" };

/** @param {Slate[]} all @param {(tap: Tap) => void} [give] */
export function slates(all, give) {
  /** @param {Tap} tap @param {number} index */
  const key = (tap, index) =>
    h(
      "button.tap",
      {
        key: index,
        class: { worded: !tap.face && !tap.die },
        "aria-label": tap.label,
        title: tap.label,
        "aria-pressed": tap.chosen || null,
        "data-tap": tap.action,
        onclick: () => give?.(tap),
      },
      tap.die ? face(tap.die) : (tap.face ?? tap.label),
    );

  /** @param {Row} row @param {number} index */
  const line = ({ name, side, note, dice: thrown, value, odds, state, depth, taps }, index) =>
    h(
      "li.slate-row",
      { key: index, class: { nested: depth, tappable: taps.length }, "data-state": state, vars: { depth } },
      h(
        "span.facts",
        {},
        side !== null && emblem(side),
        h("span.words", {}, h("bdi", {}, name), " ", note && h("small", {}, note)),
        dice(thrown),
        value !== null && h("b.value", {}, value),
        odds !== null && h("b.odds", {}, percent(odds)),
        state !== "plain" && [icon(STATE_ICONS[state]), h("span.unseen", {}, t(`app-state-${state}`))],
      ),
      taps.length > 0 && h("span.taps", { role: "group", "aria-label": name }, taps.map(key)),
    );

  /** @param {Slate} slate */
  const table = ({ id, title, rows, narrow }) =>
    rows.length > 0 &&
    h(
      "section.slate",
      { key: id, class: { narrow }, "data-slate": id },
      h("h2", {}, title),
      h("ol", {}, rows.map(line)),
    );
  return (
    all.some(({ rows }) => rows.length) && h("div.slates", { tabindex: give ? null : 0 }, all.map(table))
  );
}

/** The options that no tap gives, which therefore need buttons. @param {Prompt} prompt @returns {Option[]} */
export function untapped({ options, slates, default: usual }) {
  const taps = slates.flatMap(({ rows }) => rows.flatMap((row) => row.taps));
  return options.filter(
    ({ action, draft, enabled }) =>
      action === usual.action ||
      !(taps.some((tap) => tap.action === action) || (taps.length && draft && !enabled)),
  );
}
