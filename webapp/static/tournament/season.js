// A season's dates, its late entry, and the list of its group's seasons.

import { call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button, row } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
import { inZone, pickDate, when } from "./times.js";
/** @import {RoundView, Seasons, SeasonSummary} from "../view.js" */
/** @import {LiveTournament} from "./live.js" */

/** Stands above a round's matches, and leads to all the dates. @param {LiveTournament} tournament @param {number} round */
export function roundDate(tournament, round) {
  const date = tournament.view.season?.rounds[round - 1].date;
  if (!date) return null;
  const parts = { lead: icon("clock"), label: when(date.time), note: t("app-tournament-all-dates"), trail: icon("next") };
  return h("div.rows", { key: "date" }, row(parts, () => openDates(tournament), { "data-dates": "" }));
}

/** An official moves a round by tapping it. @param {LiveTournament} tournament */
export function openDates(tournament) {
  /** @param {RoundView} round */
  function line({ number, date, playoff }) {
    const { season, desk, status } = tournament.view;
    const name = playoff ? t("app-tournament-playoff-round", { round: number }) : t("app-tournament-round", { round: number });
    const isAhead = Boolean(season && number >= season.round && status !== "over");
    const mover = isAhead && desk.find(({ action, enabled }) => action === "gm_date" && enabled);
    const elsewhere = inZone(date, season?.zone ?? "");
    const move = mover && (() => pickDate(tournament, mover, name, date, (time) => ({ round: number, time })));
    return h(
      move ? "button.row.dated" : "div.row.dated",
      {
        key: number,
        class: { coming: isAhead && number === season?.round },
        "data-round": number,
        ...(move && { onclick: move }),
      },
      h(
        "span.row-text",
        {},
        h("span.dated-line", {}, h("span", {}, name), h("b", { class: { muted: !isAhead } }, when(date.time))),
        elsewhere && h("small", {}, elsewhere),
      ),
      move && icon("next"),
    );
  }

  openSheet(t("app-tournament-dates"), () => [
    h("p.muted", {}, t("app-tournament-dates-rule")),
    h("div.rows", {}, tournament.view.season?.rounds.map(line)),
  ]);
}

/** For someone who may still enter, or has yet to find a team. @param {LiveTournament} tournament */
export function lateEntry(tournament) {
  const closes = tournament.view.season?.entry_closes;
  const { teams } = tournament.view;
  if (teams?.advice)
    return [h("p.altered", { key: "late" }, icon("invite"), teams.advice), tournament.control("team_found", {})];
  const join = closes && tournament.control("join", { main: true });
  if (!join) return null;
  const { broadcast } = tournament.view;
  return [
    h("p.altered", { key: "late" }, icon("invite"), t("app-tournament-late", { time: when(closes.time) })),
    broadcast && h("p.altered", { key: "broadcast" }, icon("look_around"), broadcast),
    join,
  ];
}

/** @param {LiveTournament} tournament */
export function seasonsButton(tournament) {
  const open = () => attempt(() => openSeasons(tournament));
  return tournament.view.season && button(t("app-tournament-seasons"), "trophy", open, { key: "seasons" });
}

/** @param {LiveTournament} tournament */
async function openSeasons({ view, go }) {
  /** @type {(start: number) => Promise<Seasons>} */
  const page = (start) => call(`tournaments/${view.id}/seasons?from=${start}`);
  let { seasons, next } = await page(0);

  async function more() {
    const earlier = await page(next ?? 0);
    const fresh = earlier.seasons.filter(({ id }) => !seasons.some((shown) => shown.id === id));
    [seasons, next] = [[...seasons, ...fresh], earlier.next];
    sheet.redraw();
  }

  /** @param {SeasonSummary} season */
  function line({ id, title, headline, status, facts, other_champions: others }) {
    return h(
      "button.row.past",
      { key: id, onclick: () => go(id) },
      icon(status === "over" ? "trophy" : "clock"),
      h(
        "span.row-text",
        {},
        h("small", {}, title),
        h("b", {}, headline),
        [...others, facts].map((text) => h("small", {}, text)),
      ),
      icon("next"),
    );
  }

  const sheet = openSheet(t("app-tournament-seasons"), () => [
    h("div.rows", {}, seasons.map(line)),
    next !== null && button(t("app-tournament-earlier"), null, () => attempt(more), { key: "earlier" }),
  ]);
}
