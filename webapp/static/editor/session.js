// One draft while it is open: its changes, their undoing, and what the server says of them.

import { EDITOR } from "../screens/parts.js";
import { asFailure, call, commandId } from "../shell/api.js";
import { t } from "../shell/words.js";
import { on } from "../telegram/bridge.js";
import { keepPlace } from "../telegram/launch.js";
import { toast } from "../ui/notice.js";
import { hold, send, unsent } from "./unsent.js";
/** @import {OpenedDraft} from "../view.js" */
/** @import {Draft} from "./types.js" */

/** Changes are gathered for so long, and then sent as one. */
const GATHER_MS = 600;
const TRY_AGAIN_MS = 5000;
const MOST_UNDONE = 200;

export class Session {
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /** Why the server lacks the latest change, if it is not merely on its way. @type {string | null} */
  trouble = null;
  onChange = () => {};
  #sent = 0;
  #reviewed = 0;
  #isHeld = true;
  #timer = 0;
  #exchanges = Promise.resolve();
  /** @type {string | undefined} */
  #run;
  #change;
  #signal;

  /** @param {string} id @param {OpenedDraft} opened @param {AbortSignal} signal */
  constructor(id, { draft, revision, palette, review }, signal) {
    const fresh = { id, writer: commandId(), base: revision, count: 0, draft: /** @type {any} */ (draft) };
    this.#change = unsent().find((change) => change.id === id) ?? fresh;
    this.#signal = signal;
    this.palette = palette;
    this.review = review;
    addEventListener("online", () => this.settle(), { signal });
    on("presence", () => this.settle(), signal);
    signal.addEventListener("abort", () => this.settle());
    this.settle();
  }

  get id() {
    return this.#change.id;
  }

  /** @returns {Draft} */
  get draft() {
    return this.#change.draft;
  }

  get isSettled() {
    return this.#sent === this.#change.count && this.#reviewed === this.#change.count;
  }

  /** @param {Partial<Draft>} patch @param {string} [run] Changes in a row with the same one are undone as one. */
  change(patch, run) {
    const next = { ...this.draft, ...patch };
    if (JSON.stringify(next) === JSON.stringify(this.draft)) return;
    if (!run || run !== this.#run) this.past = [...this.past.slice(-MOST_UNDONE), this.draft];
    this.future = [];
    this.#become(next, run);
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /** Sends the latest change now, and has it reviewed. One exchange waits for another. */
  settle() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    return (this.#exchanges = this.#exchanges.then(() => this.#exchange()));
  }

  /** @param {Draft[]} from @param {Draft[]} to */
  #step(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.#become(draft);
  }

  /** @param {Draft} draft @param {string} [run] */
  #become(draft, run) {
    this.#run = run;
    this.#change = { ...this.#change, draft, count: this.#change.count + 1 };
    this.#isHeld = hold(this.#change);
    if (!this.#timer) this.#settleAfter(GATHER_MS);
    this.onChange();
  }

  /** @param {number} ms */
  #settleAfter(ms) {
    clearTimeout(this.#timer);
    if (!this.#signal.aborted) this.#timer = setTimeout(() => this.settle(), ms);
  }

  async #exchange() {
    if (this.isSettled) return;
    const change = this.#change;
    try {
      if (this.#sent !== change.count) this.#note(await send(change));
      this.#sent = change.count;
      if (this.#signal.aborted) return;
      this.review = await call("editor/review", { draft: change.draft });
      [this.#reviewed, this.trouble] = [change.count, null];
    } catch (error) {
      const { status, message } = asFailure(error);
      const isSafe = this.#isHeld || this.#sent === change.count;
      this.trouble = isSafe ? t("app-editor-held") : t("app-editor-not-held");
      if (status >= 400 && status < 429) toast(message);
      else this.#settleAfter(TRY_AGAIN_MS);
    }
    if (!this.#signal.aborted) this.onChange();
  }

  /** @param {{id: string, revision: number}} kept */
  #note({ id, revision }) {
    if (id !== this.id && !this.#signal.aborted) {
      keepPlace(`${EDITOR}-${id}`);
      toast(t("app-editor-copied"));
    }
    this.#change = { ...this.#change, id, base: revision };
  }
}
