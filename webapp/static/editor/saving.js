// Saves a sound draft to one of the player's groups.

import { call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { haptic } from "../telegram/bridge.js";
import { icon } from "../ui/art.js";
import { button, row } from "../ui/controls.js";
import { attempt, refuse } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
import { draftForm, nameField } from "./menu.js";
import { isSure } from "./parts.js";
/** @import {Shelf, Shelves} from "../view.js" */
/** @import {Session} from "./session.js" */

/** @param {Session} session */
export async function offerGroups(session) {
  /** @type {Shelves} */
  const { groups } = await call("editor/groups");
  const sheet = openSheet(t("app-editor-save-to"), () => [
    draftForm(session, [nameField(session)]),
    groups.length > 0 && h("div.rows", {}, groups.map(groupRow)),
    h("p.muted", {}, t("app-editor-other-group")),
  ]);

  /** @param {Shelf} group */
  function groupRow(group) {
    const barred = !group.manages && session.draft.kind !== "encounter" ? t("app-editor-not-manager") : null;
    const parts = { lead: icon(barred ? "lock" : "fighters"), label: group.title, note: barred };
    return row(parts, () => (barred ? refuse(barred) : attempt(() => save(group))), { "aria-disabled": Boolean(barred) });
  }

  /** @param {Shelf} group */
  async function save({ id, title }) {
    const { draft } = session;
    const words = { name: isolated(draft.name), group: isolated(title) };
    const send = async (/** @type {boolean} */ replace) => {
      sheet.element.setAttribute("aria-busy", "true");
      const sent = call("editor/save", { draft, group: id, replace });
      return (await sent.finally(() => sheet.element.removeAttribute("aria-busy"))).saved;
    };
    const replace = t("app-editor-replace");
    if (sheet.element.hasAttribute("aria-busy")) return;
    if (!(await send(false)) && !((await isSure(replace, t("app-editor-replace-ask", words), replace)) && (await send(true)))) return;
    sheet.close();
    haptic("success");
    openSheet(t("app-editor-saved"), (close) => [
      h("p.question", {}, t(`app-editor-saved-${draft.kind}`, words)),
      button(t("app-done"), "check", () => close(), { class: { main: true } }),
    ]);
  }
}
