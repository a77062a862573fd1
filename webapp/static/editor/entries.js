// A draft's own kits, weapons, items and monsters: their lists, and a form for each.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button, row } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { form, pictureOf, thingIn } from "./fields.js";
import { openFigures } from "./figures.js";
import { flawsAt, pick, sheetFoot } from "./parts.js";
/** @import {Form} from "../view.js" */
/** @import {Session} from "./session.js" */
/** @import {Values} from "./types.js" */

const IDS = 1e8;

/** @param {Session} session */
export function entryLists(session) {
  const lists = session.palette.forms.map((shape) => {
    const { section, label } = shape;
    const rows = Object.entries(session.draft.content[section] ?? {}).map(([key, entry]) => {
      const thing = thingIn(session.review.names[section], key);
      const trail = flawsAt(session, section, key).length > 0 && icon("alert");
      const parts = { lead: pictureOf(entry.icon ?? thing?.icon), label: entry.name ?? thing?.label ?? key, trail };
      return row(parts, () => openEntry(session, shape, key));
    });
    const add = button(t("app-editor-add"), "plus", () => addEntry(session, shape), { "data-section": section });
    return h("section.entries", { key: section }, h("h2.label", {}, label), rows.length > 0 && h("div.rows.things", {}, rows), add);
  });
  return [lists, button(t("app-editor-figures"), "wrench", () => openFigures(session), { key: "figures" })];
}

/** @param {Session} session @param {Form} shape @param {string} key */
export function openEntry(session, { section, label, fields }, key) {
  const entry = () => session.draft.content[section]?.[key] ?? {};
  const change = (/** @type {Values} */ patch, /** @type {string} */ field) =>
    put(session, section, key, { ...entry(), ...patch }, `${key} ${field}`);
  const others = () => ({ ...session.review.names, [section]: session.review.names[section].filter(({ value }) => value !== key) });
  openSheet(label, (close) => [
    form(fields, entry(), others(), change),
    sheetFoot(flawsAt(session, section, key), close, () => (close(), put(session, section, key))),
  ], "tall");
}

/** It begins as a copy of a shipped one, where there are any. @param {Session} session @param {Form} shape */
async function addEntry(session, shape) {
  const { section } = shape;
  const shipped = session.review.names[section].filter(({ entry }) => entry);
  const chosen = shipped.length ? await pick(t("app-editor-copy-of"), shipped) : "";
  if (chosen === undefined) return;
  const number = Object.keys(session.draft.content[section] ?? {}).length + 1;
  // A campaign lays its kits, its encounters and its spoils over one another by id, so no two drafts may share one.
  const [key, model] = [`${section}${Math.floor(Math.random() * IDS)}`, thingIn(shipped, chosen)];
  const name = `${model?.label ?? t("app-editor-unnamed")} ${model ? number + 1 : number}`.slice(0, session.palette.bounds.name);
  put(session, section, key, { icon: model?.icon ?? undefined, ...model?.entry, name });
  openEntry(session, shape, key);
}

/** With no entry, it is removed. @param {Session} session @param {string} section @param {string} key @param {Values} [entry] @param {string} [run] */
function put(session, section, key, entry, run) {
  const entries = { ...session.draft.content[section], [key]: entry };
  session.change({ content: JSON.parse(JSON.stringify({ ...session.draft.content, [section]: entries })) }, run);
}
