// Brief messages: a toast for the eye, and announcements for a screen reader.

import { asFailure } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { haptic } from "../telegram/bridge.js";
import { topSheet } from "./sheet.js";

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = h("div.toast", { role: "alert" }, text);
  // An open sheet covers everything outside it.
  (topSheet()?.element ?? document.body).append(note);
  setTimeout(() => note.remove(), 2500 + 40 * text.length);
}

/** @param {string} reason */
export function refuse(reason) {
  haptic("error");
  toast(reason);
}

/** Does something that needs the server, and says why if it fails. @param {() => Promise<unknown>} work */
export function attempt(work) {
  return work().catch((error) => refuse(asFailure(error).message));
}

/** @param {string} text */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(text);
}

addEventListener("pointerdown", () => document.querySelector(".toast")?.remove(), { capture: true });
