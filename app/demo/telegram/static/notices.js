// Toasts and alerts over one screen, and the mark that the screen is waiting for the server.

import { element, say } from "./dom.js";

const TOAST_MS = 4000;

export class Notices {
  #screen;
  #toast = element("p", { className: "toast", role: "status" });
  #timer = 0;
  #waiting = 0;

  /** @param {HTMLElement} screen */
  constructor(screen) {
    this.#screen = screen;
    screen.append(this.#toast);
  }

  /** @param {string} text */
  toast(text) {
    clearTimeout(this.#timer);
    this.#toast.textContent = text;
    this.#timer = setTimeout(() => this.#toast.replaceChildren(), TOAST_MS);
  }

  /**
   * Shows an alert over this screen only, since the other phones stay in use.
   * @param {string} text
   * @param {string[]} choices
   * @returns {Promise<string>} the choice made
   */
  ask(text, choices = [say("demo-ok")]) {
    return new Promise((resolve) => {
      const buttons = choices.map((choice) => element("button", { onclick: () => choose(choice) }, choice));
      const box = element(
        "div",
        { className: "alert", role: "alertdialog", ariaLabel: text },
        element("p", {}, text),
        element("div", { className: "choices" }, ...buttons),
      );
      const veil = this.#screen.appendChild(element("div", { className: "veil" }, box));
      /** @param {string} choice */
      const choose = (choice) => {
        veil.remove();
        resolve(choice);
      };
      buttons.at(-1)?.focus({ preventScroll: true });
    });
  }

  /**
   * Runs something that needs the server, and shows its failure here.
   * @param {() => Promise<unknown> | void} work
   */
  async during(work) {
    this.#screen.dataset.waiting = String(++this.#waiting);
    try {
      await work();
    } catch (error) {
      this.toast(say("demo-failed", { reason: error instanceof Error ? error.message : String(error) }));
    } finally {
      if (--this.#waiting === 0) delete this.#screen.dataset.waiting;
    }
  }
}
