// Collects an order, one parameter after another, from taps on the map, the cards and the buttons.

import { bearing, same } from "../board/geometry.js";
import { asFailure } from "../shell/api.js";
import { t } from "../shell/words.js";
import { haptic } from "../telegram/bridge.js";
import { onMap, workable } from "../ui/answers.js";
import { fillForm } from "../ui/form.js";
import { refuse } from "../ui/notice.js";
import { ask, confirmed } from "../ui/questions.js";
import { closeSheets } from "../ui/sheet.js";
import { inviteSubstitute } from "../desk/seats.js";
import { agreedArgs, questionFor } from "./agreement.js";
import { aimOf, questionOfTarget } from "./aiming.js";
import { Drafting, including } from "./drafting.js";
import { aimedWith, evident, foremost, isCarried, lists, suggested } from "./params.js";
import { takes, targetsOf, walkOf, whereabouts } from "./params.js";
import { Reactions } from "./plans.js";
import { approach, asking, explain, impliedBy, openUnderfoot, usesOf } from "./surroundings.js";
/** @import {Ahead} from "./ahead.js" */
/** @import {Plan} from "../board/board.js" */
/** @import {Args} from "../ui/form.js" */
/** @import {Cell, Option, Param, Row, Tap, Unit} from "../view.js" */

export class Orders extends Drafting {
  /** The unit that was tapped last, which answers any parameter that it can. @type {string | null} */
  picked = null;
  /** The same among the player's own units, which a tap on an enemy does not replace. @type {string | null} */
  own = null;
  /** The name of the open row of a folded slate, unless that row is a unit's. @type {string | null} */
  unfolded = null;
  /** The action whose effect is on show, and which one more tap would take. @type {string | undefined} */
  weighed;
  /** For the walk that is being planned. */
  onContact = new Reactions();
  /** The report of a plan that the player has closed. */
  dismissed = "";
  /** Where each action's key stood last, by the number of keys. @type {Map<string, number>} */
  places = new Map();
  #prompt = "";
  /** The order being collected, and whether it answers the prompt. @type {{answers: boolean} | null} */
  #order = null;

  /** The option that a tap on a free cell begins. */
  get walk() {
    return walkOf(this.view.prompt);
  }

  /** Whose gauges are shown and whose moves are drawn. @param {Unit[]} units */
  hero(units) {
    const mine = units.filter((unit) => unit.mine);
    const named = [
      this.draft?.param.unit,
      ...Object.values(this.draft?.args ?? {}),
      this.walk?.params[0].unit,
      this.own,
    ];
    return named.map((id) => mine.find((unit) => unit.id === id)).find(Boolean) ?? foremost(mine);
  }

  /** @param {Unit[]} units @returns {Plan} */
  plan(units) {
    const { draft, walk } = this;
    const param = draft?.param ?? (walk?.enabled ? walk.params[0] : null);
    const target = units.find((unit) => unit.id === this.picked && !unit.mine);
    const cells = param?.kind === "unit" ? targetsOf(param, units).map(whereabouts).filter(Boolean) : param?.choices;
    return {
      // After a step that has yet to be taken, only a preview can tell what is in reach.
      reach: param?.compass || this.ahead?.preview ? [] : /** @type {Cell[]} */ (cells ?? []),
      item: draft && isCarried(draft.option) ? draft.option.icon : null,
      placing: param?.kind === "cell",
      points: draft?.points ?? [],
      preview: draft?.preview ?? this.ahead?.preview ?? null,
      from: this.hero(units)?.cell ?? null,
      aim: whereabouts(target),
    };
  }

  /** Begins, refreshes or ends the planning of an order ahead. @param {Ahead | null} ahead */
  planWith(ahead) {
    this.ahead = ahead;
    this.followPrompt();
    this.onChange();
  }

