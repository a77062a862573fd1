// A list that is fetched a page at a time.

import { asFailure, call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { button } from "../ui/controls.js";
/** @import {Child} from "../shell/dom.js" */

/** @template T */
export class Pages {
  /** @type {T[]} */
  items = [];
  /** Where the next page begins: empty before the first, and null after the last. @type {string | null} */
  #next = "";
  #busy = false;
  /** @type {string | null} */
  #failure = null;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** Fetches the first page, unless that has been tried. @param {() => void} draw */
  async begin(draw) {
    if (this.#next === "" && !this.#failure) await this.#fetch(draw);
  }

  /**
   * @param {(item: T) => Child} show @param {string} empty Is said when there is nothing.
   * @param {() => void} draw
   */
  list(show, empty, draw) {
    if (!this.items.length && this.#next === null) return h("p.nothing", {}, empty);
    const more = async () => {
      const first = this.items.length;
      await this.#fetch(draw);
      // The button has moved below the new page, or gone, and a keyboard should go on from the top of that.
      const item = document.querySelector(`.records[data-key=${this.name}]`)?.children[first];
      /** @type {HTMLElement | undefined} */ (item)?.focus({ preventScroll: true });
    };
    const label = this.#busy ? t("app-loading") : this.#failure ? t("app-try-again") : t("app-profile-more");
    return [
      h(
        "ul.records",
        { key: this.name },
        this.items.map((item, at) => h("li", { key: at, tabindex: -1 }, show(item))),
      ),
      this.#failure && h("p.nothing", { role: "alert" }, this.#failure),
      this.#next !== null && button(label, null, more, { key: "more", "aria-disabled": this.#busy }),
    ];
  }

  /** @param {() => void} draw */
  async #fetch(draw) {
    if (this.#busy || this.#next === null) return;
    [this.#busy, this.#failure] = [true, null];
    draw();
    try {
      const page = await call(`profile/${this.name}${this.#next && `?from=${this.#next}`}`);
      this.items.push(...page.items);
      this.#next = page.next;
    } catch (error) {
      this.#failure = asFailure(error).message;
    }
    this.#busy = false;
    draw();
  }
}
