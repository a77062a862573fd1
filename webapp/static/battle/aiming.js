// What an option would do to the foe who has been tapped, or to any of those whom it could be aimed at.

import { isolated, t } from "../shell/words.js";
import { workable } from "../ui/answers.js";
import { percent } from "../ui/dice.js";
import { choicesOf } from "../ui/questions.js";
/** @import {Choice, Option, View} from "../view.js" */

/**
 * @typedef {object} Aim
 * @property {string | null} name Of the foe whom a tap on its key would attack, if that needs saying.
 * @property {string | null} odds
 * @property {string | null} damage
 * @property {string | null} reason Why it cannot be taken.
 */

/** @param {Option} option @param {View} view @param {string | null} picked @returns {Aim} */
export function aimOf(option, { units }, picked) {
  const foes = units.filter(({ friendly, mine, out }) => !(friendly || mine || out));
  const isFoe = (/** @type {Choice} */ { value }) => foes.some(({ id }) => id === value);
  const param = option.params.find((param) => param.kind === "unit" && choicesOf(param).some(isFoe));
  const plain = { name: null, odds: percent(option.odds), damage: option.damage ?? null, reason: option.reason };
  if (!param || option.reason) return plain;
  const all = choicesOf(workable(option, param, {}), units);
  const tapped = foes.find(({ id }) => id === picked);
  const targets = tapped ? all.filter(({ value }) => value === picked) : all;
  if (tapped && !targets.length)
    return { ...plain, odds: null, reason: t("app-not-that-foe", { name: isolated(tapped.name) }) };
  const odds = targets.flatMap(({ odds }) => odds ?? option.odds ?? []).sort((one, other) => one - other);
  const damage = targets.flatMap(({ damage }) => damage?.split("–").map(Number) ?? []);
  return {
    name: tapped?.name ?? (targets.length === 1 && foes.length > 1 ? targets[0].label : null),
    odds: option.odds === null ? null : span(percent(odds[0]), percent(odds.at(-1))),
    damage: damage.length ? span(`${Math.min(...damage)}`, `${Math.max(...damage)}`) : plain.damage,
    reason: null,
  };
}

/** The question that one of the option's targets needs and the others do not. @param {Option} option @param {Record<string, unknown>} args */
export function questionOfTarget({ params }, args) {
  const units = params.filter(({ kind }) => kind === "unit");
  const chosen = units.flatMap((param) => choicesOf(param).filter(({ value }) => value === args[param.name]));
  return chosen.find(({ confirm }) => confirm)?.confirm ?? null;
}

/** @param {string | null} least @param {string | null} most */
function span(least, most) {
  return least === most ? most : `${least?.replace("%", "")}–${most}`;
}
