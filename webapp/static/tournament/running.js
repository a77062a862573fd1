// The battles that are being played now: a strip of cards above the bracket, and a sheet with all of them.

import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { nameTag } from "../ui/names.js";
import { openSheet } from "../ui/sheet.js";
import { stageName } from "./labels.js";
/** @import {LiveTournament} from "./live.js" */
/** @import {LiveBattle, LiveSide} from "../view.js" */

/** It takes its place before its cards arrive, so that the page does not jump. @param {LiveTournament} tournament */
export function runningStrip(tournament) {
  const { view, running } = tournament;
  if (!view.matches.some(({ live, fixture }) => live && fixture?.boards.length !== 0)) return null;
  const title = t("app-tournament-running", { count: running.length });
  return h(
    "section.running",
    { key: "running" },
    h(
      "div.running-head",
      {},
      h("h2.label", {}, running.length ? title : t("app-tournament-running-title")),
      running.length > 1 &&
        h("button", { onclick: () => openRunning(tournament) }, t("app-tournament-running-all"), icon("next")),
    ),
    h("div.running-strip", {}, cards(tournament)),
  );
}

/** @param {LiveTournament} tournament */
function openRunning(tournament) {
  openSheet(t("app-tournament-running-title"), () =>
    tournament.running.length
      ? h("div.running-list", {}, cards(tournament))
      : h("p.muted", {}, t("app-tournament-running-none")),
  );
}

/** @param {LiveTournament} tournament */
function cards(tournament) {
  return tournament.running.map((battle) => card(tournament, battle));
}

/** @param {LiveTournament} tournament @param {LiveBattle} battle */
function card(tournament, battle) {
  const { id, sides, watching } = battle;
  // The view that tells of a new match may come a moment after its battle does.
  const match = tournament.view.matches[battle.match - 1];
  const series = match?.wins.some(Boolean) && match.wins.join(":");
  const counts = sides.some(({ score }) => score && score.points !== null) ? "points" : "dealt";
  return h(
    "button.running-card",
    { key: id, "data-battle": id, onclick: () => tournament.go(id) },
    h(
      "small.running-line",
      {},
      h("span", {}, [t("app-tournament-number", { match: battle.match }), match && stageName(match), series].filter(Boolean).join(" · ")),
      sides[0].score && h("span", { "aria-hidden": true }, t(`app-tournament-running-${counts}`)),
    ),
    sides.map((side) => sideLine(side, counts)),
    h(
      "small.running-line",
      {},
      h("b", { class: { going: battle.status === "running" } }, progress(battle)),
      h("span", {}, t("app-tournament-running-watching", { count: watching })),
    ),
  );
}

/** @param {LiveSide} side @param {"points" | "dealt"} counts */
function sideLine({ name, players, score }, counts) {
  const health = score?.health ?? null;
  return h(
    "span.running-side",
    {},
    h("span.running-name", {}, nameTag(name), players.length > 0 && h("small", {}, players.map(isolated).join(", "))),
    score &&
      score.fallen > 0 &&
      h("small.running-fallen", {}, icon("skull"), h("span.unseen", {}, t("app-tournament-running-fallen")), score.fallen),
    health !== null &&
      h("i.running-health", {
        role: "img",
        "aria-label": t("app-tournament-running-health", { percent: health }),
        vars: { left: `${health}%` },
      }),
    score && h("b", {}, h("span.unseen", {}, t(`app-tournament-running-${counts}`)), score[counts] ?? 0),
  );
}

/** @param {LiveBattle} battle */
function progress({ status, round, last_round }) {
  if (status !== "running" || round === null) return t(`app-tournament-running-${status === "paused" ? status : "preparing"}`);
  return t(last_round ? "app-tournament-running-round-of" : "app-tournament-running-round", { round, last: last_round ?? 0 });
}
