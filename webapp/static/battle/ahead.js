// Puts an order together out of turn, on the view that the player would have if their turn began now.

import { asFailure } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button, roundButton } from "../ui/controls.js";
import { refuse, toast } from "../ui/notice.js";
import { closeSheets, openSheet, redrawSheets } from "../ui/sheet.js";
import { isQuestion } from "./params.js";
import { Reactions } from "./plans.js";
/** @import {Option, Outlook, Preview, View} from "../view.js" */
/** @import {OrderStep, Reaction} from "./plans.js" */
/** @import {Orders} from "./orders.js" */

/** @param {View} view @param {Orders} orders */
export function aheadButton({ role, seat, order }, orders) {
  const places = order.filter((place) => place.seat === seat);
  if (role !== "player" || places.every(({ out }) => out) || places.some(({ active }) => active)) return null;
  const begin = () =>
    orders.inTurn(async () => {
      const view = await turnAhead(orders);
      if (!orders.room.view.prompt) orders.planWith(new Ahead(orders, view));
    });
  return button(t("app-plan-ahead"), "clock", begin, { "data-ahead": "" });
}

/** Without what reshapes an answer bit by bit, which only a real prompt can show. @param {Orders} orders */
async function turnAhead({ room }) {
  /** @type {View} */
  const view = await room.call("/ahead");
  const prompt = view.prompt && {
    ...view.prompt,
    title: t("app-ahead-title"),
    slates: [],
    options: view.prompt.options.filter(({ draft }) => !draft),
  };
  return { ...view, prompt, headline: t("app-ahead-title"), clock: null, anytime: [], plan: null };
}

/**
 * The steps before an option may make it possible, and only its preview can tell.
 * @param {View} view @param {Option[]} then Those that the steps lead to, such as a door's or a throw's.
 * @returns {View}
 */
function withAllOpen({ prompt, ...view }, then) {
  const placed = prompt && !isQuestion(prompt) ? then : [];
  const isAimed = (/** @type {Option} */ { params }) => params.some(({ kind }) => kind === "cell");
  const offered = new Map(prompt?.options.map((option) => [option.action, option]));
  for (const option of placed) if (isAimed(option) || !offered.has(option.action)) offered.set(option.action, option);
  const enemies = view.units.filter(({ friendly, out }) => !friendly && !out).map(({ id }) => id);
  const options = [...offered.values()].map((option) => ({
    ...option,
    enabled: true,
    reason: null,
    params: option.params.map((param) =>
      param.kind === "unit" && !param.choices?.length && !param.optional ? { ...param, choices: enemies } : param,
    ),
  }));
  return { ...view, prompt: prompt && { ...prompt, options } };
}

export class Ahead {
  /** @type {OrderStep[]} */
  steps = [];
  /** That of the steps so far. @type {Preview | null} */
  preview = null;
  #orders;
  #onContact = new Reactions();
  #onAttacked = new Reactions();
  #onHit = new Reactions();
  #onMiss = new Reactions();
  #onFall = new Reactions();
  #wholeTurn = true;
  /** @type {Outlook | null} */
  #outlook = null;

  /** @param {Orders} orders @param {View} view */
  constructor(orders, view) {
    this.#orders = orders;
    this.view = view;
  }

