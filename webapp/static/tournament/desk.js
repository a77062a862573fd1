// The officials' commands, each narrowed to the match or the entrant that it is about.

import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { row } from "../ui/controls.js";
import { refuse } from "../ui/notice.js";
import { choicesOf } from "../ui/questions.js";
import { openSheet } from "../ui/sheet.js";
import { matchNote, seatName, stageName } from "./labels.js";
import { Search } from "./search.js";
import { openDates } from "./season.js";
import { pickDate, timeOf } from "./times.js";
/** @import {Option} from "../view.js" */
/** @import {LiveTournament} from "./live.js" */
/** @import {Match} from "./view.js" */

/** @typedef {{match?: Match, seed?: number, mark?: string}} Subject */

/** @type {Record<string, string>} */
const ICONS = {
  result: "scales",
  replay: "turn",
  extend: "clock",
  disqualify: "kick",
  judge: "take",
  date: "clock",
  reschedule: "clock",
  expel: "leave",
  captain: "crown",
  rename: "say",
};

/** @param {Option} option @param {string} name */
function param({ params }, name) {
  return params.find((param) => param.name === name);
}

/** @param {Option} option @param {Subject} subject */
function applies(option, { match, seed }) {
  const entrant = param(option, "entrant");
  if (!match) return entrant && choicesOf(entrant).some(({ value }) => value === String(seed));
  if (param(option, "time") && (match.live || match.result)) return false;
  return param(option, "match") && !match.seats.includes(null) && (match.live || !param(option, "minutes"));
}

/** @param {Option} option @param {() => void} onclick */
function commandRow({ action, label, hint, reason, icon: art }, onclick) {
  const parts = { lead: icon(ICONS[art ?? ""] ?? art), label, note: reason ?? hint };
  const props = { key: action, "data-action": action, "aria-disabled": Boolean(reason) };
  return row(parts, reason ? () => refuse(reason) : onclick, props);
}

/** @param {LiveTournament} tournament @param {Option} option @param {Subject} subject */
function command(tournament, option, { match, seed, mark }) {
  if (!match) return tournament.take(option, { entrant: String(seed), mark });
  // A choice that is nobody's seed, such as a draw, fits any match but a play-off's.
  const mayBeDrawn = !tournament.view.season || match.pool !== null;
  const fits = (/** @type {string} */ value) => (Number.isNaN(+value) ? mayBeDrawn : match.seats.includes(+value));
  const params = option.params
    .filter(({ name }) => name !== "match")
    .map((it) => (it.people ? { ...it, choices: choicesOf(it).filter(({ value }) => fits(value)) } : it));
  const hint = [0, 1].map((seat) => isolated(seatName(tournament.view, match, seat))).join(" – ");
  const label = `${option.label} · ${t("app-tournament-number", { match: match.number })}`;
  if (param(option, "time")) {
    const present = timeOf(tournament.view, match)?.at ?? null;
    return pickDate(tournament, option, label, present, (time) => ({ match: match.number, mark: match.mark, time }));
  }
  return tournament.take(
    { ...option, label, hint: `${hint}. ${option.hint}`, params },
    { match: match.number, mark: match.mark },
  );
}

/**
 * @param {LiveTournament} tournament
 * @param {Subject} subject
 * @param {() => void} close Closes the sheet that they are in.
 */
export function commandsFor(tournament, subject, close) {
  const options = tournament.view.desk.filter((option) => option.enabled && applies(option, subject));
  const rows = options.map((option) =>
    commandRow(option, () => {
      close();
      command(tournament, option, subject);
    }),
  );
  return rows.length > 0 && [h("h3.label", {}, t("app-commands")), h("div.rows", { key: "desk" }, rows)];
}

/** @param {LiveTournament} tournament @param {Option[]} options */
export function commands(tournament, options) {
  /** @param {Option} option */
  async function begin(option) {
    if (param(option, "round")) return openDates(tournament);
    if (!param(option, "match") && !param(option, "entrant")) return tournament.take(option);
    const subject = await pickSubject(tournament, option);
    if (subject) command(tournament, option, subject);
  }
  const rows = options.map((option) => commandRow(option, () => begin(option)));
  return h("div.rows", { key: "desk" }, rows);
}

/** @param {LiveTournament} tournament @param {Option} option @returns {Promise<Subject | undefined>} */
function pickSubject({ view }, option) {
  const distance = (/** @type {Match} */ { round }) => Math.abs(round - (view.season?.round ?? view.rounds));
  const likeliest = [...view.matches].sort(
    (one, other) => +other.live - +one.live || +!one.result - +!other.result || distance(one) - distance(other),
  );
  const subjects = param(option, "match")
    ? likeliest.map((match) => ({
        match,
        label: [0, 1].map((seat) => isolated(seatName(view, match, seat))).join(" – "),
        note: [t("app-tournament-number", { match: match.number }), stageName(match), matchNote(match)]
          .filter(Boolean)
          .join(" · "),
      }))
    : view.entrants.map(({ name, mark }, seed) => ({ seed, mark, label: name, note: null }));
  const fitting = subjects.filter((subject) => applies(option, subject));
  const search = new Search(() => sheet.redraw());
  const sheet = openSheet(
    option.label,
    (close) =>
      search.list(
        fitting,
        ({ label, note }) => `${label} ${note ?? ""}`,
        (subject) => row(subject, () => close(subject)),
      ),
    "tall",
  );
  return sheet.answer;
}
