// The battle screen, put together from the view being shown and the order being given.

import { BoardView } from "../board/board.js";
import { Desk } from "../desk/desk.js";
import { deskPanel, rulingCard, standstillPanel } from "../desk/dock.js";
import { replayButton } from "../replay/player.js";
import { openLottery } from "../screens/lottery.js";
import { openResult, rematchButton } from "../screens/result.js";
import { openRulebook } from "../screens/rulebook.js";
import { offlineBanner } from "../screens/states.js";
import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { askToWrite, haptic } from "../telegram/bridge.js";
import { button, roundButton } from "../ui/controls.js";
import { closeSheets, redrawSheets, topSheet } from "../ui/sheet.js";
import { draftPanel, idlePanel, optionKeys } from "./dock.js";
import { turnBar, vitals } from "./hud.js";
import { missedCard, openLog, ticker } from "./log.js";
import { openFighters, openHelp, openMenu, pingOption } from "./menu.js";
import { Orders } from "./orders.js";
import { Playback } from "./playback.js";
import { roster } from "./roster.js";
/** @import {Stage} from "../main.js" */
/** @import {RoomScreen} from "../screens/room.js" */
/** @import {Room} from "../shell/room.js" */
/** @import {Cell, View} from "../view.js" */

/** @param {Stage} stage @param {Room} room @returns {RoomScreen} */
export function battleScreen({ root, signal, go }, room) {
  const orders = new Orders(room, draw);
  const desk = new Desk(orders);
  const board = room.view.board && new BoardView(room.view, room.view.board, { tap, hold }, signal);
  const [top, cards, notes, dock] = [h("header.hud"), h("div.cards"), h("div.notes"), h("footer.dock")];
  const field = h("div.field", { class: { boarded: board } }, board?.element ?? cards, notes);
  const playback = new Playback(room, { field, board }, draw);
  let resultShown = false;

  /** @param {Cell} cell */
  function tap(cell) {
    if (playback.playing || room.busy) return;
    if (!desk.editing) orders.tapCell(cell);
    else if (board?.camera.cramped) board.camera.closeIn(cell);
    else desk.tapCell(cell);
  }

  /** @param {Cell} cell */
  function hold(cell) {
    const ping = pingOption(room.view);
    if (!ping?.enabled) return false;
    haptic("light");
    room.act(ping.action, { [ping.params[0].name]: cell });
    return true;
  }

  function dismissMissed() {
    if (!playback.missed.length) return;
    playback.missed = [];
    draw();
  }

  /** @param {View} view */
  function controls(view) {
    const { prompt, result } = view;
    if (orders.draft) return draftPanel(view, orders.draft, orders);
    if (prompt?.detail.length) return rulingCard(prompt, desk);
    if (view.desk.some((option) => option.primary)) return standstillPanel(view, desk);
    if (desk.editing) return deskPanel(view, desk);
    if (prompt) return optionKeys(view, prompt, orders);
    if (result) {
      return idlePanel(
        view,
        roundButton(t("app-result"), "trophy", () => openResult(result, room, go)),
        replayButton(room),
        rematchButton(room, go),
      );
    }
    const rules = button(t("app-rules"), "book", () => openRulebook(view.ruleset));
    const offer = view.anytime.find((option) => option.primary);
    if (offer) {
      const accept = () => {
        askToWrite();
        orders.begin(offer);
      };
      return idlePanel(
        view,
        button(offer.label, offer.icon, accept, { class: { main: true }, "data-action": offer.action }),
      );
    }
    return idlePanel(view, board && button(t("app-help"), "help", () => openHelp(view)), rules);
  }

  function draw() {
    if (signal.aborted) return;
    const { view } = playback;
    const { draft } = orders;
    const { editing } = desk;
    const hero = !editing && orders.hero(view.units);
    const plan = editing ? desk.plan() : orders.plan(view.units);
    const overlays = view.overlays.filter(({ kind }) => !editing || kind !== "good");
    const hadFocus = dock.contains(document.activeElement);
    if (room.busy || draft || view.result) playback.missed = [];
    root.setAttribute("aria-busy", String(room.busy || playback.playing || orders.pending > 0));
    root.dataset.seq = String(view.seq);
    render(
      top,
      turnBar(view, () => openMenu(desk, go)),
      view.role === "gm" && view.desk.length > 0 && desk.tabs(),
      hero && board && vitals(view, hero, draft?.preview?.costs[0] ?? 0, () => openFighters(room, desk)),
    );
    if (board)
      board.draw(
        { ...view, overlays },
        playback.playing || room.busy ? { ...plan, reach: [] } : plan,
        playback.poses,
      );
    else render(cards, roster(view, editing ? desk : orders));
    render(
      notes,
      missedCard(playback, dismissMissed),
      offlineBanner(room.online) || (editing && !draft ? deskCaption(view) : caption(view, orders)),
    );
    render(
      dock,
      (draft ? !draft.param.compass : !view.prompt?.detail.length) &&
        ticker(view.log, playback.latest, () => openLog(room)),
      controls(view),
    );
    // A button that has gone must not take the keyboard's place with it.
    if (hadFocus && document.activeElement === document.body) dock.querySelector("button")?.focus();
    redrawSheets();
    if (view.result && !resultShown && !playback.playing) {
      resultShown = true;
      closeSheets();
      if (view.result.verdict) haptic(view.result.verdict === "lost" ? "error" : "success");
      openResult(view.result, room, go);
    }
  }

  root.replaceChildren(top, field, dock);
  root.addEventListener("pointerdown", () => playback.hurry());
  // The buttons belong to the view on the screen, which is a stale one until the playback ends.
  dock.addEventListener("click", (event) => playback.playing && event.stopPropagation(), { capture: true });
  board?.element.addEventListener("pointerdown", dismissMissed);
  addEventListener(
    "keydown",
    ({ key }) => {
      playback.hurry();
      if (key !== "Escape" || topSheet()) return;
      [orders.picked, playback.missed] = [null, []];
      orders.cancel();
    },
    { signal },
  );
  if (playback.firstVisit && room.view.lottery.length && !room.view.result) openLottery(room.view, true);

  return {
    draw,
    follow(returning) {
      orders.followPrompt();
      playback.follow(returning);
    },
  };
}

/** @param {View} view */
function deskCaption({ prompt }) {
  return h("p.caption", {}, h("span", {}, prompt?.detail.length ? t("app-hint-amend") : t("app-hint-desk")));
}

/**
 * The line under the field: the player's own condition, and what to do next.
 * @param {View} view
 * @param {Orders} orders
 */
function caption(view, orders) {
  const { draft } = orders;
  const warning = draft?.preview?.warning;
  const statuses = (view.board && !draft && orders.hero(view.units)?.statuses) || [];
  return h(
    "p.caption",
    { class: { warning } },
    statuses.map((status) => h("b", {}, status)),
    h("span", {}, warning ?? advice(view, orders)),
  );
}

/** @param {View} view @param {Orders} orders */
function advice({ prompt, units, board }, { draft, picked, walk }) {
  if (draft?.param.compass) return t("app-hint-direction");
  if (draft && !draft.points.length) return t("app-hint-cell");
  if (draft) return draft.param.kind === "path" ? t("app-hint-go") : t("app-hint-confirm");
  const target = units.find((unit) => unit.id === picked && !unit.mine);
  if (target && board) return [target.name, ...target.items.map((item) => item.name)].join(" · ");
  return walk?.enabled ? t("app-hint-walk") : prompt?.title;
}
