// A tournament's screen: its lobby, and then the viewer's next match above the bracket or the table.

import { openRulebook } from "../screens/rulebook.js";
import { loading, offlineBanner, showFailure, state } from "../screens/states.js";
import { asFailure, call } from "../shell/api.js";
import { h, render } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { haptic } from "../telegram/bridge.js";
import { icon } from "../ui/art.js";
import { button, roundButton } from "../ui/controls.js";
import { nameTag } from "../ui/names.js";
import { announce } from "../ui/notice.js";
import { redrawSheets } from "../ui/sheet.js";
import { LiveTournament } from "./live.js";
import { awaitingAnswer } from "./agreement.js";
import { commands } from "./desk.js";
import { decided, focusOf, rounds, spotOf } from "./rounds.js";
import { seatName, stageName } from "./labels.js";
import { fieldOption, openLineup } from "./lineup.js";
import { openEntrant, openMatch } from "./matches.js";
import { runningStrip } from "./running.js";
import { Search } from "./search.js";
import { standingsTable } from "./standings.js";
import { teamsPage } from "./teams.js";
import { timeOf, when } from "./times.js";
import { about, audit, lessonOffer, lobby, lobbyFooter, moment, notice } from "./lobby.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {Spot} from "./rounds.js" */

/**
 * Where the viewer was in each tournament, for their return from a battle.
 * @type {Map<string, {tab?: string, spot?: Spot}>}
 */
const places = new Map();

/** @param {ScreenContext} context @param {string} id */
export async function showTournament(context, id) {
  render(context.root, loading());
  try {
    const view = await call(`tournaments/${encodeURIComponent(id)}`);
    if (!context.signal.aborted) follow(context, new LiveTournament(view, context));
  } catch (error) {
    if (!context.signal.aborted) showFailure(context, asFailure(error), id);
  }
}

/** @param {ScreenContext} context @param {LiveTournament} tournament */
function follow({ root, go, signal }, tournament) {
  const place = places.get(tournament.view.id) ?? {};
  places.set(tournament.view.id, place);
  const search = new Search(draw);
  let called = calledTo(tournament);
  /** The round shown until the viewer picks one. @type {Spot | undefined} */
  let current;

  /** @param {typeof place} where */
  function turnTo(where) {
    Object.assign(place, where);
    draw();
    root.querySelector(".page")?.scrollTo(0, 0);
    root.querySelector(".stages [aria-pressed=true]")?.scrollIntoView({ inline: "center", block: "nearest" });
  }

  function findMe() {
    const { matches } = tournament.view;
    const own = matches.filter(({ seats }) => seats.includes(tournament.me));
    search.query = "";
    const box = root.querySelector("input");
    if (box) box.value = "";
    turnTo(own.length ? { spot: spotOf(focusOf(tournament, own)) } : {});
    const mine = /** @type {HTMLElement | null} */ (root.querySelector(".page .mine"));
    mine?.scrollIntoView({ block: "center" });
    mine?.focus({ preventScroll: true });
  }

  function contest() {
    const { view } = tournament;
    const tabs = tournament.knockout ? ["bracket", "places", "about"] : ["table", "rounds", "about"];
    if (view.teams) tabs.splice(-1, 0, "teams");
    if (view.desk.length) tabs.push("desk");
    const tab = tabs.find((it) => it === place.tab) ?? tabs[0];
    const listing = tabs.indexOf(tab) < 2;
    if (!current || decided(view.matches, current)) current = spotOf(focusOf(tournament, view.matches));
    const spot = place.spot ?? current;

    function content() {
      if (tab === "teams" && view.teams) return teamsPage(tournament, view.teams);
      if (tab === "about") return about(tournament);
      if (tab === "desk")
        return [commands(tournament, view.desk), audit(view), tournament.control("cancel", { wary: true })];
      return ["table", "places"].includes(tab)
        ? standingsTable(tournament, search)
        : rounds(tournament, spot, (spot) => turnTo({ spot }));
    }

    /** @param {string} name */
    const tabButton = (name) =>
      h(
        "button.tab",
        { key: name, "aria-pressed": name === tab, "data-tab": name, onclick: () => turnTo({ tab: name }) },
        t(`app-tournament-tab-${name}`),
      );
    const finds = listing && tournament.me >= 0 && view.entrants.length > 8;
    return [
      h("div.spotlight", {}, highlight(tournament)),
      h("nav.tabs", {}, tabs.map(tabButton)),
      h(
        "div.page.cup",
        { key: tab, class: { finds } },
        view.wakes_at !== null && notice("clock", t("app-tournament-wakes", { time: moment(view.wakes_at) })),
        lessonOffer(view, go),
        tab === tabs[0] && runningStrip(tournament),
        content(),
      ),
      finds && roundButton(t("app-tournament-find-me"), "centre", findMe, { class: { finder: true } }),
    ];
  }

  function draw() {
    if (signal.aborted) return;
    const { view } = tournament;
    root.setAttribute("aria-busy", String(tournament.busy));
    root.dataset.seq = String(view.seq);
    if (view.status === "cancelled" && !view.matches.length) {
      const home = button(t("app-my-battles"), "list", () => go(null), { class: { main: true } });
      return render(root, state("flag", view.headline, view.title, home));
    }
    render(
      root,
      h(
        "header.masthead",
        {},
        roundButton(t("app-my-battles"), "back", () => go(null)),
        h("div.titles", {}, h("h1", {}, view.headline), h("span", {}, view.title)),
        roundButton(t("app-rules"), "book", () => openRulebook(view.ruleset)),
      ),
      offlineBanner(tournament.online),
      view.matches.length
        ? contest()
        : [h("div.page.cup", {}, lessonOffer(view, go), lobby(tournament)), lobbyFooter(tournament)],
    );
  }

  tournament.onChange = () => {
    draw();
    redrawSheets();
    const before = called;
    called = calledTo(tournament);
    if (!called || called === before) return;
    haptic("warning");
    announce(t("app-tournament-your-match"));
  };
  turnTo({});
}

