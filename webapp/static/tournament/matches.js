// A match's card, and the sheets that a tap on a match or an entrant opens.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { nameTag } from "../ui/names.js";
import { openSheet } from "../ui/sheet.js";
import { matchTime } from "./agreement.js";
import { battleRows, fixtureParts } from "./boards.js";
import { commandsFor } from "./desk.js";
import { matchNote, seatName, stageName } from "./labels.js";
import { lineupButton } from "./lineup.js";
import { timeOf, when } from "./times.js";
import { memberTags } from "./teams.js";
/** @import {LiveTournament} from "./live.js" */
/** @import {Match, Tournament} from "./view.js" */

/** @param {Tournament} view @param {Match} match @param {(() => void) | null} onclick */
function matchCard(view, match, onclick, note = matchNote(match) || ownTime(view, match)) {
  const { number, seats, result, wins, live } = match;
  const scored = wins.some(Boolean) && (!result || ["played", "draw"].includes(result.how));

  /** @param {number | null} seed @param {number} seat */
  function contender(seed, seat) {
    const won = seed !== null && seed === result?.winner;
    const gone = seed !== null && view.entrants[seed].gone;
    return h(
      "span.contender",
      { class: { won, gone, muted: seed === null || (result && !won) } },
      seed !== null && h("small", {}, seed + 1),
      nameTag(seatName(view, match, seat)),
      won && h("span.unseen", {}, t("app-tournament-winner")),
      scored ? h("b", {}, wins[seat]) : won && icon("check"),
    );
  }

  const mine = seats.some((seed) => seed !== null && view.entrants[seed].mine);
  return h(
    onclick ? "button.match" : "div.match",
    { key: number, class: { live, mine }, "data-match": number, ...(onclick && { onclick }) },
    h("small.match-head", {}, t("app-tournament-number", { match: number }), h("span", {}, note)),
    seats.map(contender),
  );
}

/** Of a season's match that waits for another time than its round's. @param {Tournament} view @param {Match} match */
function ownTime(view, match) {
  const time = timeOf(view, match);
  return time?.isOwn ? when(time.at.time) : "";
}

/** @param {LiveTournament} tournament @param {Match} match */
export function matchButton(tournament, match) {
  return matchCard(tournament.view, match, () => openMatch(tournament, match));
}

/** @param {LiveTournament} tournament @param {Match} tapped */
export function openMatch(tournament, tapped) {
  openSheet(`${t("app-tournament-match", { match: tapped.number })} · ${stageName(tapped)}`, (close) => {
    // A correction can take the deciding final away.
    const match = tournament.view.matches[tapped.number - 1];
    if (!match) return h("p.muted", {}, t("app-tournament-no-battles"));
    const battles = battleRows(tournament, { ...match, mine: match.seats.includes(tournament.me) });
    const time = matchTime(tournament, match);
    return [
      matchCard(tournament.view, match, null),
      time,
      match.fixture
        ? fixtureParts(tournament, match, match.fixture)
        : battles || (!time && h("p.muted", {}, t("app-tournament-no-battles"))),
      lineupButton(tournament, match.number),
      commandsFor(tournament, { match }, close),
    ];
  });
}

/** @param {LiveTournament} tournament @param {number} seed */
export function openEntrant(tournament, seed) {
  const { name, mark } = tournament.view.entrants[seed];
  openSheet(name, (close) => {
    const own = tournament.view.matches.filter(({ seats }) => seats.includes(seed));
    own.sort((one, other) => one.round - other.round);
    const team = tournament.view.teams?.teams.find((team) => team.seed === seed);
    return [
      team && memberTags(team.members),
      h(
        "div.matches",
        {},
        own.map((match) =>
          matchCard(tournament.view, match, () => openMatch(tournament, match), stageName(match)),
        ),
      ),
      commandsFor(tournament, { seed, mark }, close),
    ];
  });
}
