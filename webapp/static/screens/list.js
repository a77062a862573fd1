// The player's battles, lobbies, tournaments and campaigns, with those that wait for them first.

import { takeLesson } from "../battle/lesson.js";
import { asFailure, call, commandId } from "../shell/api.js";
import { h, render } from "../shell/dom.js";
import { t, useLanguage } from "../shell/words.js";
import { askToWrite, inFront, on } from "../telegram/bridge.js";
import { icon, logo } from "../ui/art.js";
import { countdown } from "../ui/clock.js";
import { button, roundButton } from "../ui/controls.js";
import { nameTag } from "../ui/names.js";
import { attempt } from "../ui/notice.js";
import { choose } from "../ui/questions.js";
import { EDITOR } from "./parts.js";
import { openNight } from "./night.js";
import { VERDICT_ICONS } from "./result.js";
import { openRulebook } from "./rulebook.js";
import { loading, offlineBanner, showFailure, state } from "./states.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {Listed} from "../tournament/view.js" */
/** @import {CampaignSummary, Me, Summary} from "../view.js" */

const MOST_NAMES = 2;
const REFRESH_EVERY_MS = 10_000;

/** @param {ScreenContext} context @param {Me} me */
export function showList(context, me) {
  const { root, signal, go } = context;
  /** @type {Summary[] | null} */
  let rooms = null;
  /** @type {Listed[]} */
  let cups = [];
  /** @type {CampaignSummary[]} */
  let campaigns = [];
  let online = true;
  // One id for the visit, so that a double tap opens one lobby.
  const [newLobby, newPractice] = [commandId(), commandId()];

  async function refresh() {
    if (!inFront() && rooms) return;
    try {
      const [{ battles, lobbies }, { tournaments }, own] = await Promise.all([
        call("battles"),
        call("tournaments"),
        call("campaigns"),
      ]);
      [rooms, cups, campaigns, online] = [[...lobbies, ...battles], tournaments, own.campaigns, true];
    } catch (error) {
      if (!rooms) {
        clearInterval(timer);
        return signal.aborted || showFailure(context, asFailure(error), null);
      }
      online = false;
    }
    draw();
  }

  /** @param {{gm?: boolean, practice?: boolean}} kind */
  async function openLobby(kind) {
    if (!kind.practice) askToWrite();
    root.setAttribute("aria-busy", "true");
    const id = kind.practice ? newPractice : newLobby;
    const view = await call("battles", { id, ...kind }).catch((error) => {
      root.removeAttribute("aria-busy");
      throw error;
    });
    if (!signal.aborted) go(view.id);
  }

  async function pickLesson() {
    const rules = await choose(t("app-lesson-pick"), me.rulesets);
    if (rules) await takeLesson(rules, go);
  }

  async function changeLanguage() {
    const language = await choose(t("app-language"), me.languages, me.language);
    if (!language) return;
    Object.assign(me, await call("me", { language }));
    useLanguage(me.language);
    await refresh();
  }

  function draw() {
    if (!rooms) return;
    const live = rooms.filter((room) => !isOver(room));
    const empty = !rooms.length && !cups.length && !campaigns.length;
    const find = button(t("app-find-opponent"), "seek", () => go("queue"));
    const learn = button(t("app-lesson-offer"), "book", pickLesson, { class: { main: true } });
    render(
      root,
      h(
        "header.masthead",
        {},
        logo(),
        h("div.titles", {}, h("h1", {}, t("app-name")), h("bdi", {}, me.name)),
        roundButton(t("app-rules"), "book", () => openRulebook(me.rulesets[0].value)),
        roundButton(t("app-night"), "moon", () => attempt(() => openNight())),
        roundButton(t("app-language"), "globe", () => attempt(changeLanguage)),
      ),
      offlineBanner(online),
      h(
        "div.page.home",
        {},
        shelf(
          t("app-list-yours"),
          live.filter((room) => room.your_turn),
          go,
        ),
        empty ? state("map", t("app-empty-title"), t("app-empty-text"), learn, find) : find,
        h(
          "nav.tiles",
          {},
          !empty && tile("lesson", "app-lesson-offer", "book", pickLesson),
          tile("practice", "app-practice", "computer", () => attempt(() => openLobby({ practice: true }))),
          tile("profile", "app-open-profile", "trophy", () => go("profile")),
          tile("editor", "app-open-editor", "map", () => go(EDITOR)),
        ),
        shelf(
          t("app-tournaments"),
          cups.filter((tournament) => !isOver(tournament)),
          go,
        ),
        shelf(t("app-campaign-list"), campaigns, go),
        shelf(
          t("app-list-waiting"),
          live.filter((room) => !room.your_turn),
          go,
        ),
        shelf(t("app-list-over"), [...cups, ...rooms].filter(isOver), go),
      ),
      h(
        "footer.foot",
        {},
        button(t("app-new-as-gm"), null, () => attempt(() => openLobby({ gm: true }))),
        button(t("app-new-battle"), "plus", () => attempt(() => openLobby({})), { class: { main: !empty } }),
      ),
    );
  }

  const timer = setInterval(refresh, REFRESH_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  on("presence", refresh, signal);
  render(root, loading());
  refresh();
}

/** It shows one word of its full name. @param {string} key @param {string} fullName @param {string} art @param {() => unknown} onclick */
function tile(key, fullName, art, onclick) {
  return button(t(`app-tile-${key}`), art, onclick, { key, "aria-label": t(fullName) });
}

/** @param {Summary | Listed} room */
function isOver({ status }) {
  return status === "over" || status === "cancelled";
}

/** @param {string} title @param {(Summary | Listed | CampaignSummary)[]} rooms @param {ScreenContext["go"]} go */
function shelf(title, rooms, go) {
  if (!rooms.length) return null;
  return h(
    "section.shelf",
    { key: title },
    h("h2.label", {}, title),
    rooms.map((room) => ("players" in room ? highlightCard(room, go) : seriesTicket(room, "format" in room ? "crown" : "book", go))),
  );
}

/** @param {Listed | CampaignSummary} series @param {string} art @param {ScreenContext["go"]} go */
function seriesTicket({ id, title, headline }, art, go) {
  return h(
    "button.ticket",
    { key: id, onclick: () => go(id) },
    h("span.medal", {}, icon(art)),
    h("span.row-text", {}, h("b", {}, title), h("span", {}, headline)),
    icon("next"),
  );
}

/** @param {Summary} room @param {ScreenContext["go"]} go */
function highlightCard(room, go) {
  const { id, status, verdict, your_turn, deadline } = room;
  const gathering = status === "open" || status === "preparing";
  const art = verdict ? VERDICT_ICONS[verdict] : isOver(room) ? "flag" : gathering ? "invite" : "aimed_shot";
  return h(
    "button.ticket",
    { key: id, class: { yours: your_turn, won: verdict === "won" }, onclick: () => go(id) },
    h("span.medal", {}, icon(art)),
    h(
      "span.row-text",
      {},
      h("b", {}, room.title),
      h(
        "small.names",
        {},
        room.players.slice(0, MOST_NAMES).map((name) => nameTag(name)),
        room.players.length > MOST_NAMES && h("span", {}, `+${room.players.length - MOST_NAMES}`),
      ),
      h("span", {}, verdict ? t(`app-verdict-${verdict}`) : room.headline),
    ),
    deadline && !gathering ? countdown(deadline) : icon("next"),
  );
}
