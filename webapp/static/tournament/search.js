// A list that gains a search box when it is long.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
/** @import {Child} from "../shell/dom.js" */

const LONG = 16;

/** @param {string} text */
function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

export class Search {
  query = "";

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /**
   * @template T
   * @param {T[]} items @param {(item: T) => string} wording @param {(item: T) => Child} show
   * @param {Child} [heading]
   */
  list(items, wording, show, heading) {
    const found = items.filter((item) => this.finds(wording(item)));
    return this.frame(items.length, found.length > 0 && [heading, h("div.rows", {}, found.map(show))]);
  }

  /** @param {string} text */
  finds(text) {
    return plain(text).includes(plain(this.query));
  }

  /** The box for a list of so many, above what has been found in it. @param {number} count @param {Child} found */
  frame(count, found) {
    const oninput = (/** @type {any} */ { target }) => {
      this.query = target.value;
      this.redraw();
    };
    const label = t("app-tournament-find");
    return [
      count > LONG &&
        h("input.box", {
          type: "search",
          "aria-label": label,
          placeholder: label,
          value: this.query,
          oninput,
        }),
      found || h("p.waiting", {}, t("app-tournament-none")),
    ];
  }
}
