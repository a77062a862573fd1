// The scoreboard, and under it the public journal with its dice.

import { entry, openLog } from "../battle/log.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon, sideBadge, sideColour } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { nameTag } from "../ui/names.js";
import { bar, gauge } from "../ui/units.js";
/** @import {Room} from "../shell/room.js" */
/** @import {ScoreRow, View} from "../view.js" */

/** @param {View} view @param {Room} room @param {boolean} explainsFog */
export function scorePage({ scoreboard, log }, room, explainsFog) {
  const rows = scoreboard?.rows ?? [];
  const most = Math.max(...rows.map(({ dealt }) => dealt));
  const headings = [t("app-watch-fighter"), t("app-watch-hits"), t("app-watch-dealt"), t("app-watch-taken")];
  return [
    h(
      "table.scoreboard",
      { "aria-label": t("app-watch-scoreboard") },
      h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading)))),
      h("tbody", {}, rows.map((row, place) => scoreRow(row, place, most))),
    ),
    h("h2.label", {}, t("app-watch-journal")),
    h("ol.lines", {}, [...log].reverse().map((line) => entry(line))),
    !log.length && h("p.muted", {}, t("app-log-empty")),
    log[0]?.n > 1 && button(t("app-earlier"), null, () => openLog(room)),
    explainsFog && h("p.muted.why", {}, t("app-watch-fog")),
  ];
}

/** @param {ScoreRow} row @param {number} place @param {number} most The most that any has dealt. */
function scoreRow({ name, side, active, out, units, fallen, health, attacks, hits, dealt, taken }, place, most) {
  const losses = units > 1 && fallen > 0 ? t("app-watch-fallen", { fallen, units }) : out && t("app-watch-out");
  return h(
    "tr",
    { key: place, class: { out }, "aria-current": active, vars: { side: sideColour(side) } },
    h(
      "th",
      { scope: "row" },
      h("span.who", {}, sideBadge(side), nameTag(name)),
      health && !out && gauge("hp", health),
      losses && h("small.losses", {}, icon("skull"), losses),
    ),
    h("td", {}, h("b", {}, hits), h("small", {}, `/${attacks}`)),
    h("td.dealt", {}, h("b", {}, dealt), bar(dealt, most)),
    h("td", {}, h("b", {}, taken)),
  );
}
