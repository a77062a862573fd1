// Writing to one's team, under what has been said and done lately.

import { asFailure, commandId } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { button } from "../ui/controls.js";
/** @import {Room} from "../shell/room.js" */

/** Gives what draws the form. Words that could not be sent stay in it. @param {Room} room @param {() => void} redraw */
export function talkForm(room, redraw) {
  const label = t("app-team-talk");
  let id = commandId();
  let refusal = "";
  const box = /** @type {HTMLInputElement} */ (
    h("input.box", {
      "aria-label": label,
      placeholder: label,
      enterkeyhint: "send",
      autocomplete: "off",
      oninput: () => (id = commandId()),
      onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.isComposing && send(),
    })
  );
  const bar = h("div.talk", {}, box, button(t("app-send"), null, send, { class: { main: true } }));

  async function send() {
    const words = box.value;
    if (!words.trim()) return box.focus();
    try {
      room.accept(await room.call("/talk", { id, words }));
      if (box.value === words) box.value = "";
      refusal = "";
    } catch (error) {
      refusal = asFailure(error).message;
    }
    redraw();
  }

  return () => room.view.team_talk && [bar, refusal && h("p.altered", { role: "alert" }, refusal)];
}
