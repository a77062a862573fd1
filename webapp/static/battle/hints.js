// The caption under the field, which tells a player what to do next.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { withNames } from "../ui/names.js";
import { isQuestion, isRuling } from "./params.js";
/** @import {View} from "../view.js" */
/** @import {Orders} from "./orders.js" */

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
  return h(
    "p.caption",
    { class: { warning, aimed: ray?.label && !warning } },
    statuses.length > 0 && h("b", {}, statuses.join(" · ")),
    !warning && ray?.label && h("b", {}, withNames(ray.label, view)),
    statuses.length < 2 && h("span", {}, withNames(warning ?? advice(view, orders), view)),
  );
}

/** @param {View} view @param {Orders} orders */
function advice({ prompt, units, board }, { draft, picked, walk }) {
  if (draft?.param.compass) return t("app-hint-direction");
  if (draft && !draft.points.length) return t("app-hint-cell");
  if (draft) return draft.param.kind === "path" ? t("app-hint-go") : t("app-hint-confirm");
  const target = units.find((unit) => unit.id === picked && (!unit.mine || unit.tag));
  if (target && board) return [target.name, ...target.items.map((item) => item.name)].join(" · ");
  if (walk?.enabled) return walk.params[0].kind === "path" ? t("app-hint-walk") : t("app-hint-tinted");
  return prompt && !isQuestion(prompt) ? prompt.title : null;
}
