// The commentators of a lobby, a battle or a tournament: who they are, and accepting, naming or removing them.

import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fillForm } from "../ui/form.js";
import { refuse } from "../ui/notice.js";
import { ask, choicesOf, confirmed } from "../ui/questions.js";
/** @import {Room} from "../shell/room.js" */
/** @import {Args} from "../ui/form.js" */
/** @import {Commentary, Option} from "../view.js" */

/** Sends an action, and gives its refusal, if any. @typedef {(option: Option, args: Args) => Promise<string | void>} Send */

/** The question that was last brought into sight. */
let lastAsked = "";

/** A page that is scrolled down would hide a new question. @param {string} asked Empty if there is none. */
function bringIntoSight(asked) {
  if (asked && asked !== lastAsked) {
    queueMicrotask(() => document.querySelector(".commentary.awaited")?.scrollIntoView({ block: "nearest" }));
  }
  lastAsked = asked;
}

/** @param {Option} option @param {Send} send */
async function takeCommentary(option, send) {
  const [param] = option.params;
  if (param.kind === "text") {
    for (let refused = null; ; ) {
      /** @type {Args | undefined} */
      const args = await fillForm(option, { units: [], prompt: null, board: null }, {}, refused);
      /** @type {string | void} */
      const refusal = args && (await send(option, args));
      if (!args || !refusal) return;
      refused = { args, refusal };
    }
  }
  const [only, another] = choicesOf(param);
  const value = another ? await ask(option, param) : only.value;
  const refusal = value && (await confirmed(option)) && (await send(option, { [param.name]: value }));
  if (refusal) refuse(refusal);
}

/** @param {Commentary | null | undefined} commentary @param {Send} send @param {string} stage */
export function commentaryPanel(commentary, send, stage = "") {
  if (!commentary) return null;
  const { names, terms, standing, answer, options } = commentary;
  const awaited = answer === "awaited";
  bringIntoSight(awaited ? `${stage} ${names}` : "");
  /** @param {boolean} answers */
  const buttons = (answers) => {
    const own = options.filter(({ params }) => (params[0].name === "named") === answers);
    const control = (/** @type {Option} */ option) =>
      button(option.label, standing ? null : "commentary", () => takeCommentary(option, send), {
        key: option.action,
        class: { main: option.primary && awaited },
        "data-action": option.action,
      });
    return own.length > 0 && h("div.buttons", { key: `answers ${answers}` }, own.map(control));
  };
  if (!standing) return buttons(false);
  return h(
    "section.commentary",
    { key: "commentary", class: { awaited } },
    h("h2", {}, icon("commentary"), t("app-commentators", { names: names.map(isolated).join(", ") || "—" })),
    h("p", {}, awaited ? terms : standing),
    !awaited && h("details", {}, h("summary", {}, t("app-commentators-what")), h("p", {}, terms)),
    buttons(true),
    buttons(false),
  );
}

/** @param {Room} room */
export function roomCommentary(room) {
  const send = /** @type {Send} */ async ({ action }, args) => (await room.send(action, args, room.view.seq))?.message;
  return commentaryPanel(room.view.commentary, send, room.view.status);
}
