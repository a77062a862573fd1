// The screens that stand in for another: loading, offline, an error, and signed out.

import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { openLink, post } from "../telegram/bridge.js";
import { icon, logo } from "../ui/art.js";
import { button } from "../ui/controls.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {Failure} from "../shell/api.js" */
/** @import {Child} from "../shell/dom.js" */

const TRY_AGAIN_MS = 5000;

/** @param {string} art @param {string} title @param {string | null} text @param {Child[]} buttons */
export function state(art, title, text, ...buttons) {
  return h(
    "div.state",
    { key: art, role: "status" },
    h("span.medal", {}, icon(art)),
    h("h1", {}, title),
    text && h("p", {}, text),
    buttons,
  );
}

export function loading() {
  return h("div.state.loading", { role: "status" }, logo(), h("p", {}, t("app-loading")));
}

/**
 * @param {ScreenContext} context
 * @param {Failure} failure
 * @param {string | null} battle Where the player was going.
 */
export function showFailure({ root, signal, go }, failure, battle) {
  const again = () => signal.aborted || go(battle);
  const lasting = failure.status >= 400 && failure.status < 429;
  const home = battle && button(t("app-my-battles"), "list", () => go(null), { class: { main: lasting } });
  const retry = button(t("app-try-again"), "turn", again, { class: { main: true } });
  if (failure.status) {
    const title = lasting ? t("app-closed-title") : t("app-error-title");
    render(
      root,
      state(lasting ? "lock" : "alert", title, failure.message, !(lasting && home) && retry, home),
    );
    return;
  }
  render(root, state("offline", t("app-offline-title"), failure.message, retry));
  addEventListener("online", again, { signal });
  setTimeout(again, TRY_AGAIN_MS);
}

/** @param {HTMLElement} root @param {boolean} expired Otherwise the page was opened outside Telegram. */
export function showSignedOut(root, expired) {
  const bot = document.documentElement.dataset.bot;
  const toBot = () => {
    openLink(String(bot));
    post("web_app_close");
  };
  render(
    root,
    state(
      "lock",
      expired ? t("app-expired-title") : t("app-outside-title"),
      expired ? t("app-expired-text") : t("app-outside-text"),
      bot && button(t("app-open-bot"), "share", toBot, { class: { main: true } }),
    ),
  );
}

/** @param {boolean} online */
export function offlineBanner(online) {
  return !online && h("p.offline", { role: "status" }, icon("offline"), t("app-reconnecting"));
}
