// The numbers and switches that hold for a whole set of kits.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { openSheet } from "../ui/sheet.js";
import { form } from "./fields.js";
import { sheetFoot } from "./parts.js";
/** @import {Finding, Figures} from "../view.js" */
/** @import {Session} from "./session.js" */
/** @import {Values} from "./types.js" */

/** @param {Session} session @param {Finding} flaw */
export function isAboutFigures({ review }, { path: [section] }) {
  return review.figures.some(({ path, fields }) => (path.length ? path[0] === section : fields.some(({ key }) => key === section)));
}

/** @param {Session} session */
export function openFigures(session) {
  /** @param {Figures} figures */
  function table({ path, label, fields }) {
    const values = path.reduce((outer, key) => outer[key] ?? {}, /** @type {Values} */ (session.draft.content));
    const change = (/** @type {Values} */ patch, /** @type {string} */ key) =>
      session.change({ content: patched(session.draft.content, path, patch) }, [...path, key].join(" "));
    return h("section.entries", { key: path.join(" ") }, h("h3.label", {}, label), form(fields, values, session.review.names, change));
  }
  openSheet(t("app-editor-figures"), (close) => [
    h("p.muted", {}, t("app-editor-figures-about")),
    session.review.figures.map(table),
    sheetFoot(session.review.flaws.filter((flaw) => isAboutFigures(session, flaw)), close),
  ], "tall");
}

/** What is left empty is left out, and so stays as usual. @param {Values} values @param {string[]} path @param {Values} patch @returns {Values} */
function patched(values, [key, ...deeper], patch) {
  const changed = key === undefined ? patch : { [key]: patched(values[key] ?? {}, deeper, patch) };
  const isEmpty = (/** @type {any} */ value) => value === undefined || (typeof value === "object" && !Object.keys(value).length);
  return Object.fromEntries(Object.entries({ ...values, ...changed }).filter(([name, value]) => !(name in changed && isEmpty(value))));
}
