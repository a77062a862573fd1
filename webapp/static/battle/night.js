// The line that tells a player that their clock is stopped for the night.

import { call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { language, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { serverTime, SLOW_SECONDS } from "../ui/clock.js";
/** @import {Night, View} from "../view.js" */

/** Nights are no part of a view, which a GM may see too. So it asks for them, once a turn. */
export class NightLine {
  /** @type {Night["stops"]} */
  #stops = [];
  /** @type {number | null} */
  #askedFor = null;
  #timer = 0;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {View} view */
  of({ id, clock }) {
    clearTimeout(this.#timer);
    if (!clock?.mine || clock.seconds < SLOW_SECONDS) return null;
    if (this.#askedFor !== clock.deadline) this.#ask(id, clock.deadline);
    const now = serverTime();
    const night = this.#stops.find(({ end }) => now < end);
    if (!night) return null;
    const hasBegun = night.start <= now;
    this.#timer = window.setTimeout(this.#redraw, ((hasBegun ? night.end : night.start) - now) * 1000);
    const time = new Date(night.end * 1000).toLocaleTimeString(language(), { timeStyle: "short" });
    return hasBegun && h("p.night-line", { key: "night" }, icon("moon"), t("app-night-stopped", { time }));
  }

  /** @param {string} battle @param {number} deadline */
  async #ask(battle, deadline) {
    this.#askedFor = deadline;
    /** The countdown is right without it. @type {Night | null} */
    const night = await call(`me/night?battle=${encodeURIComponent(battle)}`).catch(() => null);
    this.#stops = night?.stops ?? this.#stops;
    if (this.#stops.length) this.#redraw();
  }
}
