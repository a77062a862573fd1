// The matches, a round at a time. In a knockout each stands beside the one that its winner goes on to.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { stageName } from "./labels.js";
import { matchButton } from "./matches.js";
import { roundDate } from "./season.js";
/** @import {LiveTournament} from "./live.js" */
/** @import {Match} from "./view.js" */

/** @typedef {{losers: boolean, round: number}} Spot The part of the bracket that is being looked at. */

/** @param {Match} match @returns {Spot} */
export function spotOf({ part, round }) {
  return { losers: part === "losers", round };
}

/** Whether every match there has its result. @param {Match[]} matches @param {Spot} spot */
export function decided(matches, { losers, round }) {
  return matches.every((it) => it.result || it.round !== round || spotOf(it).losers !== losers);
}

/**
 * The match that matters most to the viewer, among these.
 * @param {LiveTournament} tournament
 * @param {Match[]} matches
 */
export function focusOf({ view }, matches) {
  return (
    matches.find(({ number }) => number === view.my_next) ??
    matches.find(({ result, round }) => !result && round <= (view.season?.round ?? round)) ??
    matches.find(({ result }) => !result) ??
    matches[matches.length - 1]
  );
}

/** @param {LiveTournament} tournament @param {Spot} spot @param {(spot: Spot) => void} turnTo */
export function rounds(tournament, spot, turnTo) {
  const { matches, format, season } = tournament.view;
  const side = (/** @type {boolean} */ losers) =>
    matches.filter(({ part }) => part !== (losers ? "main" : "losers"));
  const chain = side(spot.losers);
  const stages = new Map(chain.map((match) => [match.round, match]));
  const round = stages.has(spot.round) ? spot.round : chain[chain.length - 1].round;
  const column = chain.filter((match) => match.round === round);

  /** @param {string} label @param {boolean} pressed @param {Spot} to */
  const chip = (label, pressed, to) =>
    h("button.chip", { key: label, "aria-pressed": pressed, onclick: () => turnTo(to) }, label);
  const sides = (format === "double" && matches.length > 3 ? [false, true] : []).map((losers) =>
    chip(losers ? t("app-tournament-losers") : t("app-tournament-winners"), losers === spot.losers, {
      losers,
      round: focusOf(tournament, side(losers)).round,
    }),
  );
  const inOrder = [...stages.values()].sort((one, other) => one.round - other.round);
  const steps = inOrder.map((match) =>
    chip(stageName(match), match.round === round, { ...spot, round: match.round }),
  );
  return [
    sides.length > 0 && h("div.chips.even", {}, sides),
    h("div.stages", { role: "group", "aria-label": t("app-tournament-tab-rounds") }, steps),
    roundDate(tournament, round),
    tournament.knockout || (season && column[0].pool === null)
      ? forks(tournament, column, chain)
      : byPool(tournament, column),
  ];
}

/** @param {LiveTournament} tournament @param {Match[]} column */
function byPool(tournament, column) {
  const tables = tournament.view.season?.tables ?? [];
  if (tables.length < 2) return list(tournament, column);
  return tables.map(({ pool, name }) => {
    const own = column.filter((match) => match.pool === pool);
    return own.length > 0 && [h("h2.label", {}, name), list(tournament, own)];
  });
}

/** @param {LiveTournament} tournament @param {Match[]} column */
function list(tournament, column) {
  return h(
    "div.matches",
    {},
    column.map((match) => matchButton(tournament, match)),
  );
}

/** @param {LiveTournament} tournament @param {Match[]} column @param {Match[]} chain */
function forks(tournament, column, chain) {
  /** @param {Match} next */
  const feeders = ({ sources }) =>
    column.filter(({ number }) => sources.some((it) => it?.[0] === number && it[1] === "winner"));
  const ahead = chain.filter((next) => feeders(next).length);
  if (!ahead.length) {
    return [...column]
      .reverse()
      .map((match) => [h("h2.label", {}, stageName(match)), matchButton(tournament, match)]);
  }
  return ahead.map((next) =>
    h("div.fork", { key: next.number }, list(tournament, feeders(next)), matchButton(tournament, next)),
  );
}
