// One tournament as the server tells it: its newest view, and the way to act in it.

import { commentaryPanel } from "../screens/commentary.js";
import { asFailure, sendAction } from "../shell/api.js";
import { watch } from "../shell/socket.js";
import { askToWrite } from "../telegram/bridge.js";
import { button } from "../ui/controls.js";
import { fillForm } from "../ui/form.js";
import { refuse } from "../ui/notice.js";
import { ask, confirmed } from "../ui/questions.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {Args} from "../ui/form.js" */
/** @import {LiveBattle, LiveFrame, Option} from "../view.js" */
/** @import {Tournament} from "./view.js" */

const STALE = 409;
const ENTERING = ["join", "team_found", "team_ask"];
const NO_FIELD = { units: [], prompt: null, board: null };

export class LiveTournament {
  busy = false;
  online = true;
  /** The battles that are being played now. @type {LiveBattle[]} */
  running = [];
  onChange = () => {};
  #socket;

  /** @param {Tournament} view @param {ScreenContext} context */
  constructor(view, { signal, go }) {
    this.view = view;
    this.go = go;
    const online = (/** @type {boolean} */ online) => {
      if (online === this.online) return;
      this.online = online;
      this.onChange();
    };
    this.#socket = watch(view.id, { view: this.#accept.bind(this), online, live: this.#follow.bind(this) }, signal);
  }

  get knockout() {
    return ["single", "double"].includes(this.view.format);
  }

  /** The viewer's own seed, or -1. */
  get me() {
    return this.view.entrants.findIndex(({ mine }) => mine);
  }

  /** The button for an action, if it is on offer. @param {string} action @param {Record<string, boolean>} look */
  control(action, look) {
    const { anytime, teams } = this.view;
    const option = [...anytime, ...(teams?.options ?? [])].find((option) => option.action === action);
    const props = { key: action, class: look, "data-action": action, "aria-disabled": !option?.enabled };
    return option && button(option.label, null, () => this.take(option), props);
  }

  /** Asks for what is not given, and sends it. @param {Option} option @param {Args} given */
  async take(option, given = {}) {
    if (option.reason) return refuse(option.reason);
    const { params } = option;
    if (params.every(({ kind }) => kind === "choice")) {
      const value = params[0] && (await ask(option, params[0]));
      if (params[0] && value === undefined) return;
      return this.send(option, params[0] ? { [params[0].name]: value } : {});
    }
    for (let refused = null; ;) {
      /** @type {Args | undefined} */
      const args = await fillForm(option, NO_FIELD, given, refused);
      /** @type {string | undefined} */
      const refusal = args && (await this.#send(option, args)).refusal;
      if (!args || !refusal) return;
      refused = { args, refusal };
    }
  }

  commentary() {
    return commentaryPanel(this.view.commentary, async (option, args) => (await this.#send(option, args)).refusal);
  }

  /** Shows any refusal, and says whether it was carried out. @param {Option} option @param {Args} args */
  async send(option, args) {
    const { done, refusal } = await this.#send(option, args);
    if (refusal) refuse(refusal);
    return Boolean(done);
  }

  /**
   * The server words any question, so that it names what is true at this moment.
   * @param {Option} option @param {Args} args
   * @returns {Promise<{done?: boolean, refusal?: string}>} A refusal is one to correct.
   */
  async #send(option, args) {
    if (this.busy) return {};
    if (ENTERING.includes(option.action)) askToWrite();
    let failure;
    this.busy = true;
    this.onChange();
    try {
      const { id, seq } = this.view;
      const deed = { action: option.action, args: { ...args, ask: true }, seq };
      const view = await sendAction(this.#socket, id, deed);
      if (view) this.#accept(view);
    } catch (error) {
      failure = asFailure(error);
    } finally {
      this.busy = false;
      this.onChange();
    }
    // The match or the entrant is no longer the one that was picked, and no other answer would mend that.
    if (failure?.status === STALE && !failure.consent) {
      refuse(failure.message);
      return {};
    }
    if (!failure?.consent) return { done: !failure, refusal: failure?.message };
    const agreed = await confirmed({ ...option, confirm: failure.message });
    return agreed ? this.#send(option, { ...args, ...failure.consent }) : {};
  }

  /** @param {LiveFrame} frame */
  #follow({ ids, changed }) {
    const known = [...changed, ...this.running];
    this.running = ids.flatMap((id) => known.find((battle) => battle.id === id) ?? []);
    this.onChange();
  }

  /** @param {Tournament} view @param {boolean} first A socket's first view counts even if it is older. */
  #accept(view, first = false) {
    if (!first && view.seq < this.view.seq) return;
    this.view = view;
    this.onChange();
  }
}
