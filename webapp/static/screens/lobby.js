// A lobby: who has a seat, the kits to pick from, the map and the settings.

import { agreedArgs } from "../battle/agreement.js";
import { takeLesson } from "../battle/lesson.js";
import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { askToWrite, haptic } from "../telegram/bridge.js";
import { sideBadge, icon } from "../ui/art.js";
import { countdown } from "../ui/clock.js";
import { button, diceHashes, gmLine, roundButton, row } from "../ui/controls.js";
import { fillForm } from "../ui/form.js";
import { nameTag } from "../ui/names.js";
import { attempt, refuse } from "../ui/notice.js";
import { ask, choicesOf } from "../ui/questions.js";
import { roomCommentary } from "./commentary.js";
import { kitBuilder } from "./kit-builder.js";
import { openInvitation } from "./invitation.js";
import { kitCards } from "./kits.js";
import { openNight } from "./night.js";
import { strangerButtons } from "./result.js";
import { openRulebook } from "./rulebook.js";
import { offlineBanner, state } from "./states.js";
import { venue } from "./venue.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {Room} from "../shell/room.js" */
/** @import {Lobby, LobbySeat, Option} from "../view.js" */
/** @import {RoomScreen} from "./room.js" */

const SECOND_TAP_MS = 400;

/** @param {ScreenContext} context @param {Room} room @returns {RoomScreen} */
export function lobbyScreen({ root, go }, room) {
  /** The kit that was tapped last, until the server has it. @type {string | null} */
  let wanted = null;
  const options = () => [...(room.view.prompt?.options ?? []), ...room.view.anytime, ...room.view.desk];
  const offered = (/** @type {string} */ action) => options().find((option) => option.action === action);
  const invite = () =>
    attempt(() =>
      openInvitation(`battles/${room.view.id}`, control("revoke_invitation", null, { wary: true })),
    );

  /** @param {Option} option */
  async function take(option) {
    if (option.reason) return refuse(option.reason);
    const [param] = option.params;
    if (param?.kind === "text") {
      const filled = await fillForm(option, room.view, {});
      const args = filled && (await agreedArgs(room, option, filled));
      return args && room.act(option.action, args);
    }
    const [only, another] = param ? choicesOf(param) : [];
    const value = param && (only && !another && !option.confirm ? only.value : await ask(option, param));
    if (param && value === undefined) return;
    const args = await agreedArgs(room, option, param ? { [param.name]: value } : {});
    if (!args) return;
    if (option.action === "join") askToWrite();
    await room.act(option.action, args);
  }

  /** Picking a kit is as good as asking for a seat, and the last tap wins. @param {string} kit */
  async function pickKit(kit) {
    haptic("select");
    const isPicking = wanted !== null;
    wanted = kit;
    draw();
    if (isPicking) return;
    const join = offered("join");
    if (join) await take(join);
    if (!join && !offered("choose_kit")) refuse(t("app-lobby-closed"));
    // A pick may begin the battle, after which a second tap would be too late.
    if (room.view.status === "preparing") await new Promise((later) => setTimeout(later, SECOND_TAP_MS));
    for (let sent = null; sent !== wanted && offered("choose_kit"); ) {
      await room.idle;
      await room.act("choose_kit", { kit: (sent = wanted) });
    }
    wanted = null;
    draw();
  }

  /** @param {string} action @param {string | null} art @param {Record<string, boolean>} look */
  function control(action, art, look = {}) {
    const option = offered(action);
    if (!option) return null;
    const props = { key: action, class: look, "data-action": action, "aria-disabled": !option.enabled };
    return button(option.label, art, () => take(option), props);
  }

  /** @param {Option} option */
  function setting(option) {
    const choices = choicesOf(option.params[0]);
    if (choices.length < 2) return null;
    const present = choices.find(({ value }) => value === option.params[0].default);
    const trail = [h("b", {}, present?.label), option.enabled && icon("next")];
    return row({ label: option.label, trail }, () => take(option), {
      key: option.action,
      "data-action": option.action,
    });
  }

  /** @param {Lobby} lobby */
  function footer(lobby) {
    const { status, role } = room.view;
    const needsKit = role === "player" && !lobby.my_kit;
    const host =
      role !== "player" || room.view.desk.length > 0 || lobby.seats.some((seat) => seat.host && seat.mine);
    const begin = offered("begin");
    const alone = lobby.seats.length < 2 && !begin?.enabled;
    if (room.view.campaign && begin && (host || begin.enabled)) return control("begin", "end_turn", { main: true });
    if (begin && host) {
      return [
        button(t("app-invite"), "invite", invite, { class: { main: alone } }),
        control("begin", "end_turn", { main: begin.enabled }),
      ];
    }
    const kit = lobby.my_kit;
    if (kit && lobby.seats.some((seat) => seat.mine && !seat.ready)) {
      return button(t("app-here"), "end_turn", () => pickKit(kit), { class: { main: true } });
    }
    const inMatch = (room.view.tournament || room.view.strangers) && role === "player";
    const slowest = lobby.seats.every((seat) => seat.ready) && room.view.commentary ? room.view.headline : null;
    const others = inMatch ? t("app-wait-for-opponent") : (slowest ?? t("app-wait-for-kits"));
    const waiting = status === "open" && !inMatch ? t("app-wait-for-host") : others;
    if (room.view.tournament && !room.view.clock && !needsKit) {
      return h("p.waiting", { role: "status" }, t("app-wait-for-resume"));
    }
    return (
      control("join", "plus", { main: true }) ??
      h("p.waiting", { role: "status" }, needsKit ? t("app-pick-kit-first") : waiting)
    );
  }

  function draw() {
    const { view } = room;
    const { lobby } = view;
    if (!lobby) return;
    root.setAttribute("aria-busy", String(room.busy || wanted !== null));
    const exit = view.tournament ? t("app-to-tournament") : view.campaign ? t("app-campaign") : t("app-my-battles");
    const leave = () => go(view.tournament ?? view.campaign ?? null);
    if (view.status === "cancelled" || lobby.removed) {
      const home = button(exit, "list", leave, { class: { main: !view.strangers } });
      return render(root, state("flag", view.headline, view.title, strangerButtons(view, go, true), home));
    }
    if (lobby.building && view.prompt) return render(root, kitBuilder(room, view.prompt, take));
    const open = view.status === "open";
    const isDuel = view.tournament || view.strangers;
    const settings = options().filter((option) => option.icon === "setting");
    // Picking a kit begins a practice, so what is to be chosen before that stands above the kits.
    const first = lobby.practice ? ["set_rules", "set_level", "set_kit_set"] : ["set_rules"];
    const foremost = settings.filter(({ action }) => first.includes(action));
    render(
      root,
      h(
        "header.masthead",
        {},
        roundButton(exit, "back", leave),
        h("div.titles", {}, h("h1", {}, view.title), !isDuel && h("span", {}, view.headline)),
        !open && !lobby.practice && view.clock && countdown(view.clock.deadline),
        roundButton(t("app-rules"), "book", () => openRulebook(view.ruleset)),
      ),
      offlineBanner(room.online),
      h(
        "div.page",
        {},
        isDuel && h("p.altered", {}, icon(view.strangers ? "seek" : "trophy"), view.headline),
        lobby.broadcast && h("p.altered", { key: "broadcast", role: "status" }, icon("look_around"), lobby.broadcast),
        view.commentary?.standing && roomCommentary(room),
        venue(lobby.map),
        h("div.rows", { key: "foremost" }, foremost.map(setting)),
        lobby.offers_lesson &&
          button(t("app-lesson-offer"), "book", () => takeLesson(view.ruleset, go), { key: "lesson" }),
        lobby.nights &&
          button(t("app-night"), "moon", () => attempt(() => openNight(view.id)), { key: "night" }),
        gmLine(view.gm),
        !lobby.practice && [
          h(
            "h2.label",
            { key: "seats" },
            t("app-seats", { taken: lobby.seats.length, seats: isDuel ? 2 : lobby.map.max_seats }),
          ),
          seats(lobby),
          h(
            "div.buttons",
            { key: "computers" },
            control("add_computer", "computer"),
            control("remove_computer", null),
          ),
          control("remove_player", "kick"),
        ],
        (offered("switch_team") || (offered("join") && offered("begin"))) &&
          h("div.buttons", { key: "seating" }, control("switch_team", "switch"), control("join", "plus")),
        // Picking a kit takes a seat, which would cost a GM the all-seeing view.
        !["gm", "commentator"].includes(view.role) && (!view.campaign || offered("choose_kit")) && [
          view.role === "spectator" && !offered("join")
            ? h("h2.label", { key: "kits" }, t("app-kits-on-offer"))
            : h("h2.label", { key: "kits" }, t("app-kits"), h("span", {}, icon("lock"), t("app-kits-secret"))),
          control("build_kit", "build"),
          kitCards(lobby.kits, wanted ?? lobby.my_kit, pickKit),
        ],
        h("h2.label", { key: "settings" }, t("app-settings")),
        h("div.rows", {}, settings.filter((option) => !foremost.includes(option)).map(setting)),
        h(
          "div.buttons",
          { key: "chair" },
          view.desk.map(({ action, icon }) => control(action, icon)),
        ),
        !view.commentary?.standing && roomCommentary(room),
        diceHashes(t("app-fair-before"), { [t("app-commitment")]: view.commitment }),
        h(
          "div.buttons",
          { key: "exits" },
          control("leave", "leave"),
          control("cancel", "close", { wary: true }),
        ),
      ),
      h("footer.foot", {}, footer(lobby)),
    );
  }

  return { draw, follow: draw };
}

/** @param {Lobby} lobby */
function seats(lobby) {
  if (!lobby.teams) return h("ul.seats", {}, lobby.seats.map(seat));
  const team = (/** @type {number} */ side) =>
    h(
      "div.team",
      {},
      h("h3", {}, t("app-team", { number: side + 1 })),
      h("ul.seats", {}, lobby.seats.filter((each) => each.side === side).map(seat)),
    );
  return h("div.teams", {}, team(0), team(1));
}

/** @param {LobbySeat} seat */
function seat({ name, side, ready, host, mine, computer }) {
  return h(
    "li.seat",
    { class: { mine, ready } },
    sideBadge(side),
    h(
      "span.row-text",
      {},
      nameTag(name),
      h("small", {}, ready ? t("app-kit-ready") : t("app-kit-choosing")),
    ),
    computer && h("span.host", { role: "img", "aria-label": t("app-computer") }, icon("computer")),
    host && h("span.host", { role: "img", "aria-label": t("app-host"), title: t("app-host") }, icon("crown")),
  );
}
