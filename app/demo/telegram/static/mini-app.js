// Hosts a Mini App in a frame, and plays the part of Telegram's web client towards it.

import { element, find, say } from "./dom.js";
import { themeParams } from "./theme.js";

/**
 * @typedef {"closed" | "open" | "minimised"} AppState
 * @typedef {{onState: (state: AppState) => void, onLink: (url: string) => void,
 *   askToWrite: () => Promise<boolean>, download: (url: string, name: string) => Promise<boolean>,
 *   sendPrepared: (id: string) => Promise<string | null>}} Host `sendPrepared` gives its error, if any.
 * @typedef {import("./server.js").Person["client"]} Client
 */

const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };
/** In full screen, the phone's status bar and then Telegram's own buttons lie over the app. */
const [STATUS_BAR, BUTTONS] = [24, 46];
const SINCE_8 = /safe_area|fullscreen|file_download|prepared_message|visibility_changed/;

export class MiniApp {
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  /** @type {Client} */
  #client = "android";
  #root;
  #host;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.#root = root;
    this.#host = host;
    find(root, ".close").onclick = () => this.close();
    find(root, ".back").onclick = () => this.#post("back_button_pressed");
    find(root, ".minimise").onclick = () => this.setVisible(false);
    addEventListener("message", (event) => {
      if (this.#frame && event.source === this.#frame.contentWindow) this.#receive(event.data);
    });
  }

  get state() {
    return /** @type {AppState} */ (this.#root.dataset.state);
  }

  /**
   * @param {string} address
   * @param {string} initData
   * @param {Client} client
   */
  open(address, initData, client) {
    this.close();
    this.#client = client;
    const launch = Object.entries({
      tgWebAppData: initData,
      tgWebAppVersion: client === "old" ? "7.10" : "8.0",
      tgWebAppPlatform: client === "desktop" ? "tdesktop" : "weba",
      tgWebAppThemeParams: JSON.stringify(themeParams()),
    }).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
    const url = new URL(address);
    // A fragment of the app's own stays in front, as a path with the launch parameters for its query.
    const joint = !url.hash ? "" : /[?=]/.test(url.hash) ? "&" : "?";
    url.hash += joint + launch.join("&");
    this.#frame = this.#root.appendChild(element("iframe", { src: url.href, title: say("demo-mini-app") }));
    this.#enter("open");
  }

  close() {
    this.#frame?.remove();
    this.#frame = null;
    this.#root.classList.remove("full");
    this.#showBack(false);
    this.#enter("closed");
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    const state = visible ? "open" : "minimised";
    if (!this.#frame || this.state === state) return;
    this.#enter(state);
    // Telegram Desktop never tells a Mini App that it has been minimised.
    if (this.#client !== "desktop") this.#post("visibility_changed", { is_visible: visible });
  }

  sendTheme() {
    this.#post("theme_changed", { theme_params: themeParams() });
  }

  /** @param {AppState} state */
  #enter(state) {
    this.#root.dataset.state = state;
    this.#host.onState(state);
  }

  get #isFull() {
    return this.#root.classList.contains("full");
  }

  /** @param {boolean} full */
  #setFull(full) {
    this.#root.classList.toggle("full", full);
    this.#post("fullscreen_changed", { is_fullscreen: full });
    this.#sendInsets();
  }

  #sendInsets() {
    this.#post("safe_area_changed", { ...NO_INSETS, top: this.#isFull ? STATUS_BAR : 0 });
    this.#post("content_safe_area_changed", { ...NO_INSETS, top: this.#isFull ? BUTTONS : 0 });
  }

  /** An old client neither sends nor heeds the events of a later version. @param {string} eventType */
  #knows(eventType) {
    return this.#client !== "old" || !SINCE_8.test(eventType);
  }

  /** @param {boolean} shown */
  #showBack(shown) {
    find(this.#root, ".back").hidden = !shown;
    find(this.#root, ".close").hidden = shown;
  }

  /**
   * @param {string} eventType
   * @param {object} [eventData]
   */
  #post(eventType, eventData) {
    const frame = this.#knows(eventType) ? this.#frame : null;
    frame?.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), new URL(frame.src).origin);
  }

  /** @param {unknown} data */
  async #receive(data) {
    const { eventType, eventData } = parse(data);
    if (!this.#knows(String(eventType))) return;
    switch (eventType) {
      case "web_app_ready":
        return this.#frame?.classList.add("ready");
      case "web_app_close":
        return this.close();
      case "web_app_setup_back_button":
        return this.#showBack(Boolean(eventData?.is_visible));
      case "web_app_request_theme":
        return this.sendTheme();
      case "web_app_expand":
      case "web_app_request_viewport":
        return this.#post("viewport_changed", {
          width: this.#frame?.clientWidth,
          height: this.#frame?.clientHeight,
          is_expanded: true,
          is_state_stable: true,
        });
      case "web_app_request_safe_area":
      case "web_app_request_content_safe_area":
        return this.#sendInsets();
      case "web_app_request_fullscreen":
        return this.#isFull ? this.#post("fullscreen_failed", { error: "ALREADY_FULLSCREEN" }) : this.#setFull(true);
      case "web_app_exit_fullscreen":
        return this.#setFull(false);
      case "web_app_request_file_download": {
        const accepted = await this.#host.download(String(eventData?.url), String(eventData?.file_name));
        return this.#post("file_download_requested", { status: accepted ? "downloading" : "cancelled" });
      }
      case "web_app_send_prepared_message": {
        const error = await this.#host.sendPrepared(String(eventData?.id));
        return error ? this.#post("prepared_message_failed", { error }) : this.#post("prepared_message_sent");
      }
      case "web_app_open_tg_link":
        return this.#host.onLink(`https://t.me${eventData?.path_full}`);
      case "web_app_open_link":
        return this.#host.onLink(String(eventData?.url));
      case "web_app_request_write_access":
        return this.#post("write_access_requested", { status: (await this.#host.askToWrite()) ? "allowed" : "cancelled" });
    }
  }
}

/**
 * The web client takes JSON strings only, and ignores anything else.
 * @param {unknown} data
 * @returns {{eventType?: string, eventData?: Record<string, unknown>}}
 */
function parse(data) {
  try {
    return (typeof data === "string" && JSON.parse(data)) || {};
  } catch {
    return {};
  }
}
