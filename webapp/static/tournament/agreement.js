// When a season's match is played, and how its two opponents agree on another time.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { refuse } from "../ui/notice.js";
import { fieldValue, inZone, pickTime, timeOf, when } from "./times.js";
/** @import {Appointment} from "../view.js" */
/** @import {LiveTournament} from "./live.js" */
/** @import {Match, Tournament} from "./view.js" */

/** @param {Tournament} view @param {Match} match */
function appointmentOf({ season }, { number }) {
  return season?.appointments.find(({ match }) => match === number);
}

/** The match for which the viewer has a proposal to answer. @param {Tournament} view */
export function awaitingAnswer({ season, matches }) {
  const asked = season?.appointments.find((it) => it.may_agree && it.proposal && !it.proposal_is_mine);
  return asked && matches[asked.match - 1];
}

/** The part of a match's sheet about its time. @param {LiveTournament} tournament @param {Match} match */
export function matchTime(tournament, match) {
  const { view } = tournament;
  const [time, appointment] = [timeOf(view, match), appointmentOf(view, match)];
  if (!time || !view.season) return null;
  const rule = time.agreed ? t("app-tournament-time-agreed") : t("app-tournament-time-default");
  const elsewhere = inZone(time.at, view.season.zone);
  return [
    h(
      "div.appointed",
      {},
      icon(time.agreed ? "check" : "clock"),
      h(
        "span.row-text",
        {},
        h("b", {}, when(time.at.time)),
        elsewhere && h("small", {}, elsewhere),
        h("small", {}, rule),
      ),
    ),
    appointment && agreement(tournament, appointment),
  ];
}

/** @param {LiveTournament} tournament @param {Appointment} appointment */
function agreement(tournament, appointment) {
  const { match, proposal, proposal_is_mine: isMine, may_agree: mayAgree } = appointment;

  /** @param {string} action @param {number} time */
  async function send(action, time) {
    const option = tournament.view.anytime.find((option) => option.action === action);
    if (option) return tournament.send(option, { match, time: String(time) });
    refuse(t("app-tournament-called"));
    return false;
  }

  /** @param {string} label @param {string} action @param {Record<string, boolean>} look */
  function answer(label, action, look = {}) {
    const onclick = () => proposal && send(action, proposal.time);
    return button(label, null, onclick, { key: action, class: look, "data-action": action });
  }

  function propose() {
    const { opens, date, at, suggested } = appointment;
    const hint = t("app-tournament-propose-hint", { time: when(date.time) });
    const limits = { min: fieldValue(opens), max: fieldValue(date.time) };
    const value = fieldValue((suggested.at(-1) ?? at).time);
    pickTime({ title: t("app-tournament-propose"), hint, value, suggested, ...limits }, (value) =>
      send("propose_time", new Date(value).getTime() / 1000),
    );
  }

  const time = proposal ? when(proposal.time) : "";
  const told = isMine ? t("app-tournament-proposal-mine", { time }) : t("app-tournament-proposal", { time });
  const answers = isMine
    ? [answer(t("app-tournament-take-back"), "decline_time")]
    : [
        answer(t("app-tournament-decline"), "decline_time"),
        answer(t("app-tournament-accept"), "accept_time", { main: true }),
      ];
  const label = proposal || appointment.agreed ? t("app-tournament-propose-other") : t("app-tournament-propose");
  const props = { key: "propose", class: { main: !proposal && !appointment.agreed }, "data-action": "propose_time" };
  return [
    proposal && h("p.altered", { role: "status" }, icon("alert"), told),
    mayAgree
      ? [proposal && h("div.buttons", {}, answers), button(label, "clock", propose, props)]
      : h("p.muted", {}, t("app-tournament-captain-agrees")),
  ];
}
