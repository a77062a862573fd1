// A tournament's standings, as a table.

import { h } from "../shell/dom.js";
import { language, t } from "../shell/words.js";
import { openLink } from "../telegram/bridge.js";
import { button } from "../ui/controls.js";
import { nameTag } from "../ui/names.js";
import { openEntrant } from "./matches.js";
/** @import {Search} from "./search.js" */
/** @import {LiveTournament} from "./live.js" */
/** @import {Standing} from "./view.js" */

/** @param {LiveTournament} tournament @param {Search} search */
export function standingsTable(tournament, search) {
  const { id, standings, entrants, format, status } = tournament.view;
  const columns = tournament.knockout ? ["score"] : ["points", "record", "tiebreak"];
  const { format: figure } = new Intl.NumberFormat(language());

  /** @param {Standing} standing */
  function line({ seed, place, points, wins, draws, losses, tiebreak, gone, out, remark, medal }) {
    const { name, mine } = entrants[seed];
    const figures = tournament.knockout
      ? [`${wins}–${losses}`]
      : [figure(points), `${wins}–${draws}–${losses}`, figure(tiebreak)];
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
      figures.map((text, index) =>
        h("span", {}, h("i.unseen", {}, t(`app-tournament-column-${columns[index]}`)), text),
      ),
    );
  }

  const heads = columns.map((column) => h("span", {}, t(`app-tournament-column-${column}`)));
  const heading = h("div.placing.heads", { "aria-hidden": true }, heads);
  const csv = () => openLink(`${document.documentElement.dataset.bot}?start=c-${id}`);
  return [
    search.list(standings, ({ seed }) => entrants[seed].name, line, heading),
    !tournament.knockout && h("small.muted", {}, t(`app-tournament-ties-${format}`)),
    button(t("app-tournament-csv"), "share", csv),
  ];
}
