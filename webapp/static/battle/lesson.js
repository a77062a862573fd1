// A lesson's part of the battle screen: its step, what that points at, and the way back to a real battle.

import { call, commandId } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { inFront } from "../telegram/bridge.js";
import { button, roundButton } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {Summary, View} from "../view.js" */
/** @import {Orders} from "./orders.js" */

export const LEAVE_LESSON = "hide_hints";
const LOOK_EVERY_MS = 3000;

/** Opens the lesson of some rules, or goes on with it. @param {string} rules @param {ScreenContext["go"]} go */
export function takeLesson(rules, go) {
  return attempt(async () => go((await call("battles", { id: commandId(), lesson: true, rules })).id));
}

export class Lesson {
  /** Another of the player's battles, which has begun to wait for them. @type {Summary | undefined} */
  #calling;
  #orders;
  #go;

  /** @param {ScreenContext} context @param {Orders} orders */
  constructor({ signal, go }, orders) {
    this.#orders = orders;
    this.#go = go;
    if (!orders.view.lesson) return;
    const timer = setInterval(() => inFront() && this.#lookForCalls().catch(() => {}), LOOK_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  async #lookForCalls() {
    const { id, lesson } = this.#orders.view;
    /** @type {Summary[]} */
    const battles = lesson ? (await call("battles")).battles : [];
    const calling = battles.find((battle) => battle.your_turn && battle.id !== id);
    if (calling?.id === this.#calling?.id) return;
    this.#calling = calling;
    this.#orders.onChange();
  }

  /** Picks the step's target, and opens the row that holds its tap. */
  follow() {
    const orders = this.#orders;
    const { tutorial, prompt } = orders.view;
    if (!tutorial?.action) return;
    const rows = prompt?.slates.flatMap(({ rows }) => rows) ?? [];
    orders.picked = tutorial.unit;
    const row = rows.find(({ taps }) => taps.some(({ reason }) => !reason));
    if (row) [orders.unfolded, orders.own] = [row.name, row.unit];
  }

  /** @param {View} view */
  banner({ lesson: text, tutorial, anytime }) {
    if (!text || !tutorial) return null;
    const { step, steps } = tutorial;
    const [leave, calling] = [anytime.find(({ action }) => action === LEAVE_LESSON), this.#calling];
    return h(
      "div.lesson",
      {},
      h(
        "p",
        { role: "status" },
        h("b", { title: t("app-lesson-step", { step, steps }) }, `${step}/${steps}`),
        " ",
        h("span", { key: text }, text),
      ),
      leave && roundButton(leave.label, "close", () => this.#orders.begin(leave), { "data-action": leave.action }),
      calling && button(t("app-lesson-called"), "next", () => this.#go(calling.id), { "data-called": "" }),
    );
  }
}
