// The words for a match's stage, its state and its seats.

import { t } from "../shell/words.js";
/** @import {Match, Tournament} from "./view.js" */

/** @param {Match} match */
export function stageName({ part, round }) {
  return ["main", "losers"].includes(part) ? t("app-tournament-round", { round }) : t(`app-tournament-part-${part}`);
}

/** @param {Match} match */
export function matchNote({ live, result, annulled }) {
  if (live) return t("app-tournament-live");
  if (annulled) return t("app-tournament-annulled");
  return result && !["played", "bye"].includes(result.how) ? t(`app-tournament-how-${result.how}`) : "";
}

/** Who has a seat, or else who will. @param {Tournament} view @param {Match} match @param {number} seat */
export function seatName({ entrants, matches }, { seats, sources }, seat) {
  const [seed, source] = [seats[seat], sources[seat]];
  if (seed !== null) return entrants[seed].name;
  if (!source || matches[source[0] - 1].result) return seats[1 - seat] === null ? "—" : t("app-tournament-bye");
  return t(`app-tournament-${source[1]}-of`, { match: source[0] });
}
