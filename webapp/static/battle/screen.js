// The battle screen, put together from the view being shown and the order being given.

import { BoardView } from "../board/board.js";
import { Desk } from "../desk/desk.js";
import { closingPanel, deskPanel, rulingCard, standstillPanel } from "../desk/dock.js";
import { replayButton } from "../replay/player.js";
import { openLottery } from "../screens/lottery.js";
import { openResult, rematchButton, rematchOffer } from "../screens/result.js";
import { openRulebook } from "../screens/rulebook.js";
import { offlineBanner } from "../screens/states.js";
import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { askToWrite, haptic } from "../telegram/bridge.js";
import { button, roundButton } from "../ui/controls.js";
import { buttonsChanged } from "../ui/double-taps.js";
import { presentAnswer } from "../ui/questions.js";
import { closeSheets, redrawSheets, topSheet } from "../ui/sheet.js";
import { slates } from "../ui/slates.js";
import { aheadButton } from "./ahead.js";
import { Belt, targetChips } from "./belt.js";
import { cardLayout, lastRollLines, rollDetails } from "./cards.js";
import { caption, deskCaption } from "./hints.js";
import { draftPanel, idlePanel } from "./dock.js";
import { scores, turnBar, ownGauges } from "./hud.js";
import { optionKeys } from "./keys.js";
import { Lesson } from "./lesson.js";
import { missedCard, openLog, ticker } from "./log.js";
import { openFighters, openHelp, openMenu, pingOption } from "./menu.js";
import { NightLine } from "./night.js";
import { Orders } from "./orders.js";
import { isCarried, isQuestion, isRuling } from "./params.js";
import { contactChips, planStrip } from "./plans.js";
import { Playback } from "./playback.js";
import { questionPanel, standingButton } from "./question.js";
import { openBroadcast, WatchPane } from "./watching.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {RoomScreen} from "../screens/room.js" */
/** @import {Room} from "../shell/room.js" */
/** @import {Cell, View} from "../view.js" */

