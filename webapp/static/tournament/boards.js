// The battles on a match's sheet. For teams: whose line-up is awaited, and then who meets whom on each board.

import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { countdown } from "../ui/clock.js";
import { row } from "../ui/controls.js";
import { seatName } from "./labels.js";
/** @import {BoardView, FixtureView} from "../view.js" */
/** @import {LiveTournament} from "./live.js" */
/** @import {Match} from "./view.js" */

/** @param {LiveTournament} tournament @param {Pick<BoardView, "battles" | "live" | "mine">} contest */
export function battleRows(tournament, { battles, live, mine }) {
  const rows = battles.map((id, index) => {
    const doing = !live || id !== battles.at(-1) ? "replay" : mine ? "play" : "watch";
    const parts = {
      lead: icon(doing === "replay" ? "resume" : "aimed_shot"),
      label: t(`app-tournament-battle-${doing}`),
      note: battles.length > 1 ? t("app-tournament-game", { number: index + 1 }) : null,
      trail: icon("next"),
    };
    return row(parts, () => tournament.go(id), { key: id });
  });
  return rows.length > 0 && h("div.rows", {}, rows);
}

/** @param {LiveTournament} tournament @param {Match} match @param {FixtureView} fixture */
export function fixtureParts(tournament, match, fixture) {
  if (!fixture.boards.length) return awaited(tournament, match, fixture);
  const duels = tournament.view.teams?.match === "duels";
  return fixture.boards.map((board, index) =>
    h(
      "section.board-of-match",
      { key: index, "data-board": index },
      h("h3.label", {}, boardName(board, duels ? index + 1 : null), h("span", {}, boardNote(board))),
      h("div.facing", {}, [0, 1].map((seat) => side(board, seat, match.seats[seat]))),
      battleRows(tournament, board),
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
  ];
}
