// A tournament's lobby, and what stays of it once it has begun: its officials, its terms and its audit.

import { takeLesson } from "../battle/lesson.js";
import { openInvitation } from "../screens/invitation.js";
import { h } from "../shell/dom.js";
import { isolated, language, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button, row } from "../ui/controls.js";
import { nameTag } from "../ui/names.js";
import { attempt } from "../ui/notice.js";
import { choicesOf } from "../ui/questions.js";
import { commands } from "./desk.js";
import { seasonsButton } from "./season.js";
import { pickDate } from "./times.js";
import { teamsPage } from "./teams.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {Option} from "../view.js" */
/** @import {LiveTournament} from "./live.js" */
/** @import {Tournament} from "./view.js" */

/** In the phone's own time zone. @param {number} time */
export function moment(time) {
  const parts = /** @type {const} */ ({ day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });
  return new Date(time * 1000).toLocaleString(language(), parts);
}

/** @param {string} art @param {string} text */
export function notice(art, text) {
  return h("p.altered", { key: art }, icon(art), text);
}

/** @param {string} title @param {string | null} aside */
function label(title, aside = null) {
  return h("h2.label", { key: title }, title, aside && h("span", {}, aside));
}

/** @param {string} key @param {string[]} texts */
function lines(key, texts) {
  return h(
    "ul.rows",
    { key },
    texts.map((text) => h("li.row.term", {}, text)),
  );
}

/** @param {Tournament} view */
function officials({ organiser, judges }) {
  return [
    h("p.master", {}, icon("crown"), t("app-tournament-organiser", { name: isolated(organiser) })),
    judges.length > 0 &&
      h("p.master", {}, icon("take"), t("app-tournament-judges", { names: judges.map(isolated).join(", ") })),
  ];
}

/** @param {Tournament} view */
export function audit({ audit, overrides }) {
  const share = overrides > audit.length ? t("app-tournament-latest", { count: audit.length, overrides }) : null;
  return overrides > 0 && [label(t("app-tournament-audit"), share), lines("audit", [...audit].reverse())];
}

/** @param {LiveTournament} tournament */
export function about(tournament) {
  return [
    officials(tournament.view),
    tournament.commentary(),
    lines("terms", tournament.view.terms),
    tournament.view.invitation && inviteButton(tournament),
    audit(tournament.view),
    exits(tournament),
  ];
}

/** @param {LiveTournament} tournament */
function inviteButton(tournament) {
  const revoke = tournament.control("revoke_invitation", { wary: true });
  const invite = () => attempt(() => openInvitation(`tournaments/${tournament.view.id}`, revoke));
  return button(t("app-invite"), "invite", invite, { key: "invite" });
}

/** @param {LiveTournament} tournament */
function exits(tournament) {
  return ["gm_take", "leave", "cancel"].map((action) => tournament.control(action, { wary: true }));
}

/** @param {Tournament} view @param {ScreenContext["go"]} go */
export function lessonOffer({ offers_lesson, ruleset }, go) {
  return offers_lesson && button(t("app-lesson-offer"), "book", () => takeLesson(ruleset, go), { key: "lesson" });
}

/** @param {LiveTournament} tournament */
export function lobby(tournament) {
  const { view } = tournament;

  /** @param {Option} option */
  function setting(option) {
    const { action, enabled, params } = option;
    const [param] = params;
    const date = view.season?.first_date ?? null;
    const time = { set_start: view.starts_at, set_date: date?.time }[action];
    const typed = time ? moment(time) : param.default;
    const present = choicesOf(param).find(({ value }) => value === typed)?.label ?? typed ?? t("app-tournament-off");
    const asked = { ...option, hint: param.label, params: [{ ...param, label: option.label }] };
    const trail = [h("b", {}, present), enabled && icon("next")];
    const change = () =>
      action === "set_date" && enabled
        ? pickDate(tournament, { ...option, hint: t("app-tournament-dates-rule") }, option.label, date, (value) => ({ value }))
        : tournament.take(asked);
    return row({ label: option.label, trail }, change, {
      key: action,
      "data-action": action,
    });
  }

  const usable = view.desk.filter(({ enabled }) => enabled);
  const entrants = [
    label(t("app-tournament-entrants"), `${view.entrants.length} / ${view.most_entrants}`),
    h(
      "ul.tags.entrants",
      { tabindex: 0, "aria-label": t("app-tournament-entrants") },
      view.entrants.map(({ name, mine }) => h("li.tag", { class: { you: mine } }, nameTag(name))),
      !view.entrants.length && h("li.muted", {}, t("app-tournament-nobody")),
    ),
  ];
  return [
    view.starts_at !== null && notice("clock", t("app-tournament-starts", { time: moment(view.starts_at) })),
    view.broadcast && notice("look_around", view.broadcast),
    officials(view),
    view.commentary?.standing && tournament.commentary(),
    view.teams ? teamsPage(tournament, view.teams) : entrants,
    view.invitation &&
      h(
        "div.buttons",
        {},
        inviteButton(tournament),
        tournament.control("remove_player", {}),
      ),
    label(t("app-settings")),
    h("div.rows.settings", {}, view.anytime.filter((option) => option.icon === "setting").map(setting)),
    !view.commentary?.standing && tournament.commentary(),
    usable.length > 0 && commands(tournament, usable),
    seasonsButton(tournament),
    audit(view),
    exits(tournament),
  ];
}

/** @param {LiveTournament} tournament */
export function lobbyFooter(tournament) {
  const [join, begin] = ["join", "begin"].map((name) =>
    tournament.view.anytime.find(({ action }) => action === name),
  );
  return h(
    "footer.foot",
    {},
    tournament.control("join", { main: Boolean(join?.enabled && !begin?.enabled) }),
    tournament.control("begin", { main: Boolean(begin?.enabled) }),
    !join && !begin && h("p.waiting", { role: "status" }, t("app-tournament-entered")),
  );
}
