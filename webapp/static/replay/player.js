// The replay of a finished battle: a slider, steps and play, from any side or with no fog.

import { ReadOnlyBattle } from "../battle/read-only.js";
import { loading, state } from "../screens/states.js";
import { asFailure, pause } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { button, roundButton } from "../ui/controls.js";
import { nameTag } from "../ui/names.js";
import { announce, attempt } from "../ui/notice.js";
import { choose } from "../ui/questions.js";
import { openSheet } from "../ui/sheet.js";
import { ReplayFrames } from "./frames.js";
/** @import {Child} from "../shell/dom.js" */
/** @import {Room} from "../shell/room.js" */

const BEAT_MS = 450;
const READING_MS = 1100;
const LETTER_MS = 45;

/** @param {Room} room */
export function replayButton(room) {
  const open = () => openReplay(room, t("app-replay-title"), (as) => `/replay?as=${as}&patches=true`);
  return button(t("app-replay"), "resume", open, { key: "replay", "data-replay": "" });
}

/** @param {Room} room @param {string} title @param {(viewpoint: string) => string} pathOf */
export function openReplay(room, title, pathOf) {
  /** @type {() => Child} */
  let content = loading;
  const sheet = openSheet(title, () => content(), "full.stage");
  const fetchReplay = async (/** @type {string} */ viewpoint) =>
    new ReplayFrames(await room.call(pathOf(viewpoint)), room.view);

  async function load() {
    try {
      const player = new Player(await fetchReplay("all"), fetchReplay, sheet.redraw, sheet.signal);
      content = () => player.draw();
    } catch (error) {
      const { message } = asFailure(error);
      content = () => state("alert", t("app-error-title"), message, button(t("app-try-again"), "turn", load));
    }
    sheet.redraw();
  }

  load();
}

class Player {
  #index = 0;
  /** The log entry that the viewer has come to, which a viewpoint with fewer frames must not lose. */
  #place = 0;
  #playing = false;
  #fetching = false;
  /** Counts the viewer's moves, so that each ends the animation of the one before. */
  #moves = 0;
  #replay;
  #battle;
  #slider;
  /** Kept from one drawing to the next, or the slider would slip from under the finger. */
  #timeline;
  #count = h("small");

  /**
   * @param {ReplayFrames} replay
   * @param {(viewpoint: string) => Promise<ReplayFrames>} fetchReplay
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(replay, fetchReplay, onChange, signal) {
    this.#replay = replay;
    this.fetchReplay = fetchReplay;
    this.onChange = onChange;
    this.#battle = new ReadOnlyBattle(replay.view(0), signal);
    this.#slider = /** @type {HTMLInputElement} */ (
      h("input.slider", {
        type: "range",
        "aria-label": t("app-replay-place"),
        oninput: () => this.#seek(this.#slider.valueAsNumber),
      })
    );
    this.#timeline = h("div.timeline", {}, this.#slider, this.#count);
    signal.addEventListener("abort", () => this.#seek(this.#index));
    this.#show(0);
  }

  draw() {
    const [index, { end, viewpoint }] = [this.#index, this.#replay];
    Object.assign(this.#slider, { max: end, value: index });
    this.#count.textContent = `${index}/${end}`;
    this.#timeline.setAttribute("aria-busy", String(this.#fetching));
    /** @type {(name: string, label: string, art: string, onclick: () => unknown, spent?: boolean) => Node} */
    const control = (name, label, art, onclick, spent = false) =>
      roundButton(label, art, onclick, { key: name, "data-control": name, "aria-disabled": spent });
    return [
      this.#battle.element,
      this.#timeline,
      h(
        "div.transport",
        {},
        control("back", t("app-step-back"), "back", () => this.#seek(this.#index - 1), index === 0),
        this.#playing
          ? control("play", t("app-stop"), "pause", () => this.#seek(this.#index))
          : control("play", t("app-play"), "resume", () => this.#play()),
        control("forward", t("app-step-forward"), "next", () => this.#step(), index === end),
        this.#replay.viewpoints.length > 1 &&
          button(nameTag(viewpoint.label), "look_around", () => attempt(() => this.#changeViewpoint()), {
            title: t("app-viewpoint"),
            "data-control": "viewpoint",
          }),
      ),
    ];
  }

  /** @param {number} index */
  #seek(index) {
    this.#moves++;
    this.#playing = false;
    this.#go(index);
    this.#show(this.#index);
    this.onChange();
  }

  /** @param {number} index */
  #go(index) {
    const within = Math.max(0, Math.min(this.#replay.end, index));
    if (within !== this.#index) this.#place = this.#replay.frames[within].n;
    this.#index = within;
  }

  /** @param {number} index */
  #show(index) {
    const [view, { log }] = [this.#replay.view(index), this.#replay.frames[index]];
    const last = view.log.slice(-1).filter(({ tone }) => tone !== "story");
    this.#battle.show(view, log.length ? log : last);
  }

  async #step() {
    this.#seek(this.#index);
    if (this.#index < this.#replay.end) await this.#advance();
  }

  async #play() {
    this.#seek(this.#index < this.#replay.end ? this.#index : 0);
    const move = this.#moves;
    this.#playing = true;
    while (move === this.#moves && this.#index < this.#replay.end) {
      await this.#advance();
      const { log } = this.#replay.frames[this.#index];
      const story = log.find(({ tone }) => tone === "story")?.text ?? "";
      await pause(log.length ? READING_MS + LETTER_MS * story.length : BEAT_MS);
    }
    if (move === this.#moves) this.#seek(this.#index);
  }

  async #advance() {
    const move = this.#moves;
    this.#go(this.#index + 1);
    this.onChange();
    const { events, log } = this.#replay.frames[this.#index];
    await this.#battle.animate(events, this.#replay.view(this.#index));
    if (move !== this.#moves) return;
    this.#show(this.#index);
    announce(log.map(({ text }) => text).join(" "));
  }

  async #changeViewpoint() {
    this.#seek(this.#index);
    const viewpoint = await choose(t("app-viewpoint"), this.#replay.viewpoints, this.#replay.viewpoint.value);
    if (!viewpoint) return;
    this.#fetching = true;
    this.onChange();
    try {
      this.#replay = await this.fetchReplay(viewpoint);
      this.#index = this.#replay.indexAt(this.#place);
    } finally {
      this.#fetching = false;
      this.#seek(this.#index);
    }
  }
}
