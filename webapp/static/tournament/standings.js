// A tournament's standings, as a table. A season has one for each division or group.

import { h } from "../shell/dom.js";
import { language, t } from "../shell/words.js";
import { openLink } from "../telegram/bridge.js";
import { button } from "../ui/controls.js";
import { nameTag } from "../ui/names.js";
import { openEntrant } from "./matches.js";
import { lateEntry, seasonsButton } from "./season.js";
/** @import {TableView} from "../view.js" */
/** @import {Search} from "./search.js" */
/** @import {LiveTournament} from "./live.js" */
/** @import {Standing} from "./view.js" */

/** @param {LiveTournament} tournament @param {Search} search */
export function standingsTable(tournament, search) {
  const { id, standings, entrants, format, status, season } = tournament.view;
  const columns = tournament.knockout ? ["score"] : ["points", "record", "tiebreak"];
  const { format: figure } = new Intl.NumberFormat(language());

  /** @param {Standing} standing @param {TableView} [table] */
  function line({ seed, place, points, wins, draws, losses, tiebreak, gone, out, remark, medal }, table) {
    const { name, mine } = entrants[seed];
    const inLeague = [figure(points), `${wins}–${draws}–${losses}`, figure(tiebreak)];
    // A season's medals come from its play-off, where points play no part.
    const figures = tournament.knockout ? [`${wins}–${losses}`] : season && !table ? [] : inLeague;
    const placed = !tournament.knockout || out || status === "over";
    return h(
      "button.row.placing",
      { key: seed, class: { mine, gone }, onclick: () => openEntrant(tournament, seed) },
      h("small", medal ? { "data-medal": medal } : {}, placed && place),
      h(
        "div.placed",
        {},
        medal && h("i.unseen", {}, t(`app-tournament-medal-${medal}`)),
        nameTag(name),
        remark && h("small", {}, t(`app-tournament-remark-${remark}`)),
      ),
      !placed && h("small.ready", {}, t("app-tournament-still-in")),
      table && moveOf(table, seed, format),
      figures.map((text, index) =>
        h("span", {}, h("i.unseen", {}, t(`app-tournament-column-${columns[index]}`)), text),
      ),
    );
  }

  const heads = () => columns.map((column) => h("span", { "aria-hidden": true }, t(`app-tournament-column-${column}`)));

  /** @param {string} name @param {Standing[]} rows @param {TableView} [table] */
  function block(name, rows, table) {
    const found = rows.filter(({ seed }) => search.finds(entrants[seed].name));
    const lines = found.map((standing) => line(standing, table));
    const heading = h("div.placing.heads", { key: `above ${name}` }, h("h2", {}, name), table && heads());
    return found.length ? [heading, h("div.rows", { key: name }, lines)] : [];
  }

  /** @param {TableView[]} tables */
  function seasonTables(tables) {
    const medallists = format === "groups" ? standings.filter(({ medal }) => medal) : [];
    const blocks = [
      ...block(t("app-tournament-playoff"), medallists),
      ...tables.flatMap((table) => block(table.name, table.standings, table)),
    ];
    const moves = `${t(`app-tournament-moves-${format}`)} ${t("app-tournament-moves-level")}`;
    return [
      lateEntry(tournament),
      search.frame(entrants.length, blocks.length > 0 && blocks),
      tables.some(({ up, down }) => up.length || down.length) && h("small.muted", { key: "moves" }, moves),
    ];
  }

  const heading = h("div.placing.heads", {}, heads());
  const csv = () => openLink(`${document.documentElement.dataset.bot}?start=c-${id}`);
  return [
    season
      ? seasonTables(season.tables)
      : search.list(standings, ({ seed }) => entrants[seed].name, (standing) => line(standing), heading),
    !tournament.knockout && h("small.muted", {}, t(`app-tournament-ties-${season ? "robin" : format}`)),
    button(t("app-tournament-csv"), "share", csv),
    seasonsButton(tournament),
  ];
}

/** @param {TableView} table @param {number} seed @param {string} format */
function moveOf({ up, down }, seed, format) {
  const rise = format === "groups" ? "through" : "up";
  const move = up.includes(seed) ? rise : down.includes(seed) ? "down" : null;
  return move && h(`i.move.${move}`, { role: "img", "aria-label": t(`app-tournament-move-${move}`) });
}
