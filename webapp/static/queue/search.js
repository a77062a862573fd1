// Follows the player's search on whichever screen they are, and calls them when it needs them.

import { asFailure, call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { haptic, inFront, on } from "../telegram/bridge.js";
import { setServerTime, SLOW_SECONDS } from "../ui/clock.js";
import { button } from "../ui/controls.js";
import { buttonsChanged } from "../ui/double-taps.js";
import { attempt } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {Sheet} from "../ui/sheet.js" */
/** @import {SearchPage} from "../view.js" */

export const QUEUE = "queue";
export const MAIN = { class: { main: true } };

const POLL_MS = 2000;
const SLOWEST_POLL_MS = 30_000;

/** @type {SearchPage | null} */
let latest = null;
/** The search's own screen, while it is open. @type {((search: SearchPage | null) => void) | null} */
let draw = null;
/** @type {ScreenContext["go"]} */
let go;
/** @type {Sheet | null} */
let question = null;
let timer = 0;
let delay = POLL_MS;
/** Counts the requests, so that a slow answer does not undo a later one. */
let asked = 0;

/** @param {ScreenContext} context @param {(search: SearchPage | null) => void} show Given null when offline. */
export function followSearch(context, show) {
  [go, draw, delay] = [context.go, show, POLL_MS];
  context.signal.addEventListener("abort", () => draw === show && (draw = null));
  return send(QUEUE);
}

/** Sends a request whose answer is the search. @param {string} path @param {object} [body] */
export async function send(path, body) {
  clearTimeout(timer);
  const mine = ++asked;
  const before = latest?.stage;
  try {
    const search = await call(path, body);
    if (mine === asked) take(search, Boolean(body));
  } finally {
    if (mine === asked) pollLater(Boolean(body) || latest?.stage !== before);
  }
}

/** Only a quick search cannot wait, so any other is asked about ever more seldom. @param {boolean} hasChanged */
function pollLater(hasChanged) {
  const isUrgent = latest && latest.pace < SLOW_SECONDS && (isOn(latest) || latest.lobby);
  delay = hasChanged || isUrgent ? POLL_MS : Math.min(2 * delay, SLOWEST_POLL_MS);
  timer = setTimeout(poll, delay);
}

/** @param {"here" | "stop"} answer */
export function reply(answer) {
  return attempt(() => send("queue/answer", { answer }));
}

/** @param {SearchPage | null} search */
export function isOn(search) {
  return search?.stage === "waiting" || search?.stage === "asked";
}

/** A pair that comes to nothing goes back to the queue, so that is followed too. */
function poll() {
  if (!inFront() || !(draw || isOn(latest) || latest?.lobby)) return;
  send(QUEUE).catch((error) => asFailure(error) && draw?.(null));
}

/** @param {SearchPage} search @param {boolean} isAnswer It answers something that the player did. */
function take(search, isAnswer) {
  const before = latest;
  latest = search;
  setServerTime(search.now);
  const isNews = search.stage !== before?.stage || search.lobby !== before.lobby;
  if (isNews) question?.close();
  const { lobby } = search;
  const isFound = lobby && (isAnswer || (before && lobby !== before.lobby));
  if (isFound || (isNews && search.stage === "asked")) haptic("success");
  if (draw) return isFound ? go(lobby) : draw(search);
  if (isFound) {
    ask(search, t("app-queue-found"), button(t("app-queue-to-battle"), "end_turn", () => go(lobby), MAIN));
  } else if (isNews && search.stage === "asked") {
    const here = button(t("app-queue-here"), "check", () => reply("here"), MAIN);
    ask(search, t("app-queue-asked"), button(t("app-queue-stop"), null, () => reply("stop")), here);
  }
}

/** @param {SearchPage} search @param {string} text @param {HTMLElement[]} buttons */
function ask(search, text, ...buttons) {
  buttonsChanged(true);
  question = openSheet(search.headline, () => [h("p.question", {}, text), h("div.buttons", {}, buttons)]);
}

on("presence", poll);
