// What a team match's sheet shows: whose line-up is awaited, and then who meets whom on each board.

import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { countdown } from "../ui/clock.js";
import { button } from "../ui/controls.js";
import { seatName } from "./labels.js";
import { fieldOption, openLineup } from "./lineup.js";
/** @import {Child} from "../shell/dom.js" */
/** @import {BoardView, FixtureView} from "../view.js" */
/** @import {LiveTournament} from "./live.js" */
/** @import {Match} from "./view.js" */

/**
 * @param {LiveTournament} tournament @param {Match} match @param {FixtureView} fixture
 * @param {(battles: string[], live: boolean, mine: boolean) => Child} battleRows
 */
export function fixtureParts(tournament, match, fixture, battleRows) {
  if (!fixture.boards.length) return awaited(tournament, match, fixture);
  const duels = tournament.view.teams?.match === "duels";
  return fixture.boards.map((board, index) =>
    h(
      "section.board-of-match",
      { key: index, "data-board": index },
      h("h3.label", {}, boardName(board, duels ? index + 1 : null), h("span", {}, boardNote(board))),
      h("div.facing", {}, [0, 1].map((seat) => side(board, seat, match.seats[seat]))),
      board.battles.length > 0 && battleRows(board.battles, board.live, board.mine),
    ),
  );
}

/** @param {BoardView} board @param {number | null} number */
function boardName({ decider }, number) {
  if (decider) return t("app-tournament-board-decider");
  return number ? t("app-tournament-board", { number }) : t("app-tournament-board-battle");
}

/** @param {BoardView} board */
function boardNote({ result, wins }) {
  if (result && result.how !== "played") return t(`app-tournament-how-${result.how}`);
  return wins.some(Boolean) ? wins.join(":") : "";
}

/** @param {BoardView} board @param {number} seat @param {number | null} seed */
function side({ sides, result }, seat, seed) {
  const won = seed !== null && result?.winner === seed;
  return h(
    "p",
    { class: { won, muted: result && !won } },
    sides[seat].map(isolated).join(", ") || "—",
    won && h("span.unseen", {}, t("app-tournament-winner")),
  );
}

/** @param {LiveTournament} tournament @param {Match} match @param {FixtureView} fixture */
function awaited(tournament, match, { handed_in, deadline }) {
  const option = tournament.view.teams?.lineup?.match === match.number && fieldOption(tournament);
  const state = (/** @type {number} */ seat) =>
    h(
      "li.row.term",
      {},
      icon(handed_in[seat] ? "check" : "clock"),
      t(handed_in[seat] ? "app-tournament-lineup-in" : "app-tournament-lineup-out", {
        name: isolated(seatName(tournament.view, match, seat)),
      }),
    );
  return [
    h("p.lineup-head", {}, h("b", {}, t("app-tournament-lineups")), deadline ? countdown(deadline) : null),
    h("ul.rows", {}, [0, 1].map(state)),
    option && button(option.label, null, () => openLineup(tournament), { class: { main: true } }),
  ];
}
