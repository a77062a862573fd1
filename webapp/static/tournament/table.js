// A tournament's standings, as a table.

import { h } from "../shell/dom.js";
import { language, t } from "../shell/words.js";
import { openLink } from "../telegram/bridge.js";
import { button } from "../ui/controls.js";
import { openEntrant } from "./matches.js";
/** @import {Finder} from "./search.js" */
/** @import {Cup} from "./cup.js" */
/** @import {Standing} from "./view.js" */

/** @param {Cup} cup @param {Finder} finder */
export function table(cup, finder) {
  const { id, standings, entrants, format, status } = cup.view;
  const columns = cup.knockout ? ["score"] : ["points", "record", "tiebreak"];
  const { format: figure } = new Intl.NumberFormat(language());

  /** @param {Standing} standing */
  function line({ seed, place, points, wins, draws, losses, tiebreak, gone, out, remark, medal }) {
    const { name, mine } = entrants[seed];
    const figures = cup.knockout
      ? [`${wins}–${losses}`]
      : [figure(points), `${wins}–${draws}–${losses}`, figure(tiebreak)];
    const placed = !cup.knockout || out || status === "over";
    return h(
      "button.row.placing",
      { key: seed, class: { mine, gone }, onclick: () => openEntrant(cup, seed) },
      h("small", medal ? { "data-medal": medal } : {}, placed && place),
      h(
        "div.placed",
        {},
        medal && h("i.unseen", {}, t(`app-cup-medal-${medal}`)),
        h("bdi", {}, name),
        remark && h("small", {}, t(`app-cup-remark-${remark}`)),
      ),
      !placed && h("small.ready", {}, t("app-cup-still-in")),
      figures.map((text, index) =>
        h("span", {}, h("i.unseen", {}, t(`app-cup-column-${columns[index]}`)), text),
      ),
    );
  }

  const heads = columns.map((column) => h("span", {}, t(`app-cup-column-${column}`)));
  const heading = h("div.placing.heads", { "aria-hidden": true }, heads);
  const csv = () => openLink(`${document.documentElement.dataset.bot}?start=c-${id}`);
  return [
    finder.list(standings, ({ seed }) => entrants[seed].name, line, heading),
    !cup.knockout && h("small.muted", {}, t(`app-cup-ties-${format}`)),
    button(t("app-cup-csv"), "share", csv),
  ];
}
