// Brings the screen from the view that it shows to the newest, telling each thing that happened once.

import { loadSeen, saveSeen } from "../shell/seen.js";
import { partOf } from "../shell/room.js";
import { haptic, inFront } from "../telegram/bridge.js";
import { announce, toast } from "../ui/notice.js";
import { topSheet } from "../ui/sheet.js";
import { animateAll } from "./effects.js";
import { isAmong, linesSince } from "./log.js";
/** @import {Pose} from "../board/pieces.js" */
/** @import {Room} from "../shell/room.js" */
/** @import {Line, View} from "../view.js" */
/** @import {EffectContext} from "./effects.js" */

export class Playback {
  /** @type {Map<string, Pose>} */
  poses = new Map();
  /** Lines that wait on a card: those that came while the player was away, or words to be read whole. @type {Line[]} */
  missed = [];
  wasAway = false;
  playing = false;
  #returning = false;
  #hurried = false;
  #seen;

  /**
   * @param {Room} room
   * @param {Pick<EffectContext, "field" | "board">} surfaces
   * @param {() => void} onChange
   */
  constructor(room, surfaces, onChange) {
    const seen = loadSeen(room.view.id);
    this.room = room;
    this.surfaces = surfaces;
    this.onChange = onChange;
    this.view = room.view;
    this.firstVisit = !seen;
    if (this.firstVisit && room.view.opening) this.missed = room.view.log.filter(isNarration);
    this.#seen = seen?.part === partOf(room.view) ? seen : reached(room.view);
  }

  /** @param {boolean} returning */
  async follow(returning) {
    this.#returning ||= returning;
    // What arrives behind the player's back is kept for their return.
    if (this.playing || !inFront()) return;
    [this.playing, this.#hurried] = [true, false];
    try {
      do await this.#tell(this.room.view);
      while (this.view !== this.room.view && inFront() && !this.room.signal.aborted);
    } finally {
      this.playing = false;
      this.onChange();
    }
  }

  hurry() {
    this.#hurried = true;
  }

  /** @param {View} view */
  async #tell(view) {
    const [seen, returning] = [this.#seen, this.#returning];
    [this.#seen, this.#returning] = [reached(view), false];
    saveSeen(view.id, this.#seen);
    const cues = view.events.filter(({ n }) => n > seen.cue);
    const hurried = () => this.#hurried || this.room.signal.aborted;
    await animateAll(cues, view, { ...this.surfaces, poses: this.poses, redraw: this.onChange, hurried });

    const lines = await linesSince(this.room, view.log, seen.line);
    const prompted = view.prompt && !this.view.prompt;
    const talk = lines.filter(({ tone }) => tone === "talk");
    // A single line is in plain sight already.
    if (returning && lines.length > 1 && !view.result) [this.missed, this.wasAway] = [lines, true];
    else if (view.role !== "gm" && ((view.gm && talk.length) || lines.some(isNarration))) {
      this.wasAway &&= this.missed.length > 0;
      this.missed = [...this.missed, ...lines.filter(({ tone }) => tone !== "journal")];
    } else if (talk.some((line) => !isAmong(line, view.highlights))) toast(talk[talk.length - 1].text);
    if (prompted || (view.clock?.warning && !this.view.clock?.warning))
      haptic(prompted ? "success" : "warning");
    if (prompted && view.prompt && topSheet()) toast(view.prompt.title);
    if (lines.length || prompted)
      announce([...lines.map(({ text }) => text), prompted ? view.prompt?.title : ""].join(" "));
    this.view = view;
    this.poses.clear();
  }
}

/** @param {Line} line */
function isNarration({ tone }) {
  return tone === "narration";
}

/** @param {View} view */
function reached(view) {
  return { line: view.log.at(-1)?.n ?? 0, cue: view.events.at(-1)?.n ?? 0, part: partOf(view) };
}
