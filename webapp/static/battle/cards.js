// The field of a battle that has no board: its slates, its units, and the working of the latest roll.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { slates } from "../ui/slates.js";
import { entry } from "./log.js";
import { roster } from "./roster.js";
/** @import {Line, View} from "../view.js" */
/** @import {Picker} from "./roster.js" */

/** @param {View} view @param {Picker} [picker] */
export function cardTable(view, picker) {
  return [slates(view.slates), roster(view, picker, true)];
}

/**
 * The lines with sums that came last, as far back as they run with no more than a line between them.
 * @param {Line[]} log
 */
export function lastWorked(log) {
  const worked = log.filter(({ sums }) => sums.length);
  const last = worked.at(-1);
  return last ? worked.filter(({ n }) => n >= last.n - 2) : [];
}

/** @param {Line[]} worked */
export function reckoning(worked) {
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
