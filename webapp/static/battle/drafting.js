// Tries a path, a cell, a direction or an item's target out on the map, with the server's preview, until it is confirmed.

import { same } from "../board/geometry.js";
import { asFailure } from "../shell/api.js";
import { t } from "../shell/words.js";
import { haptic } from "../telegram/bridge.js";
import { refuse } from "../ui/notice.js";
import { isCarried, lists, whereabouts } from "./params.js";
/** @import {Room} from "../shell/room.js" */
/** @import {Args} from "../ui/form.js" */
/** @import {Cell, Option, Param, Preview} from "../view.js" */
/** @import {Ahead} from "./ahead.js" */

/**
 * A parameter that is tried out on the map before it is given: a path, a cell, a direction, or the unit
 * that an item is for. An item that takes none has one with no name, for its user.
 * @typedef {object} Draft
 * @property {Option} option
 * @property {Param} param
 * @property {Record<string, unknown>} args Those before it.
 * @property {Cell[]} points
 * @property {string | null} choice The direction or the unit.
 * @property {Preview | null} preview
 * @property {(value: unknown) => void} settle
 */

export class Drafting {
  /** @type {Draft | null} */
  draft = null;
  /** Taps that wait for a preview. */
  pending = 0;
  /** The order that is being put together out of turn. @type {Ahead | null} */
  ahead = null;
  #queue = Promise.resolve();
  /** The latest preview, and what it was of. @type {[string, Preview] | null} */
  #foreseen = null;

  /** @param {Room} room @param {() => void} onChange */
  constructor(room, onChange) {
    this.room = room;
    this.onChange = onChange;
  }

  /** The one that orders are chosen from. */
  get view() {
    return this.ahead?.view ?? this.room.view;
  }

  /** @param {Option} option @param {Args} args @returns {Promise<Preview>} */
  async foresee({ action }, args) {
    if (this.ahead) return this.ahead.foresee({ action, args });
    const about = JSON.stringify([this.view.seq, action, args]);
    const preview = await this.room.call("/preview", { actions: [{ action, args }] });
    this.#foreseen = [about, preview];
    return preview;
  }

  /** The same, if it is at hand. @param {Option} option @param {Args} args */
  foreseen({ action }, args) {
    const [about, preview] = this.#foreseen ?? [];
    return about === JSON.stringify([this.view.seq, action, args]) ? preview : undefined;
  }

  /** @param {string} choice */
  pick(choice) {
    this.inTurn(() => this.choose(choice));
  }

  /** Takes back the last waypoint. */
  undo() {
    this.inTurn(async () => {
      const points = this.draft?.points.slice(0, -1) ?? [];
      if (points.length) await this.#try({ points });
      else this.cancel();
    });
  }

  confirm() {
    this.inTurn(async () => this.#confirm());
  }

  skip() {
    this.settle(null);
  }

  cancel() {
    this.settle(undefined);
    this.onChange();
  }

  /**
   * Keeps quick taps in their order, though each may wait for the server.
   * @param {() => Promise<unknown>} step
   */
  inTurn(step) {
    this.pending++;
    this.onChange();
    this.#queue = this.#queue
      .then(step)
      .then(
        () => {},
        (error) => refuse(asFailure(error).message),
      )
      .catch(reportError)
      .finally(() => {
        this.pending--;
        this.onChange();
      });
  }

  /** @param {Cell} cell */
  async mark(cell) {
    if (!this.draft) return;
    const { points, param } = this.draft;
    if (same(points.at(-1), cell)) return this.#tappedAgain();
    // A cell too far to add to the path is more likely a change of mind.
    const added =
      param.kind === "path" && points.length > 0 && !(await this.#try({ points: [...points, cell] }));
    const refusal = !added && (await this.#try({ points: [cell] }));
    if (refusal) refuse(refusal);
  }

  /** @param {string} choice */
  async choose(choice) {
    if (this.draft?.choice === choice) return this.#tappedAgain();
    const unit = this.draft?.param.kind === "unit" && this.view.units.find(({ id }) => id === choice);
    const cell = unit && whereabouts(unit);
    const refusal = await this.#try({ choice, points: cell ? [cell] : [] });
    if (refusal) refuse(refusal);
  }

  /** Only its button uses an item, since a double tap would do so before its preview had been seen. */
  #tappedAgain() {
    if (this.draft && !isCarried(this.draft.option)) this.#confirm();
  }

  /**
   * Makes a change to the draft, or gives the reason why it would be refused.
   * @param {Partial<Draft>} change
   */
  async #try(change) {
    const { draft } = this;
    if (!draft) return null;
    const { option, param, args } = draft;
    const tried = including(args, param, valueOf({ ...draft, ...change }));
    // The server previews whole answers to a prompt, and nothing else.
    const whole =
      this.view.prompt?.options.some(({ action }) => action === option.action) &&
      option.params.slice(option.params.indexOf(param) + 1).every((later) => later.optional);
    const preview = whole ? await this.foresee(option, tried) : null;
    // An item's refusal gives its range, and its choices may be those of a cell that an order ahead has left.
    const listed = param.kind === "cell" && param.choices && !(isCarried(option) && preview);
    if (listed && !lists(param, /** @type {Cell} */ (tried[param.name]))) return t("app-not-there");
    if (this.draft !== draft) return null;
    if (preview?.refusal) return preview.refusal;
    haptic("select");
    Object.assign(draft, change, { preview });
    return null;
  }

  #confirm() {
    const value = this.draft && valueOf(this.draft);
    if (value) this.settle(value);
  }

  /** @param {unknown} value */
  settle(value) {
    this.draft?.settle(value);
    this.draft = null;
  }
}

/** @param {Draft} draft */
export function valueOf({ param, points, choice }) {
  if (param.compass || param.kind === "unit") return choice;
  return param.kind === "path" && points.length ? points : points[0];
}

/** @param {Args} args @param {Param} param @param {unknown} value @returns {Args} */
export function including(args, { name }, value) {
  return name && value !== null ? { ...args, [name]: value } : args;
}