  /** Gives up whatever was being collected for a prompt that is no longer the one asked. */
  followPrompt() {
    const { prompt } = this.view;
    const now = JSON.stringify(prompt);
    if (now === this.#prompt) return;
    this.#prompt = now;
    if (this.#order?.answers) {
      closeSheets();
      this.settle(undefined);
    }
    const wanted = (/** @type {string | null} */ unit) =>
      prompt?.options.some((option) => option.enabled && takes(option, unit));
    if (!wanted(this.picked)) this.picked = null;
    if (!wanted(this.own)) this.own = suggested(prompt);
    this.unfolded = null;
    this.weighed = prompt?.default.action;
  }

  /**
   * @param {Option} option
   * @param {Args} given The arguments that a tap has settled already.
   * @param {{args: Args, refusal: string}} [refused] The last try at a form, whose words must not be lost.
   */
  async begin(option, given = {}, refused) {
    if (this.room.busy) return;
    const reason = option.reason ?? (this.#isAnswer(option) && aimOf(option, this.view, this.picked).reason);
    if (reason) return refuse(reason);
    haptic(refused ? "error" : "select");
    const { view } = this;
    if (option.action === "gm_skip" && !refused) {
      // The turn may pass while the form is open.
      const question = await questionFor(this.room, option.action, {});
      if (!question) return;
      option = { ...option, hint: question.text };
      given = { ...given, tie: question.tie };
    }
    const order = { answers: this.#isAnswer(option) };
    const worded = option.params.some(({ kind }) => kind === "text");
    // The unit that a prompt has open is not thereby the one meant by what may be done at any time.
    const anytime = view.anytime.some(({ action }) => action === option.action);
    const tapped = [this.picked, anytime ? null : this.own];
    const known = worded ? given : evident(option, { ...impliedBy(option, view), ...given }, tapped);
    // What a draft may leave out is for its slate to adjust.
    const needed = (/** @type {Param} */ { optional }) => !(option.draft && optional);
    const open = option.params.filter((param) => !(param.name in known) && needed(param));
    const asked = open.filter((param) => !onMap(param) && !param.compass);
    const form = worded || asked.length > 1 || asked[0]?.kind === "number";
    const foresee =
      order.answers && !worded && !open.some(onMap)
        ? (/** @type {Args} */ args) => this.foresee(option, args).catch(() => null)
        : undefined;
    this.settle(undefined);
    this.#order = order;
    this.onContact = new Reactions();
    const filled = form
      ? await fillForm(
          worded ? option : { ...option, params: option.params.filter(needed) },
          view,
          known,
          refused,
          foresee,
        )
      : known;
    const user = isCarried(option) && this.hero(view.units);
    const left = user ? [aimedWith(option, user)] : form ? open.filter(onMap) : open;
    const args = filled && (await this.#collect(option, left, filled));
    // What a path or several choices come to, only a preview can tell.
    const intricate = user || option.params.length > 1 || option.params.some(onMap);
    const judged = args && intricate && order.answers && !(worded || option.draft || this.ahead);
    const preview = judged ? (this.foreseen(option, args) ?? (await this.#judge(option, args))) : undefined;
    const confirm = preview?.confirm ?? questionOfTarget(option, args ?? {}) ?? option.confirm;
    const agreed = args && preview !== null && (await agreedArgs(this.room, { ...option, confirm }, args));
    if (this.#order === order) this.#order = null;
    if (!agreed) return this.onChange();
    const step = { action: option.action, args: "tie" in given ? { ...agreed, tie: given.tie } : agreed };
    if (this.ahead && order.answers) return this.ahead.add(step);
    const on_contact = this.onContact.steps;
    const failure = await (on_contact.length
      ? this.room.order({ steps: [step], on_contact }, view.seq)
      : this.room.send(step.action, step.args, view.seq));
    const outdated = failure?.status === 409;
    if (failure && worded && !outdated && !order.answers && !this.room.signal.aborted)
      await this.begin(option, given, { args, refusal: failure.message });
    else if (failure) refuse(failure.message);
    else if (option.action === "gm_replace" && !args.level)
      await inviteSubstitute(this.room);
  }

  /** @param {Option} option */
  #isAnswer({ action }) {
    return Boolean(this.view.prompt?.options.some((option) => option.action === action));
  }

  /** Its preview, or null once a failure is shown. @param {Option} option @param {Args} args */
  async #judge(option, args) {
    this.pending++;
    this.onChange();
    try {
      return await this.foresee(option, args);
    } catch (error) {
      refuse(asFailure(error).message);
      return null;
    } finally {
      this.pending--;
    }
  }

  /** Shows what an option would do before it is taken, unless a sheet is going to. @param {Option} option */
  weigh(option) {
    const asks =
      option.confirm ||
      Object.keys(evident(option, {}, [this.picked, this.own])).length < option.params.length;
    if (asks || option.draft || !option.enabled || !option.hint || this.weighed === option.action) return this.begin(option);
    haptic("select");
    this.weighed = option.action;
    this.onChange();
  }

  /** @param {Row} row */
  unfold({ unit, name }) {
    haptic("select");
    if (unit) this.own = unit;
    else this.unfolded = this.unfolded === name ? null : name;
    if (unit && this.view.units.some(({ id, mine }) => mine && id === this.picked)) this.picked = null;
    this.onChange();
  }

  /** @param {Tap} tap */
  async give({ action, args }) {
    const { prompt, seq } = this.view;
    const option = prompt?.options.find((option) => option.action === action);
    if (!option) return;
    this.unfolded = null;
    haptic("select");
    const confirm = questionOfTarget(option, args) ?? option.confirm;
    if (await confirmed({ ...option, confirm })) await this.room.act(action, args, seq);
  }

  /** Takes an option in one tap, if all that it asks for is a remark that may be left out. @param {Option} option */
  hasten(option) {
    const bare = option.params.every(({ kind, optional }) => kind === "text" && optional);
    return this.begin(bare ? { ...option, params: [] } : option);
  }

  /** @param {Option} option @param {Param[]} params @param {Args} known */
  async #collect(option, params, known) {
    let args = known;
    for (const param of params) {
      const value = await this.#answer(option, param, args);
      if (value === undefined) return null;
      args = including(args, param, value);
    }
    return args;
  }

  /** @param {Option} option @param {Param} param @param {Record<string, unknown>} args */
  #answer(option, param, args) {
    const { units } = this.view;
    const isTried = onMap(param) || param.compass || isCarried(option);
    if (!isTried) return ask(option, workable(option, param, args), units);
    const usual = args[param.name] ?? (!onMap(param) && param.optional && param.default);
    const aimed = isCarried(option) && whereabouts(units.find(({ id, mine }) => id === this.picked && !mine));
    return new Promise((settle) => {
      this.draft = { option, param, args, points: [], choice: null, preview: null, settle };
      if (this.hero(units)?.id !== this.picked) this.picked = null;
      if (usual) this.pick(String(usual));
      else if (aimed && lists(param, aimed)) this.inTurn(() => this.mark(aimed));
      this.onChange();
    });
  }

  /** @param {Unit} unit */
  tapUnit(unit) {
    haptic("select");
    this.picked = this.picked === unit.id ? null : unit.id;
    if (unit.mine && this.view.units.filter(({ mine }) => mine).length > 1) this.own = this.picked;
    this.cancel();
  }

  /** @param {Cell} cell */
  tapCell(cell) {
    this.inTurn(async () => {
      const { view, draft } = this;
      const from = this.hero(view.units)?.cell;
      if (draft?.param.compass) return from && !same(from, cell) && this.choose(bearing(from, cell));
      if (draft?.param.kind === "cell") return this.mark(cell);
      if (draft?.param.kind === "unit") {
        const target = targetsOf(draft.param, view.units).find((unit) => same(whereabouts(unit), cell));
        return target ? this.choose(target.id) : refuse(t("app-not-that-unit"));
      }
      const [use] = this.ahead?.preview ? [] : usesOf(view, cell, from);
      if (use && same(cell, from)) return openUnderfoot(this, cell);
      const unit = this.#unitAt(cell);
      if (unit) return this.tapUnit(unit);
      if (!draft && !view.prompt) return explain(view, cell);
      // What can be walked through is walked to, and the walk's panel offers the other use.
      const instead = use && !lists(this.walk?.params[0], cell) && asking(use.option);
      const begun = instead || (!draft && this.walk);
      if (begun) this.begin(begun);
      const reach = this.draft?.param.kind === "path" && !this.ahead?.preview && this.draft.param.choices;
      await this.mark(reach && from ? approach(view, cell, from, /** @type {Cell[]} */ (reach)) : cell);
      if (begun && !this.draft?.points.length) this.cancel();
    });
  }

  /** An enemy who has just gone out of sight may still be a target. @param {Cell} cell */
  #unitAt(cell) {
    const { units, prompt } = this.view;
    const wanted = (/** @type {Unit} */ unit) =>
      prompt?.options.some((option) => option.enabled && takes(option, unit.id));
    return units.find((unit) => same(unit.cell, cell) || (same(unit.last_seen?.cell, cell) && wanted(unit)));
  }
}
