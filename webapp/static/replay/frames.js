// A finished battle as one viewpoint saw it, as a whole view at each of its frames.

import { patched } from "../shell/patch.js";

/** @import {Change} from "../shell/patch.js" */
/** @import {Replay, View} from "../view.js" */

export class ReplayFrames {
  /** @type {View[]} */
  #scenes = [];
  #log;

  /** @param {Replay} replay @param {View} last The battle's own view, for what frames do not hold. */
  constructor({ as, viewpoints, frames }, last) {
    this.viewpoint = viewpoints.find(({ value }) => value === as) ?? viewpoints[0];
    this.viewpoints = viewpoints;
    this.frames = frames;
    this.#log = frames.flatMap((frame) => frame.log);
    const columns = last.board?.columns ?? [];
    for (const { scene, changes = {} } of frames) {
      const changed = patched(this.#scenes.at(-1) ?? last, /** @type {Change} */ (changes));
      const view = { ...changed, ...scene, prompt: null, clock: null, highlights: [] };
      this.#scenes.push({ ...view, board: view.board && { ...view.board, columns } });
    }
  }

  get end() {
    return this.frames.length - 1;
  }

  /** @param {number} index @returns {View} */
  view(index) {
    const told = this.frames.slice(0, index + 1).reduce((count, { log }) => count + log.length, 0);
    return { ...this.#scenes[index], log: this.#log.slice(0, told) };
  }

  /** The last frame that is no later than log entry `n`. @param {number} n */
  indexAt(n) {
    return Math.max(0, this.frames.filter((frame) => frame.n <= n).length - 1);
  }
}
