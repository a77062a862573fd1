// Modal sheets that rise from the bottom of the screen, one over another.

import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "./art.js";
/** @import {Child} from "../shell/dom.js" */

/**
 * @typedef {object} Sheet
 * @property {HTMLElement} element
 * @property {() => void} redraw
 * @property {(answer?: any) => void} close
 * @property {Promise<any>} answer
 * @property {AbortSignal} signal Fires when it closes.
 */

/** @type {Sheet[]} */
const sheets = [];

/**
 * Its `answer` is what `close` is given, and undefined if the player backs out.
 * @param {string} title
 * @param {(close: (answer?: any) => void) => Child} content Called again on each redraw.
 * @param {"fitted" | "tall" | "full" | "full.stage"} size
 */
export function openSheet(title, content, size = "fitted") {
  const body = h("div.sheet-body", { tabindex: 0, autofocus: "" });
  const dismiss = h("button.round", { "aria-label": t("app-close"), onclick: () => close() }, icon("close"));
  const element = /** @type {HTMLDialogElement} */ (
    h(
      `dialog.sheet.${size}`,
      {
        "aria-label": title,
        onclick: (/** @type {Event} */ event) => event.target === element && close(),
        onclose: () => close(),
      },
      h("div.sheet-head", {}, h("h2", {}, title), dismiss),
      body,
    )
  );
  /** @type {(answer: any) => void} */
  let settle;
  const life = new AbortController();
  /** @type {Sheet} */
  const sheet = {
    element,
    close,
    signal: life.signal,
    redraw: () => render(body, content(close)),
    answer: new Promise((resolve) => (settle = resolve)),
  };

  /** @param {any} [answer] */
  function close(answer) {
    if (!sheets.includes(sheet)) return;
    sheets.splice(sheets.indexOf(sheet), 1);
    life.abort();
    element.close();
    element.remove();
    dispatchEvent(new Event("sheets"));
    settle(answer);
  }

  sheets.push(sheet);
  sheet.redraw();
  document.body.append(element);
  element.showModal();
  dispatchEvent(new Event("sheets"));
  return sheet;
}

export function topSheet() {
  return sheets.at(-1);
}

export function redrawSheets() {
  for (const sheet of sheets) sheet.redraw();
}

export function closeSheets() {
  while (sheets.length) topSheet()?.close();
}
