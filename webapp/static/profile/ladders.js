// A player's ladders, one of which is unfolded to show its chart.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { chart } from "./chart.js";
import { dotted } from "./records.js";
/** @import {LadderHistory} from "../view.js" */

/** The server keeps every one of so many. */
const LATEST = 30;

export class Ladders {
  #open = 0;
  #latestOnly = false;
  /** @type {Map<string, HTMLElement>} */
  #charts = new Map();

  /** @param {LadderHistory[]} ladders */
  constructor(ladders) {
    this.ladders = ladders;
  }

  /** @param {() => void} draw */
  list(draw) {
    if (!this.ladders.length) return h("p.nothing", {}, t("app-profile-no-ratings"));
    return this.ladders.map((ladder, at) => {
      const { name, rules_name, rating, place, players } = ladder;
      const unfold = () => {
        this.#open = this.#open === at ? -1 : at;
        draw();
      };
      return h(
        "section.ladder",
        { key: at },
        h(
          "button.ladder-head",
          { "aria-expanded": at === this.#open, onclick: unfold },
          h(
            "span.row-text",
            {},
            h("b", {}, dotted(name, rules_name)),
            h("small", {}, t("app-profile-place", { place, players })),
          ),
          h("b.ladder-rating", {}, rating),
        ),
        at === this.#open && this.#unfolded(ladder, draw),
      );
    });
  }

  /** @param {LadderHistory} ladder @param {() => void} draw */
  #unfolded({ points, record }, draw) {
    // The points follow a result by a moment.
    if (points.length < 2) return null;
    const latest = points.filter(({ battle }) => battle >= points[points.length - 1].battle - LATEST);
    const key = `${this.#open} ${this.#latestOnly}`;
    if (!this.#charts.has(key)) this.#charts.set(key, chart(this.#latestOnly ? latest : points, key));

    /** @param {string} label @param {boolean} latestOnly */
    const span = (label, latestOnly) => {
      const onclick = () => {
        this.#latestOnly = latestOnly;
        draw();
      };
      return h("button.chip", { key: label, "aria-pressed": latestOnly === this.#latestOnly, onclick }, label);
    };
    return [
      this.#charts.get(key),
      h("small.muted", {}, t("app-profile-record", record)),
      latest.length < points.length &&
        h(
          "div.chips",
          {},
          span(t("app-profile-all-time"), false),
          span(t("app-profile-latest", { count: LATEST }), true),
        ),
    ];
  }
}
