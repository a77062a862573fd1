// The caption under the field, which tells a player what to do next.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { withNames } from "../ui/names.js";
import { isCarried, isQuestion, isRuling } from "./params.js";
import { markersOn, usesOf } from "./surroundings.js";
/** @import {View} from "../view.js" */
/** @import {Orders} from "./orders.js" */

/** The letters that fit on the caption's two lines, on the narrowest phone. */
const MOST_LETTERS = 76;

/** @param {View} view */
export function deskCaption({ prompt, board }) {
  return h(
    "p.caption",
    {},
    h(
      "span",
      {},
      isRuling(prompt) ? t("app-hint-amend") : board ? t("app-hint-desk") : t("app-hint-desk-cards"),
    ),
  );
}

/**
 * The line under the field: the player's own condition, and what to do next.
 * @param {View} view
 * @param {Orders} orders
 */
export function caption(view, orders) {
  const { draft } = orders;
  const warning = draft?.preview?.warning;
  const ray = draft?.preview?.rays.at(-1) ?? view.rays.at(-1);
  const statuses = (!ray?.label && view.board && !draft && orders.hero(view.units)?.statuses) || [];
  const goal = draft?.param.kind === "path" ? markersOn(view, draft.points.at(-1)).map(({ label }) => label) : [];
  return h(
    "p.caption",
    { class: { warning, aimed: ray?.label && !warning } },
    statuses.length > 0 && h("b", {}, fitting(statuses)),
    !warning && goal.length > 0 && h("b", {}, fitting(goal)),
    !warning && ray?.label && h("b", {}, withNames(ray.label, view)),
    statuses.length < 2 && h("span", {}, withNames(warning ?? advice(view, orders), view)),
  );
}

/** As many as there is room for, and the number of the rest. @param {string[]} texts */
function fitting(texts) {
  const shown = texts.filter((_, place) => !place || texts.slice(0, place + 1).join(" · ").length <= MOST_LETTERS);
  return [...shown, ...(shown.length < texts.length ? [`+${texts.length - shown.length}`] : [])].join(" · ");
}

/** @param {View} view @param {Orders} orders */
function advice(view, orders) {
  const [{ prompt, units, board }, { draft, picked, walk }] = [view, orders];
  const here = orders.hero(units)?.cell ?? undefined;
  if (draft?.param.compass) return t("app-hint-direction");
  if (draft && !draft.points.length) return draft.param.kind === "unit" ? t("app-hint-unit") : t("app-hint-cell");
  if (draft && isCarried(draft.option)) return t("app-hint-use");
  const isBare = !markersOn(view, draft?.points.at(-1)).length;
  if (draft) return draft.param.kind === "path" && isBare ? t("app-hint-go") : t("app-hint-confirm");
  const target = units.find((unit) => unit.id === picked && (!unit.mine || unit.tag));
  if (target && board) return [target.name, ...target.items.map((item) => item.name)].join(" · ");
  if (usesOf(view, here, here).some(({ option }) => option.enabled)) return t("app-hint-underfoot");
  if (walk?.enabled) return walk.params[0].kind === "path" ? t("app-hint-walk") : t("app-hint-tinted");
  return prompt && !isQuestion(prompt) ? prompt.title : null;
}
