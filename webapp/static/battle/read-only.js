// A battle to look at and not to play: its map, whose turn it is, and its log.

import { BoardView } from "../board/board.js";
import { same } from "../board/geometry.js";
import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { openSheet } from "../ui/sheet.js";
import { slates } from "../ui/slates.js";
import { cardLayout, lastRollLines, rollDetails } from "./cards.js";
import { animateAll } from "./effects.js";
import { scores, turnBar, ownGauges } from "./hud.js";
import { lines, ticker } from "./log.js";
import { foremost } from "./params.js";
import { roster } from "./roster.js";
/** @import {Pose} from "../board/pieces.js" */
/** @import {Cell, Cue, Line, Unit, View} from "../view.js" */

export class ReadOnlyBattle {
  #top = h("header.hud");
  #cards = h("div.cards", { tabindex: 0 });
  #aside = h("div.aside");
  #story = h("div");
  #bottom = h("div.latest");
  #field;
  #board;
  #view;
  /** @type {Line[]} */
  #latest = [];
  /** @type {Map<string, Pose>} */
  #poses = new Map();

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    const tap = (/** @type {Cell} */ cell) => {
      const units = this.#view.units.filter((unit) => same(unit.cell, cell));
      if (this.#board?.camera.cramped) this.#board.camera.closeIn(cell);
      else if (units.length) this.#openUnits(units);
    };
    this.#view = view;
    this.#board = view.board && new BoardView(view, view.board, { tap, hold: () => false }, signal);
    this.#field = h(
      "div.field",
      { class: { boarded: this.#board } },
      this.#board ? [this.#aside, this.#board.element] : [this.#cards, this.#aside],
      this.#story,
    );
    this.element = h("div.exhibit", {}, this.#top, this.#field, this.#bottom);
  }

  /** @param {View} view @param {Line[]} latest */
  show(view, latest) {
    [this.#view, this.#latest, this.#poses] = [view, latest, new Map()];
    this.#draw();
  }

  /** Acts out what leads to a view, until another is shown. @param {Cue[]} cues @param {View} view */
  animate(cues, view) {
    const poses = this.#poses;
    return animateAll(cues, view, {
      field: this.#field,
      board: this.#board,
      poses,
      redraw: () => this.#draw(),
      hurried: () => poses !== this.#poses,
    });
  }

  #draw() {
    const view = this.#view;
    const hero = foremost(view.units.filter((unit) => unit.mine));
    const openLog = () => openSheet(t("app-log"), () => lines([...this.#view.log].reverse()), "tall");
    const plan = { reach: [], points: [], preview: null, from: hero?.cell ?? null, aim: null };
    render(
      this.#top,
      turnBar(view),
      scores(view),
      hero && this.#board && ownGauges(view, hero, {}, () => this.#openUnits(this.#view.units)),
    );
    if (this.#board) this.#board.draw(view, plan, this.#poses);
    else render(this.#cards, cardLayout(view));
    render(this.#aside, this.#board ? slates(view.slates) : rollDetails(lastRollLines(view)));
    const story = this.#latest.filter(({ tone }) => tone === "story");
    render(this.#story, story.length > 0 && h("section.missed.story", {}, lines(story)));
    render(this.#bottom, ticker(view, view.highlights.length ? view.highlights : gist(this.#latest), openLog));
  }

  /** @param {Unit[]} units */
  #openUnits(units) {
    openSheet(t("app-fighters"), () => roster({ ...this.#view, units }));
  }
}

/** The line that best stands for a replay's frame, which has no highlights. @param {Line[]} told */
function gist(told) {
  const news = told.filter(({ tone }) => tone !== "journal");
  const rolls = told.filter(({ dice, sums }) => dice.length || sums.length);
  return [...rolls, ...news, ...news.filter(({ tone }) => tone !== "plain")].slice(-1);
}