/** The battle that the viewer should be in now. @param {LiveTournament} tournament */
function calledTo({ view }) {
  const match = view.matches.find(({ number }) => number === view.my_next);
  const own = match?.fixture ? match.fixture.boards.find(({ mine, live }) => mine && live) : match;
  return own?.live ? own.battles.at(-1) : undefined;
}

/**
 * The viewer's next match, or else how they stand, or else the champion.
 * @param {LiveTournament} tournament
 */
function highlight(tournament) {
  const { view, me } = tournament;
  const next = view.matches.find(({ number }) => number === view.my_next);
  const asked = next?.live ? undefined : awaitingAnswer(view);
  const match = asked ?? next;
  if (match) {
    const battle = calledTo(tournament);
    const against = t("app-tournament-against", { name: isolated(seatName(view, match, 1 - match.seats.indexOf(me))) });
    if (asked) {
      const call = h("b.play", {}, t("app-tournament-answer"));
      return highlightCard("clock", t("app-tournament-proposed"), against, () => openMatch(tournament, match), call);
    }
    const lineup = view.teams?.lineup;
    if (lineup?.match === match.number && lineup.urgent && !lineup.handed_in && fieldOption(tournament)) {
      const call = h("b.play", {}, t("app-tournament-lineup-choose"));
      return highlightCard("list", t("app-tournament-lineup-due"), against, () => openLineup(tournament), call);
    }
    const time = timeOf(view, match);
    const ahead = time ? when(time.at.time) : t("app-tournament-your-next");
    const waiting = match.fixture ? t("app-tournament-team-plays") : ahead;
    return highlightCard(
      battle ? "aimed_shot" : "clock",
      `${battle ? t("app-tournament-your-match") : waiting} · ${stageName(match)}`,
      against,
      () => (battle ? tournament.go(battle) : openMatch(tournament, match)),
      battle && h("b.play", {}, t("app-tournament-play")),
    );
  }
  const standing = view.standings.find(({ seed }) => seed === (me < 0 ? view.champion : me));
  if (!standing) return null;
  const { seed, place } = standing;
  const won = view.champions.includes(seed);
  const title = won ? t("app-tournament-champion") : t("app-tournament-your-place", { place, count: view.entrants.length });
  return highlightCard(won ? "trophy" : "flag", title, view.entrants[seed].name, () =>
    openEntrant(tournament, seed),
  );
}

/**
 * @param {string} art @param {string} title @param {string} name @param {() => void} onclick
 * @param {Node | ""} [call]
 */
function highlightCard(art, title, name, onclick, call) {
  return h(
    "button.ticket",
    { class: { yours: call, won: art === "trophy" }, onclick },
    h("span.medal", {}, icon(art)),
    h("span.row-text", {}, h("small", {}, title), h("b.names", {}, nameTag(name))),
    call || icon("next"),
  );
}
