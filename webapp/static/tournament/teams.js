// The teams of a tournament: the viewer's own with what they can do about it, the others, and those with none.

import { openInvitation } from "../screens/invitation.js";
import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button, roundButton } from "../ui/controls.js";
import { nameTag } from "../ui/names.js";
import { attempt } from "../ui/notice.js";
import { choicesOf } from "../ui/questions.js";
import { lineupSummary } from "./lineup.js";
/** @import {Child} from "../shell/dom.js" */
/** @import {TeammateView, TeamsView, TeamView} from "../view.js" */
/** @import {LiveTournament} from "./live.js" */

/** @param {string} title @param {string | number} [aside] */
function label(title, aside) {
  return h("h2.label", { key: title }, title, aside !== undefined && h("span", {}, aside));
}

/** @param {TeammateView[]} people */
export function memberTags(people) {
  return h(
    "ul.tags.members",
    {},
    people.map(({ id, name, mine, captain }) =>
      h(
        "li.tag",
        { key: id, class: { you: mine } },
        captain && [icon("crown"), h("span.unseen", {}, t("app-tournament-team-captain"))],
        nameTag(name),
      ),
    ),
  );
}

/**
 * The option, if the viewer can take it for this team or person.
 * @param {TeamsView} teams @param {string} action @param {number} id
 */
function optionFor({ options }, action, id) {
  const option = options.find((option) => option.action === action);
  return option && choicesOf(option.params[0]).some(({ value }) => value === String(id)) ? option : undefined;
}

/** @param {TeamsView} teams @param {TeamView} team @param {...Child} more */
function teamCard({ size }, { id, name, members, mine }, ...more) {
  const short = members.length < size;
  const count = short
    ? `${members.length} / ${size}`
    : members.length > size
      ? `${size} + ${members.length - size}`
      : size;
  return h(
    "section.team",
    { key: id, class: { mine }, "data-team": id },
    h("h3", {}, nameTag(name), h("small", { class: { short } }, count)),
    memberTags(members),
    more,
  );
}

/** @param {LiveTournament} tournament @param {TeamsView} teams @param {TeamView} team */
function ownTeam(tournament, teams, team) {
  const share = () => attempt(() => openInvitation(`tournaments/${tournament.view.id}/team`, null));
  return teamCard(
    teams,
    team,
    teams.advice && h("p.muted", {}, teams.advice),
    teams.unattached.filter(({ asks }) => asks).map((person) => request(tournament, teams, person)),
    teams.lineup && lineupSummary(tournament, teams, teams.lineup),
    h(
      "div.team-actions",
      {},
      teams.invitation && button(t("app-tournament-team-link"), null, share, { key: "link" }),
      ["invite", "rename", "pass", "drop"].map((name) => tournament.control(`team_${name}`, {})),
      ["leave", "withdraw"].map((name) => tournament.control(`team_${name}`, { wary: true })),
    ),
  );
}

/** @param {LiveTournament} tournament @param {TeamsView} teams @param {TeammateView} person */
function request(tournament, teams, { id, name }) {
  /** @param {string} action @param {string} text @param {string} art */
  function answer(action, text, art) {
    const option = optionFor(teams, action, id);
    const send = () => option && tournament.send(option, { member: String(id) });
    return option && roundButton(text, art, send, { "data-answer": action });
  }
  return h(
    "div.request",
    { key: id },
    h("span", {}, t("app-tournament-team-asks", { name: isolated(name) })),
    answer("team_drop", t("app-tournament-team-decline"), "close"),
    answer("team_invite", t("app-tournament-team-accept"), "check"),
  );
}

/** @param {LiveTournament} tournament @param {TeamsView} teams @param {TeamView} team */
function otherTeam(tournament, teams, team) {
  const option = optionFor(teams, "team_ask", team.id);
  if (!option) return teamCard(teams, team);
  if (team.asked) return teamCard(teams, team, h("p.muted", {}, t("app-tournament-team-asked")));
  const text = team.invites_me ? t("app-tournament-team-invites") : t("app-tournament-team-ask");
  const send = () => tournament.send(option, { team: String(team.id) });
  return teamCard(teams, team, button(text, null, send, { class: { main: team.invites_me }, "data-ask": "" }));
}

/** @param {LiveTournament} tournament @param {TeamsView} teams */
export function teamsPage(tournament, teams) {
  const own = teams.teams.find(({ mine }) => mine);
  const others = teams.teams.filter(({ mine }) => !mine).sort((one, other) => +other.invites_me - +one.invites_me);
  return [
    own && [label(t("app-tournament-team-yours")), ownTeam(tournament, teams, own)],
    !own && teams.advice && h("p.muted", { key: "alone" }, teams.advice),
    tournament.control("team_found", {}),
    (others.length > 0 || !own) &&
      label(own ? t("app-tournament-team-others") : t("app-tournament-tab-teams"), others.length),
    others.map((team) => otherTeam(tournament, teams, team)),
    !teams.teams.length && h("p.muted", { key: "none" }, t("app-tournament-team-none")),
    teams.unattached.length > 0 && [
      label(t("app-tournament-team-unattached"), teams.unattached.length),
      memberTags(teams.unattached),
    ],
  ];
}
