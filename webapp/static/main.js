// Starts the Mini App: signs in, then shows one screen at a time.

import { showList } from "./screens/list.js";
import { showRoom } from "./screens/room.js";
import { showFailure, showSignedOut } from "./screens/states.js";
import { asFailure, call, isTournament, pause } from "./shell/api.js";
import { h } from "./shell/dom.js";
import { likelyLanguage, loadWords } from "./shell/words.js";
import { connect, on, showBackButton } from "./telegram/bridge.js";
import { keepPlace, launch } from "./telegram/launch.js";
import { followTheme } from "./telegram/theme.js";
import { showTournament } from "./tournament/screen.js";
import { closeSheets, topSheet } from "./ui/sheet.js";
/** @import {Me} from "./view.js" */

/**
 * What a screen is given: where to draw, a signal that fires when it is left, and the way to another.
 * @typedef {{root: HTMLElement, signal: AbortSignal, go(battle: string | null): void}} ScreenContext
 */

let visit = new AbortController();
let battle = launch.battle;
/** The tournament from which the present battle was opened. @type {string | null} */
let origin = null;
/** @type {Me | null} */
let me = null;

/** @returns {ScreenContext} */
function newScreen() {
  visit.abort();
  visit = new AbortController();
  closeSheets();
  const root = h("main", { id: "screen" });
  document.getElementById("screen")?.replaceWith(root);
  return { root, signal: visit.signal, go };
}

/** @param {string | null} destination A battle's or a tournament's id, or null for the list. */
async function go(destination) {
  if (destination !== battle) origin = destination && isTournament(battle) ? battle : null;
  battle = destination;
  keepPlace(battle);
  updateBackButton();
  try {
    me ??= await signIn();
  } catch (error) {
    const failure = asFailure(error);
    if (failure.status !== 401) showFailure(newScreen(), failure, battle);
    return;
  }
  if (battle) (isTournament(battle) ? showTournament : showRoom)(newScreen(), battle);
  else showList(newScreen(), me);
}

async function signIn() {
  /** @type {Me} */
  const person = await call("me");
  await loadWordsWithRetry(person.language);
  return person;
}

/** Without words there is nothing to show but the page's own splash. @param {string} language */
async function loadWordsWithRetry(language) {
  while (
    !(await loadWords(language).then(
      () => true,
      () => false,
    ))
  )
    await pause(2000);
}

function updateBackButton() {
  showBackButton(Boolean(battle || topSheet()));
}

function signOut() {
  battle = null;
  showSignedOut(newScreen().root, Boolean(launch.initData));
  updateBackButton();
}

connect();
followTheme();
on("back_button_pressed", () => (topSheet() ? topSheet()?.close() : go(origin)));
addEventListener("sheets", updateBackButton);
addEventListener("signedout", signOut);
await loadWordsWithRetry(likelyLanguage(launch.user.language_code));
if (launch.initData) go(battle);
else signOut();
