// Talks to the Telegram client around the page, and only of things that its version knows.

import { launch } from "./launch.js";

const host = /** @type {any} */ (window);
const framed = window.parent !== window;
const events = new EventTarget();
let minimised = false;
let askedToWrite = false;

/** @param {string} version */
export function supports(version) {
  return launch.version.localeCompare(version, "en", { numeric: true }) >= 0;
}

/**
 * @param {string} eventType
 * @param {object} [eventData]
 * @param {string} [since] The first version that has it.
 * @returns {boolean} Whether a client was told.
 */
export function post(eventType, eventData = {}, since = "6.0") {
  if (!supports(since)) return false;
  if (host.TelegramWebviewProxy) host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (host.external?.notify) host.external.notify(JSON.stringify({ eventType, eventData }));
  // Any origin will do: frame-ancestors has already decided who the parent may be.
  else if (framed) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  else return false;
  return true;
}

/** @param {string} type @param {(data: any) => void} listener @param {AbortSignal} [signal] */
export function on(type, listener, signal) {
  events.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail ?? {}), {
    signal,
  });
}

/** The data of whichever of these events comes first. @param {string[]} types @returns {Promise<any>} */
export function next(...types) {
  const waiting = new AbortController();
  return new Promise((resolve) => types.forEach((type) => on(type, resolve, waiting.signal))).finally(() =>
    waiting.abort(),
  );
}

/** @param {string} type @param {unknown} detail */
function receiveEvent(type, detail) {
  events.dispatchEvent(new CustomEvent(type, { detail }));
}

/** @param {MessageEvent} message */
function receiveMessage({ source, data }) {
  if (source !== parent) return;
  try {
    const { eventType, eventData } = JSON.parse(data);
    receiveEvent(eventType, eventData);
  } catch {
    // Browser extensions post messages of their own.
  }
}

export function connect() {
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  if (framed) {
    addEventListener("message", receiveMessage);
    post("iframe_ready", { reload_supported: true });
  }
  on("reload_iframe", () => {
    post("iframe_will_reload");
    location.reload();
  });
  on("visibility_changed", ({ is_visible }) => {
    minimised = !is_visible;
    receiveEvent("presence", {});
  });
  document.addEventListener("visibilitychange", () => receiveEvent("presence", {}));
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }, "7.7");
}

/** Whether the player is looking. A "presence" event tells of each change. */
export function inFront() {
  return !minimised && document.visibilityState === "visible";
}

/** @param {boolean} is_visible */
export function showBackButton(is_visible) {
  post("web_app_setup_back_button", { is_visible }, "6.1");
}

/** @param {"select" | "light" | "heavy" | "success" | "warning" | "error"} kind */
export function haptic(kind) {
  /** @type {object} */
  let feedback = { type: "notification", notification_type: kind };
  if (kind === "select") feedback = { type: "selection_change" };
  if (kind === "light" || kind === "heavy") feedback = { type: "impact", impact_style: kind };
  post("web_app_trigger_haptic_feedback", feedback, "6.1");
}

/** Someone who came by a link and never started the bot could not otherwise be told of their turn. */
export function askToWrite() {
  if (launch.user.allows_write_to_pm || askedToWrite) return;
  askedToWrite = true;
  post("web_app_request_write_access", {}, "6.9");
}

/** @param {string} url */
export function openLink(url) {
  const { hostname, pathname, search } = new URL(url, location.href);
  const opened = hostname === "t.me" && post("web_app_open_tg_link", { path_full: pathname + search }, "6.1");
  if (!opened) open(url, "_blank", "noopener");
}
