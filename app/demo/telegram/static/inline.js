// The list of an inline query's results, which opens over the text box when it begins with the bot's name.

import { element, say } from "./dom.js";
import { initial } from "./message.js";
import { act } from "./server.js";

/**
 * @import {InlineAnswer} from "./server.js"
 * @typedef {{onPick: (query: string, result: string) => void, onStart: (url: string) => void}} Listener
 */

export class InlineList {
  #root;
  #listener;
  #asked = 0;
  /** The bot's username, if it has inline mode. */
  bot = "";

  /**
   * @param {HTMLElement} root
   * @param {Listener} listener
   */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
  }

  /**
   * Asks the bot at every keystroke, and shows only the answer to the last.
   * @param {string} typed
   * @param {{user: number, chat: number}} where
   */
  async follow(typed, where) {
    const prefix = `@${this.bot} `.toLowerCase();
    if (!this.bot || !typed.toLowerCase().startsWith(prefix)) return this.close();
    const turn = ++this.#asked;
    /** @type {InlineAnswer | null} */
    const answer = await act("ask_inline", { ...where, text: typed.slice(prefix.length) });
    if (turn !== this.#asked) return;
    const items = answer ? this.#items(answer) : [element("p", {}, say("demo-no-answer"))];
    this.#root.replaceChildren(...items);
    this.#root.hidden = !items.length;
  }

  close() {
    this.#asked++;
    this.#root.hidden = true;
  }

  /** @param {InlineAnswer} answer */
  #items({ id, results, button }) {
    const items = results.map((result) =>
      element(
        "button",
        { className: "result", onclick: () => this.#listener.onPick(id, result.id) },
        element("span", { className: "avatar", ariaHidden: "true" }, initial(result.title)),
        element("span", {}, element("b", {}, result.title), element("small", {}, result.description)),
      ),
    );
    if (!button) return items;
    const onclick = () => this.#listener.onStart(`https://t.me/${this.bot}?start=${button.start_parameter}`);
    return [element("button", { className: "to-bot", onclick }, button.text), ...items];
  }
}
