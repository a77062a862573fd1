// The rows of a profile's lists: a battle, a title, and a record with a kit or against an opponent.

import { VERDICT_ICONS } from "../screens/result.js";
import { h } from "../shell/dom.js";
import { isolated, language, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { nameTag } from "../ui/names.js";
/** @import {Child} from "../shell/dom.js" */
/** @import {KitRecord, OpponentRecord, PastBattle, Tally, TitleWon} from "../view.js" */

const COLUMNS = /** @type {const} */ (["wins", "draws", "losses"]);
const ICONS = { ...VERDICT_ICONS, gm: "take", replaced: "flag" };

/** The year is left out if it is this one. @param {number | null} time */
export function day(time) {
  if (time === null) return t("app-profile-undated");
  const date = new Date(time * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language(), { day: "numeric", month: "short", year });
}

/** @param {(string | null | false)[]} parts */
export function dotted(...parts) {
  return parts.flatMap((part) => (part ? isolated(part) : [])).join(" · ");
}

/** Names the columns of the records below it. @param {string} title */
export function heads(title) {
  const names = COLUMNS.map((column) => h("span", {}, t(`app-profile-head-${column}`)));
  return h("div.record.record-heads", { "aria-hidden": true }, h("span", {}, title), names);
}

/** A name, three figures, and a bar of their shares. @param {Child} name @param {string | null} note @param {Tally} tally */
export function record(name, note, tally) {
  return h(
    "div.record",
    {},
    h("span.row-text", {}, h("b", {}, name), note && h("small", {}, note)),
    h("span.unseen", {}, t("app-profile-record", tally)),
    COLUMNS.map((column) => h(`b.${column}`, { "aria-hidden": true }, tally[column])),
    h(
      "span.shares",
      {},
      COLUMNS.map((column) => tally[column] > 0 && h(`i.${column}`, { vars: { share: tally[column] } })),
    ),
  );
}

/** @param {KitRecord} row */
export function kitRecord({ kit, rules_name, against, record: tally }) {
  return record(nameTag(kit), dotted(rules_name, against === "computer" && t("app-profile-with-computer")), tally);
}

/** @param {OpponentRecord} row */
export function opponentRecord({ name, kind, record: tally }) {
  const note = kind === "stranger" || kind === "forgotten" ? t(`app-profile-opponent-${kind}`) : null;
  return record(nameTag(name), note, tally);
}

/** @param {PastBattle} battle @param {(id: string) => void} open */
export function pastBattle(battle, open) {
  const { id, verdict, against, allies, opponents, kept } = battle;
  const counts = !battle.void && against !== "lesson";
  const outcome = battle.void
    ? t("app-profile-void")
    : against === "lesson"
      ? t("app-profile-lesson")
      : t(verdict === "gm" || verdict === "replaced" ? `app-profile-part-${verdict}` : `app-verdict-${verdict}`);
  const names = (/** @type {string[]} */ people) => people.map(isolated).join(", ");
  return h(
    kept ? "button.ticket.past" : "div.ticket.past",
    { class: { won: counts && verdict === "won" }, "data-battle": id, ...(kept && { onclick: () => open(id) }) },
    h("span.medal", {}, icon(counts ? ICONS[verdict] : battle.void ? "close" : "book")),
    h(
      "span.row-text",
      {},
      h("span.past-head", {}, h("b", {}, outcome), h("small", {}, day(battle.ended_at))),
      opponents.length > 0 && h("span", {}, names(opponents)),
      allies.length > 0 && h("small", {}, t("app-profile-allies", { names: names(allies) })),
      h("small", {}, dotted(battle.title, battle.kit)),
      !kept && h("small", {}, t("app-profile-no-replay")),
    ),
    kept && icon("next"),
  );
}

/** @param {TitleWon} title @param {(id: string) => void} open */
export function titleWon(title, open) {
  const { tournament, name, division, team, group, shared, entrants } = title;
  return h(
    "button.ticket.past.won",
    { onclick: () => open(tournament) },
    h("span.medal", {}, icon("crown")),
    h(
      "span.row-text",
      {},
      h("b", {}, dotted(name, division)),
      team && h("span", {}, t("app-profile-team", { team: isolated(team) })),
      h("small", {}, dotted(group, day(title.won_at))),
      h("small", {}, dotted(t("app-profile-entrants", { entrants }), shared && t("app-profile-shared"))),
    ),
    icon("next"),
  );
}