/** @param {ScreenContext} context @param {Room} room @returns {RoomScreen} */
export function battleScreen(context, room) {
  const { root, signal, go } = context;
  const orders = new Orders(room, draw);
  const desk = new Desk(orders);
  const lesson = new Lesson(context, orders);
  const board = room.view.board && new BoardView(room.view, room.view.board, { tap, hold }, signal);
  const [top, cards, notes, dock] = [
    h("header.hud"),
    h("div.cards", { tabindex: 0 }),
    h("div.notes"),
    h("footer.dock", { class: { loose: !board } }),
  ];
  const [aside, belt] = [h("div.aside"), new Belt()];
  const field = h(
    "div.field",
    { class: { boarded: board } },
    board ? [aside, h("div.with-belt", {}, board.element, belt.element)] : [cards, aside],
    notes,
  );
  const playback = new Playback(room, { field, board }, draw);
  const night = new NightLine(draw);
  const watching = new WatchPane(context, room);
  let resultShown = false;
  /** The prompt whose buttons are on the screen. */
  let asked = JSON.stringify(room.view.prompt);

  /** @param {Cell} cell */
  function tap(cell) {
    if (playback.playing || room.busy) return;
    const { cramped } = board?.camera ?? {};
    const placing = (orders.draft?.param ?? orders.walk?.params[0])?.kind === "cell";
    if (!desk.editing) orders.tapCell(cell);
    else if (!cramped) desk.tapCell(cell);
    if (cramped && (desk.editing || placing)) board?.camera.closeIn(cell);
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
    if (prompt && isRuling(prompt)) return rulingCard(prompt, desk);
    if (prompt && view.role === "gm" && !desk.fighter) return closingPanel(view, prompt, desk);
    if (view.desk.some((option) => option.primary)) return standstillPanel(view, desk);
    if (desk.editing) return deskPanel(view, desk);
    if (prompt) return (isQuestion(prompt) ? questionPanel : optionKeys)(view, prompt, orders);
    if (result) {
      return idlePanel(
        view,
        roundButton(t("app-result"), "trophy", () => openResult(result, room, go)),
        replayButton(room),
        rematchButton(room, go),
      );
    }
    const offer = view.anytime.find((option) => option.primary && !presentAnswer(option));
    if (offer) {
      const accept = () => {
        askToWrite();
        orders.begin(offer);
      };
      return idlePanel(
        view,
        standingButton(view, orders, true),
        button(offer.label, offer.icon, accept, { class: { main: true }, "data-action": offer.action }),
      );
    }
    const ahead = view.tutorial ? null : aheadButton(view, orders);
    const lesser = ahead ? roundButton : button;
    const help = board && lesser(t("app-help"), "help", () => openHelp(view));
    const rules = lesser(t("app-rules"), "book", () => openRulebook(view.ruleset));
    const broadcast =
      view.broadcast && !view.scoreboard && roundButton(t("app-broadcast"), "look_around", () => openBroadcast(room, go));
    return idlePanel(view, standingButton(view, orders) ?? help, ahead, rules, broadcast);
  }

  /** @param {string} prompt */
  function noteButtons(prompt) {
    if (prompt !== asked) buttonsChanged(asked === "null");
    asked = prompt;
  }

  function draw() {
    if (signal.aborted) return;
    const { draft, ahead } = orders;
    const { view } = ahead && !playback.playing ? ahead : playback;
    const { editing } = desk;
    const hero = !editing && orders.hero(view.units);
    const plan = editing ? desk.plan() : orders.plan(view.units);
    const overlays = view.overlays.filter(({ kind }) => !editing || kind !== "good");
    const spent = { ...draft?.option.also_costs, [view.prompt?.budget ?? ""]: draft?.preview?.costs[0] ?? 0 };
    // What a prompt gives to read or to work on takes the room of the log.
    const absorbed =
      isRuling(view.prompt) ||
      (!editing && Boolean(view.prompt?.detail.length || view.prompt?.slates.length));
    const worked = board ? [] : lastRollLines(view);
    const inSight = [...worked, ...(view.prompt?.detail ?? [])].map(({ text }) => text);
    const weighty = isRuling(view.prompt) ? [] : view.highlights.filter(({ text }) => !inSight.includes(text));
    aside.classList.toggle(
      "crowded",
      !board && (view.prompt?.slates.flatMap(({ rows }) => rows).length ?? 0) > 1,
    );
    if (!playback.playing) noteButtons(JSON.stringify(playback.view.prompt));
    const hadFocus = dock.contains(document.activeElement);
    if (room.busy || draft || view.result) playback.missed = [];
    root.setAttribute("aria-busy", String(room.busy || playback.playing || orders.pending > 0));
    // The map must not move between the tap that picks a cell and the one that confirms it.
    dock.style.height = draft ? dock.style.height || `${dock.getBoundingClientRect().height}px` : "";
    dock.classList.toggle("tutored", Boolean(view.tutorial?.action));
    root.dataset.seq = String(view.seq);
    render(
      top,
      turnBar(ahead ? { ...view, prompt: null } : view, () => openMenu(desk, go), room.watching),
      night.of(view),
      scores(view),
      view.role === "gm" && view.desk.length > 0 && desk.tabs(),
      hero &&
        board &&
        !view.prompt?.slates.length &&
        ownGauges(view, hero, spent, () => openFighters(room, desk)),
      ahead?.bar() ?? [lesson.banner(view), planStrip(view, orders)],
    );
    watching.draw(view);
    belt.draw(view, hero, orders);
    if (board)
      board.draw(
        { ...view, overlays },
        playback.playing || room.busy ? { ...plan, reach: [] } : plan,
        playback.poses,
      );
    else render(cards, cardLayout(view, editing ? desk : orders));
    render(aside, board ? slates(view.slates) : rollDetails(worked));
    render(
      notes,
      missedCard(playback, dismissMissed),
      offlineBanner(room.online) || (editing && !draft ? deskCaption(view) : caption(view, orders)),
    );
    render(
      dock,
      contactChips(orders) ||
        targetChips(orders) ||
        rematchOffer(view) ||
        ((weighty.length > 0 || !worked.some(({ n }) => n === view.log.at(-1)?.n)) &&
          (draft ? !(draft.param.compass || isCarried(draft.option)) : !absorbed || weighty.length > 0) &&
          ticker(view, weighty, () => openLog(room))),
      controls(view),
    );
    // It stays so between turns, or the map would jump.
    if (board && dock.querySelector(".harm")) dock.classList.add("tall");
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

  root.replaceChildren(top, watching.element, field, dock);
  root.addEventListener("pointerdown", () => playback.hurry());
  // The buttons belong to the view on the screen, which is a stale one until the playback ends.
  for (const buttons of [dock, belt.element])
    buttons.addEventListener("click", (event) => playback.playing && event.stopPropagation(), { capture: true });
  board?.element.addEventListener("pointerdown", dismissMissed);
  // The height that a draft holds the dock to suits only the size of screen that it was taken on.
  addEventListener("resize", () => (dock.style.height = ""), { signal });
  addEventListener(
    "keydown",
    ({ key }) => {
      playback.hurry();
      if (key !== "Escape" || topSheet()) return;
      [orders.picked, orders.own, playback.missed] = [null, null, []];
      orders.cancel();
    },
    { signal },
  );
  if (playback.firstVisit && room.view.opening && room.view.lottery.length) openLottery(room.view, true);

  return {
    draw,
    follow(returning) {
      orders.ahead?.follow();
      orders.followPrompt();
      lesson.follow();
      playback.follow(returning);
    },
  };
}
