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
    const found = items.filter((item) => plain(wording(item)).includes(plain(this.query)));
    const oninput = (/** @type {any} */ { target }) => {
      this.query = target.value;
      this.redraw();
    };
    const label = t("app-tournament-find");
    return [
      items.length > LONG &&
        h("input.box", {
          type: "search",
          "aria-label": label,
          placeholder: label,
          value: this.query,
          oninput,
        }),
      found.length ? [heading, h("div.rows", {}, found.map(show))] : h("p.waiting", {}, t("app-tournament-none")),
    ];
  }
}
