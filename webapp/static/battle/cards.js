// The field of a battle that has no board: its slates, its units, and the working of the latest roll.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { backdrop } from "../ui/art.js";
import { slates } from "../ui/slates.js";
import { entry } from "./log.js";
import { isRuling } from "./params.js";
import { roster } from "./roster.js";
/** @import {Line, View} from "../view.js" */
/** @import {Picker} from "./roster.js" */

const FRESH_LINES = 7;
const LINES_TOGETHER = 3;

/** @param {View} view @param {Picker} [picker] */
export function cardLayout(view, picker) {
  return [slates(view.slates), roster(view, picker, true), backdrop()];
}

/**
 * The lines with sums that the prompt gives to read, or else the last few in the log while they are fresh.
 * @param {View} view
 */
export function lastRollLines({ log, prompt }) {
  if (isRuling(prompt)) return [];
  const hasSums = (/** @type {Line} */ { sums }) => sums.length > 0;
  const detail = (prompt?.detail ?? []).filter(hasSums).map((line, n) => ({ ...line, n }));
  const worked = log.slice(-FRESH_LINES).filter(hasSums);
  return detail.length ? detail : worked.filter(({ n }) => n > worked[worked.length - 1].n - LINES_TOGETHER);
}

/** @param {Line[]} worked */
export function rollDetails(worked) {
  return (
    worked.length > 0 &&
    h(
      "section.reckoning",
      { key: worked.at(-1)?.n, tabindex: 0, "aria-label": t("app-last-roll") },
      h(
        "ol",
        {},
        worked.map((line) => entry(line)),
      ),
    )
  );
}