  /** The last step that is aimed at an enemy. */
  get #attack() {
    const enemies = this.view.units.filter(({ friendly, mine }) => !(friendly || mine));
    return this.steps.filter(({ args }) => enemies.some(({ id }) => Object.values(args ?? {}).includes(id))).at(-1);
  }

  get #order() {
    const outcomes = { on_hit: this.#onHit.steps, on_miss: this.#onMiss.steps };
    return {
      steps: this.steps.map((step) => (step === this.#attack ? { ...step, ...outcomes } : step)),
      on_contact: this.#onContact.steps,
      on_attacked: this.#onAttacked.steps,
      on_fall: this.#onFall.steps,
      whole_turn: this.#wholeTurn,
    };
  }

  /** What one more step would do. @param {OrderStep} step @returns {Promise<Preview>} */
  async foresee(step) {
    /** @type {Preview} */
    const preview = await this.#orders.room.call("/preview", { actions: [...this.steps, step], ahead: true });
    return { ...preview, costs: preview.costs.slice(this.steps.length) };
  }

  /** @param {OrderStep} step */
  add(step) {
    this.#orders.inTurn(async () => {
      const preview = await this.foresee(step);
      if (preview.refusal) return refuse(preview.refusal);
      const steps = [...this.steps, step];
      this.#outlook = await this.#orders.room.call("/ahead", { ...this.#order, steps });
      [this.steps, this.preview] = [steps, { ...preview, costs: [] }];
      if (this.#onHit.steps.length || this.#onMiss.steps.length) this.#reword();
      if (this.#orders.ahead !== this) return;
      this.#show(this.view);
      this.#review();
    });
  }

  /** Keeps up with the battle, and gives way to the player's real turn. */
  async follow() {
    const orders = this.#orders;
    const { prompt, seq } = orders.room.view;
    if (seq === this.view.seq) return;
    try {
      const view = prompt ? null : await turnAhead(orders);
      if (orders.ahead !== this || (view && view.seq < this.view.seq)) return;
      if (view) return this.#show(view);
      this.#leave();
      toast(t("app-ahead-overtaken"));
    } catch (error) {
      if (asFailure(error).status === 422) this.#leave();
    }
  }

  bar() {
    return h(
      "div.kept",
      {},
      h("p", { tabindex: 0 }, this.#outlook?.text ?? t("app-ahead-hint")),
      this.steps.length > 0 && button(t("app-ahead-review"), null, () => this.#review(), { "data-review": "" }),
      roundButton(t("app-cancel"), "close", () => this.#leave()),
    );
  }

  /** @param {View} view */
  #show(view) {
    this.view = this.steps.length ? withAllOpen(view, this.preview?.then ?? []) : view;
    this.#orders.planWith(this);
  }

  #leave() {
    closeSheets();
    this.#orders.planWith(null);
  }

  #reword() {
    redrawSheets();
    this.#orders.inTurn(async () => {
      this.#outlook = await this.#orders.room.call("/ahead", this.#order);
    });
  }

  #review() {
    const { room } = this.#orders;
    /** @type {Reaction[]} */
    const offered = this.view.board ? ["stop", "strike", "back", "on"] : ["stop", "strike", "on"];
    /** With nothing chosen for these, the order goes on. @type {Reaction[]} */
    const sequels = this.view.board ? ["on", "strike", "back"] : ["on", "strike"];
    const toggleEnd = () => {
      this.#wholeTurn = !this.#wholeTurn;
      this.#reword();
    };
    const keep = async () => {
      if (room.busy) return;
      const failure = await room.order({ ...this.#order, ahead: true }, this.view.seq);
      if (failure) refuse(failure.message);
      else this.#leave();
    };
    openSheet(t("app-ahead-title"), (close) => [
      h("p.question", {}, this.#outlook?.text),
      this.#outlook?.warning && h("p.complaint", {}, icon("alert"), this.#outlook.warning),
      this.#attack &&
        h(
          "div.outcomes",
          { key: "outcomes" },
          this.#onHit.chips(t("app-if-hit"), sequels, () => this.#reword()),
          this.#onMiss.chips(t("app-if-miss"), sequels, () => this.#reword()),
          this.#onFall.chips(t("app-if-fall"), sequels, () => this.#reword()),
        ),
      this.#onContact.chips(t("app-if-enemy-moves"), offered, () => this.#reword()),
      this.#onAttacked.chips(t("app-if-attacked"), offered, () => this.#reword()),
      h(
        "div.reactions",
        { key: "end" },
        h(
          "button.chip",
          { "aria-pressed": this.#wholeTurn, onclick: toggleEnd },
          this.#wholeTurn && icon("check"),
          t("app-then-end-turn"),
        ),
      ),
      h("p.muted", {}, room.view.plan?.status === "waiting" ? t("app-ahead-replaces") : t("app-ahead-secret")),
      h(
        "div.buttons",
        {},
        button(t("app-add-step"), null, () => close(), { "data-add-step": "" }),
        button(t("app-keep-order"), null, keep, { class: { main: true }, "data-confirm": "" }),
      ),
    ]);
  }
}
