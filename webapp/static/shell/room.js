// One battle or lobby as the server tells it: its newest view, and the way to act in it.

import { refuse } from "../ui/notice.js";
import { asFailure, call, commandId, sendAction } from "./api.js";
import { watch } from "./socket.js";
/** @import {View} from "../view.js" */

/** The part that someone plays, which may change in mid-battle. @param {View} view */
export function partOf({ role, seat }) {
  return `${role} ${seat}`;
}

export class Room {
  /** Whether an action is on its way, in which time a second tap must not send another. */
  busy = false;
  /** Settles when that action has been answered. @type {Promise<unknown>} */
  idle = Promise.resolve();
  online = true;
  /** How many spectators have it open. */
  watching = 0;
  /** @type {(view: View, returning: boolean) => void} `returning`: the player may have missed something. */
  onView = () => {};
  onStatus = () => {};
  #socket;

  /** @param {View} view @param {AbortSignal} signal Fires when the player leaves. */
  constructor(view, signal) {
    this.view = view;
    this.signal = signal;
    const online = (/** @type {boolean} */ online) => {
      this.online = online;
      this.onStatus();
    };
    const watching = (/** @type {number} */ count) => {
      if (count === this.watching) return;
      this.watching = count;
      this.onStatus();
    };
    this.#socket = watch(view.id, { view: this.accept.bind(this), online, watching }, signal);
  }

  /** @param {string} path @param {object} [body] */
  call(path, body) {
    return call(`battles/${encodeURIComponent(this.view.id)}${path}`, body);
  }

  /**
   * Shows a view, unless a newer one has overtaken it.
   * @param {View} view
   * @param {boolean} first A socket's first view always counts, since a failover can take the store back.
   */
  accept(view, first = false) {
    if (this.signal.aborted || (!first && view.seq < this.view.seq)) return;
    this.view = view;
    this.onView(view, first);
  }

  /**
   * Sends an action, and tells the player if it is refused.
   * @param {string} action @param {Record<string, unknown>} args
   * @param {number} seq That of the view it was chosen from.
   */
  async act(action, args, seq = this.view.seq) {
    const sending = this.send(action, args, seq);
    this.idle = Promise.all([this.idle, sending]).then(() => {});
    const failure = await sending;
    if (failure) refuse(failure.message);
  }

  /** The same, but gives the refusal. @param {string} action @param {object} args @param {number} seq */
  send(action, args, seq) {
    return this.#deliver(() => sendAction(this.#socket, this.view.id, { action, args, seq }));
  }

  /** The same for an order with conditions, or one to be kept. @param {object} order @param {number} seq */
  order(order, seq) {
    return this.#deliver(() => this.call("/orders", { ...order, id: commandId(), seq }));
  }

  /** @param {() => Promise<View | null>} request */
  async #deliver(request) {
    if (this.busy) return null;
    this.busy = true;
    this.onStatus();
    try {
      const view = await request();
      if (view) this.accept(view);
      return null;
    } catch (error) {
      const failure = asFailure(error);
      if (failure.status === 409) this.call("").then((view) => this.accept(view), asFailure);
      return failure;
    } finally {
      this.busy = false;
      this.onStatus();
    }
  }
}
