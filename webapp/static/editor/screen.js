// The screen of one draft: its map or its lists, its flaws, and the ways to try it and to save it.

import { EDITOR } from "../screens/parts.js";
import { showFailure } from "../screens/states.js";
import { asFailure, call, commandId } from "../shell/api.js";
import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { chooseLook, icon } from "../ui/art.js";
import { button, roundButton, row } from "../ui/controls.js";
import { attempt, toast } from "../ui/notice.js";
import { openSheet, redrawSheets } from "../ui/sheet.js";
import { Canvas } from "./canvas.js";
import { addEnemy, enemyRows, openEnemy } from "./enemies.js";
import { entryLists, openEntry } from "./entries.js";
import { isAboutFigures, openFigures } from "./figures.js";
import { openMenu, openTexts, settings } from "./menu.js";
import { offerGroups } from "./saving.js";
import { Session } from "./session.js";
import { Tools } from "./tools.js";
import { sendAll } from "./unsent.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {Finding, OpenedDraft} from "../view.js" */

/** @param {ScreenContext} context @param {string} id */
export async function showDraft(context, id) {
  const copy = (await sendAll()).get(id);
  if (context.signal.aborted) return;
  if (copy) {
    toast(t("app-editor-copied"));
    return context.go(`${EDITOR}-${copy}`);
  }
  /** @type {OpenedDraft | void} */
  const opened = await call(`editor/drafts/${id}`).catch((error) =>
    showFailure(context, asFailure(error), `${EDITOR}-${id}`),
  );
  if (opened && !context.signal.aborted) edit(context, new Session(id, opened, context.signal));
}

/** @param {ScreenContext} context @param {Session} session */
function edit({ root, signal, go }, session) {
  chooseLook(session.draft.ruleset);
  const tools = session.draft.rows.length ? new Tools(session) : null;
  const canvas =
    tools && new Canvas(session, { tap: (cell) => tools.tap(cell), hold: () => false, stroke: (from) => tools.stroke(from) }, signal);
  const [head, body] = [h("header.masthead"), h(canvas ? "div.toolbox" : "div.page")];
  const advice = h("p.advice", { role: "status" });
  const foot = h("footer.foot");
  const showEnemy = (/** @type {number} */ place) => (tools ? tools.open(place) : openEnemy(session, place));
  /** Goes up with each undo, after which the boxes must lose what was typed in them. */
  let steps = 0;
  let isBusy = false;

  /** @param {"undo" | "redo"} way */
  function step(way) {
    steps++;
    tools?.reset();
    session[way]();
  }

  /** Goes on only with a sound draft. @param {() => Promise<unknown>} work */
  async function ifSound(work) {
    if (isBusy) return;
    isBusy = true;
    root.setAttribute("aria-busy", "true");
    await session.settle();
    if (session.isSettled && session.review.flaws.length) listFlaws();
    else await attempt(work);
    isBusy = false;
    root.removeAttribute("aria-busy");
  }

  async function tryOut() {
    const { id } = await call("editor/try", { id: commandId(), draft: session.draft });
    if (!signal.aborted) go(id);
  }

  function listFlaws() {
    openSheet(t("app-editor-flaws"), (close) => {
      const flawRow = (/** @type {Finding} */ flaw) =>
        row({ lead: icon("alert"), label: flaw.text, note: whose(flaw) }, () => (close(), goTo(flaw)));
      const { flaws } = session.review;
      return flaws.length ? h("div.rows.flaws", {}, flaws.map(flawRow)) : h("p.question", {}, t("app-editor-sound"));
    });
  }

  /** The enemy or the entry that has it. @param {Finding} flaw */
  function whose({ path: [section, key] }) {
    if (section === "enemies" && key !== undefined) return t("app-editor-enemy", { number: Number(key) + 1 });
    const shape = session.palette.forms.find((form) => form.section === section);
    return shape && [shape.label, session.draft.content[section]?.[key]?.name].filter(Boolean).join(" · ");
  }

  /** @param {Finding} flaw */
  function goTo(flaw) {
    const { cells, path: [section, key] } = flaw;
    const shape = session.palette.forms.find((form) => form.section === section);
    if (cells.length) canvas?.camera.fitCells(cells);
    if (section === "enemies" && session.draft.enemies[Number(key)]) showEnemy(Number(key));
    else if (shape && session.draft.content[section]?.[key]) openEntry(session, shape, String(key));
    else if (isAboutFigures(session, flaw)) openFigures(session);
    else if (section === "name" && canvas) openMenu(session, showEnemy);
  }

  function lists() {
    const add = async () => (await addEnemy(session)) && showEnemy(session.draft.enemies.length - 1);
    return [
      h("div", { key: steps }, settings(session)),
      session.draft.kind === "encounter" && [
        button(t("app-editor-texts"), "book", () => openTexts(session)),
        h(
          "section.entries",
          {},
          h("h2.label", {}, t("app-editor-enemies")),
          enemyRows(session, showEnemy),
          button(t("app-editor-add"), "plus", add, { "data-section": "enemies" }),
        ),
      ],
      entryLists(session),
    ];
  }

  function draw() {
    const { draft, review, trouble, isSettled, past, future } = session;
    const [flaw] = review.flaws;
    root.dataset.settled = String(isSettled);
    render(
      head,
      roundButton(t("app-editor-drafts"), "back", () => go(EDITOR)),
      h(
        "div.titles",
        {},
        h("h1", {}, h("bdi", {}, draft.name.trim() || t("app-editor-unnamed"))),
        h("p", { class: { trouble } }, trouble ?? t(isSettled ? "app-editor-kept" : "app-editor-keeping")),
      ),
      roundButton(t("app-editor-undo"), "revert", () => step("undo"), { "aria-disabled": !past.length }),
      future.length > 0 && roundButton(t("app-editor-redo"), "redo", () => step("redo"), { key: "redo" }),
      canvas && roundButton(t("app-editor-menu"), "more", () => (tools.reset(), openMenu(session, showEnemy)), { key: "menu" }),
    );
    if (tools) canvas?.draw(tools.sketch);
    render(advice, tools?.hint);
    render(body, tools ? tools.tray() : lists());
    render(
      foot,
      h(
        "button.round.soundness",
        { onclick: listFlaws, class: { flawed: flaw }, "aria-label": `${t("app-editor-flaws")}: ${review.flaws.length}` },
        icon(flaw ? "alert" : "check"),
        flaw && h("b", {}, review.flaws.length),
      ),
      button(t("app-editor-try"), null, () => ifSound(tryOut)),
      button(t("app-editor-save"), null, () => ifSound(() => offerGroups(session)), { class: { main: true } }),
    );
    redrawSheets();
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const isTyping = /** @type {Element} */ (event.target).closest("input, textarea, dialog");
    if ((event.ctrlKey || event.metaKey) && event.code === "KeyZ" && !isTyping) step(event.shiftKey ? "redo" : "undo");
  }

  root.classList.add("editor");
  root.replaceChildren(head, ...(canvas ? [canvas.element, h("div.guide", {}, advice, canvas.zooms)] : []), body, foot);
  addEventListener("keydown", press, { signal });
  session.onChange = () => signal.aborted || draw();
  draw();
}
