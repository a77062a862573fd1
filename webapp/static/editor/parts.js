// Small pieces that several of the editor's sheets share.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { button, roundButton, row } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { pictureOf } from "./fields.js";
/** @import {Finding, Thing} from "../view.js" */
/** @import {Session} from "./session.js" */

/** @param {string} title @param {Thing[]} things @returns {Promise<string | undefined>} */
export function pick(title, things) {
  return openSheet(title, (close) => {
    const thingRow = (/** @type {Thing} */ { value, label, icon }) =>
      row({ lead: icon && pictureOf(icon), label }, () => close(value), { "data-choice": value });
    return h("div.rows.things", {}, things.map(thingRow));
  }).answer;
}

/** @param {string} title @param {string} question @param {string} deed @returns {Promise<true | undefined>} */
export function isSure(title, question, deed) {
  return openSheet(title, (close) => [
    h("p.question", {}, question),
    h(
      "div.buttons",
      {},
      button(t("app-go-back"), null, () => close()),
      button(deed, null, () => close(true), { class: { danger: true }, "data-confirm": "" }),
    ),
  ]).answer;
}

/** @param {Session} session @param {string} section @param {string | number} key */
export function flawsAt({ review }, section, key) {
  return review.flaws.filter(({ path }) => path[0] === section && path[1] === key);
}

/** @param {Finding[]} flaws @param {() => void} close @param {() => void} [remove] */
export function sheetFoot(flaws, close, remove) {
  return h(
    "div.foot.form-foot",
    {},
    flaws.length > 0 && h("p.flaw", { role: "status" }, flaws[0].text),
    remove && roundButton(t("app-editor-delete"), "bin", remove),
    button(t("app-done"), "check", () => close(), { class: { main: true } }),
  );
}
