// The sheet with the best of those who have played strangers.

import { call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { nameTag } from "../ui/names.js";
import { openSheet } from "../ui/sheet.js";
/** @import {LadderRow, SearchOffer, StrangersLadder} from "../view.js" */

/** @param {string} ruleset @param {SearchOffer[]} rulesets */
export async function openLadder(ruleset, rulesets) {
  /** @type {StrangersLadder} */
  const { rows, players } = await call(`queue/ladder?ruleset=${ruleset}`);
  const name = rulesets.find(({ value }) => value === ruleset)?.label ?? "";
  openSheet(t("app-queue-ladder"), () => [
    h("p.muted", {}, players ? t("app-queue-ladder-about", { name, players }) : t("app-queue-ladder-empty", { name })),
    players > 0 && h("ol.rungs", {}, rows.map(rung)),
  ]);
}

/** @param {LadderRow} row */
function rung({ place, name, rating, wins, draws, losses, mine }) {
  return h(
    "li.rung",
    { class: { mine } },
    h("b", {}, place),
    h("span.row-text", {}, nameTag(name), h("small", {}, `+${wins} =${draws} −${losses}`)),
    h("b", {}, rating),
  );
}
