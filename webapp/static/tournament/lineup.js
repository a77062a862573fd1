// A team's secret line-up: how it stands, and the sheet on which its captain orders it.

import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { countdown } from "../ui/clock.js";
import { button, roundButton } from "../ui/controls.js";
import { nameTag } from "../ui/names.js";
import { toast } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
/** @import {Child} from "../shell/dom.js" */
/** @import {LineupView, TeamsView} from "../view.js" */
/** @import {LiveTournament} from "./live.js" */

/** The option to hand one in, for a captain who has a choice. @param {LiveTournament} tournament */
export function fieldOption({ view }) {
  return view.teams?.options.find(({ action }) => action === "team_field");
}

/** @param {LiveTournament} tournament @param {LineupView} lineup */
function heading({ view, me }, { match: number, deadline }) {
  const match = view.matches.find((match) => match.number === number);
  const rival = match?.seats.find((seed) => seed !== me);
  const text =
    typeof rival === "number"
      ? t("app-tournament-lineup-against", { name: isolated(view.entrants[rival].name) })
      : t("app-tournament-lineup-next");
  return h("p.lineup-head", {}, h("b", {}, text), deadline ? countdown(deadline) : null);
}

/** @param {TeamsView} teams @param {number[]} order @param {(place: number) => Child} [controls] */
function places({ teams, size }, order, controls) {
  const members = teams.find(({ mine }) => mine)?.members ?? [];
  return h(
    "ol.lineup",
    {},
    order.map((id, place) =>
      h(
        "li",
        { key: id, class: { benched: place >= size }, "data-member": id },
        h("small", {}, place < size ? place + 1 : t("app-tournament-lineup-reserve")),
        nameTag(members.find((member) => member.id === id)?.name ?? ""),
        controls?.(place),
      ),
    ),
  );
}

/** @param {LiveTournament} tournament @param {TeamsView} teams @param {LineupView} lineup */
export function lineupSummary(tournament, teams, lineup) {
  const { order, urgent, handed_in } = lineup;
  const option = fieldOption(tournament);
  const props = { class: { main: urgent && !handed_in }, "data-action": "team_field" };
  return [
    heading(tournament, lineup),
    places(teams, order),
    h("p.muted", {}, handed_in ? t("app-tournament-lineup-handed-in") : t("app-tournament-lineup-standing")),
    option && button(option.label, null, () => openLineup(tournament), props),
  ];
}

/**
 * For a captain, on the sheet of the match that their line-up is for.
 * @param {LiveTournament} tournament @param {number} match
 */
export function lineupButton(tournament, match) {
  const [option, lineup] = [fieldOption(tournament), tournament.view.teams?.lineup];
  if (!option || lineup?.match !== match) return null;
  const props = { class: { main: lineup.urgent }, "data-action": "team_field" };
  return button(option.label, null, () => openLineup(tournament), props);
}

/** @param {LiveTournament} tournament */
export function openLineup(tournament) {
  const [option, opened] = [fieldOption(tournament), tournament.view.teams?.lineup];
  if (!option || !opened) return;
  let order = [...opened.order];

  /** @param {number} place @param {number} step */
  function move(place, step) {
    const id = order[place];
    if (order[place + step] === undefined) return;
    [order[place], order[place + step]] = [order[place + step], id];
    sheet.redraw();
    const again = sheet.element.querySelector(`[data-member="${id}"] [data-step="${step}"]`);
    /** @type {HTMLElement | null} */ (again)?.focus();
  }

  /** @param {number} place */
  const arrows = (place) =>
    [-1, 1].map((step) =>
      roundButton(
        step < 0 ? t("app-tournament-lineup-up") : t("app-tournament-lineup-down"),
        "next",
        () => move(place, step),
        { "data-step": step, "aria-disabled": order[place + step] === undefined },
      ),
    );

  async function handIn() {
    if (!option || !(await tournament.send(option, { order: order.join(" "), match: opened?.match }))) return;
    sheet.close();
    toast(t("app-tournament-lineup-sent"));
  }

  const sheet = openSheet(option.label, () => {
    const { teams } = tournament.view;
    if (!teams?.lineup || (opened.match !== null && teams.lineup.match !== opened.match))
      return h("p.muted", {}, t("app-tournament-lineup-closed"));
    // Members may come and go while it is open.
    const present = teams.lineup.order;
    order = [...new Set([...order, ...present])].filter((id) => present.includes(id));
    return [
      heading(tournament, teams.lineup),
      places(teams, order, arrows),
      h("p.muted.secret", {}, icon("lock"), t(`app-tournament-lineup-hint-${teams.match}`)),
      button(t("app-tournament-lineup-hand-in"), "check", handIn, { class: { main: true }, "data-hand-in": "" }),
    ];
  });
}
