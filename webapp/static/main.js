// Starts the Mini App: signs in, then shows one screen at a time.

import { showCampaign } from "./screens/campaign.js";
import { showList } from "./screens/list.js";
import { fetchPart, openPart, partOf } from "./screens/parts.js";
import { showRoom } from "./screens/room.js";
import { showFailure, showSignedOut } from "./screens/states.js";
import { asFailure, askAhead, call, isCampaign, isTournament, pathOf } from "./shell/api.js";
import { h } from "./shell/dom.js";
import { connectAhead } from "./shell/socket.js";
import { t, useLanguage } from "./shell/words.js";
import { connect, on, showBackButton } from "./telegram/bridge.js";
import { followFullScreen } from "./telegram/full-screen.js";
import { keepPlace, launch } from "./telegram/launch.js";
import { followTheme } from "./telegram/theme.js";
import { toast } from "./ui/notice.js";
import { closeSheets, topSheet } from "./ui/sheet.js";
/** @import {Me} from "./view.js" */

/**
 * What a screen is given: where to draw, a signal that fires when it is left, and the way to another.
 * @typedef {{root: HTMLElement, signal: AbortSignal, go(battle: string | null): void}} ScreenContext
 */

let visit = new AbortController();
let battle = launch.battle;
/** The tournament, campaign or place in a part from which the present battle was opened. @type {string | null} */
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

/** @param {string | null} destination A battle's or a tournament's id, a place in a part, or null for the list. */
async function go(destination) {
  if (destination !== battle || partOf(battle)) origin = originOf(destination);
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
  const part = partOf(battle);
  if (!battle) showList(newScreen(), me);
  else if (part) openPart(newScreen(), part, battle.slice(part.length + 1), battle);
  else if (isTournament(battle)) openPart(newScreen(), "tournament", battle, battle);
  else (isCampaign(battle) ? showCampaign : showRoom)(newScreen(), battle);
}

/** Where Back will lead from there. @param {string | null} destination */
function originOf(destination) {
  const part = partOf(destination);
  if (part) return destination === part ? null : part;
  // A draft may have gone on in a copy, of which only the address knows.
  if (destination && partOf(battle)) return new URLSearchParams(location.search).get("battle");
  return destination && (isTournament(battle) || isCampaign(battle)) ? battle : null;
}

async function signIn() {
  /** @type {Me} */
  const person = await call("me");
  useLanguage(person.language);
  return person;
}

function updateBackButton() {
  showBackButton(Boolean(battle || topSheet()));
}

function signOut() {
  battle = null;
  showSignedOut(newScreen().root, Boolean(launch.initData));
  updateBackButton();
}

function start() {
  /** @type {Element} */ (document.getElementById("sprites")).innerHTML = SPRITES;
  useLanguage(launch.user.language_code);
  connect();
  followTheme();
  followFullScreen(() => toast(t("app-no-full-screen")));
  on("back_button_pressed", () => (topSheet() ? topSheet()?.close() : go(origin)));
  addEventListener("sheets", updateBackButton);
  addEventListener("signedout", signOut);
  if (!launch.initData) return signOut();
  // The view, its part and the socket share one round trip with signing in.
  const part = isTournament(battle) ? "tournament" : partOf(battle);
  if (part) fetchPart(part);
  if (battle && !partOf(battle)) {
    askAhead(pathOf(battle));
    if (!isCampaign(battle)) connectAhead();
  }
  go(battle);
}

// gate.js reads the one mark and sets the other.
const marks = document.documentElement.dataset;
marks.started = "";
if (!marks.stopped) start();
