// What a battle keeps out of the way: the fighters, the legend, the rules, and what may be done at any time.

import { markerLegend } from "../board/markers.js";
import { miniature } from "../board/terrain.js";
import { roomCommentary } from "../screens/commentary.js";
import { openLottery } from "../screens/lottery.js";
import { openRulebook } from "../screens/rulebook.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { fullScreen } from "../telegram/full-screen.js";
import { colour, icon } from "../ui/art.js";
import { diceHashes, gmLine, row } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { LEAVE_LESSON } from "./lesson.js";
import { optionRow } from "./keys.js";
import { openLog } from "./log.js";
import { roster } from "./roster.js";
import { openBroadcast } from "./watching.js";
/** @import {Desk} from "../desk/desk.js" */
/** @import {ScreenContext} from "../main.js" */
/** @import {Room} from "../shell/room.js" */
/** @import {Unit, View} from "../view.js" */

/** @type {Record<string, string>} */
const OBSTACLES = { wall: "#", barrier: "+" };

/** @param {View} view */
export function pingOption({ anytime }) {
  return anytime.find(({ icon, params }) => icon === "ping" && params[0]?.kind === "cell");
}

/** @param {Desk} desk @param {ScreenContext["go"]} go */
export function openMenu(desk, go) {
  const { room, orders } = desk;
  openSheet(room.view.title, (close) => {
    const { view } = room;
    /** @type {(label: string, art: string, open: () => void) => Node} */
    const link = (label, art, open) =>
      row({ label, lead: icon(art) }, () => {
        close();
        open();
      });
    return [
      gmLine(view.gm),
      h(
        "div.rows",
        {},
        view.desk.length > 0 && link(t("app-commands"), "take", () => desk.openCommands()),
        link(t("app-fighters"), "fighters", () => openFighters(room, desk)),
        link(t("app-log"), "log", () => openLog(room)),
        view.broadcast && link(t("app-broadcast"), "look_around", () => openBroadcast(room, go)),
        view.team_talk && link(t("app-team-talk"), "log", () => openLog(room)),
        link(t("app-help"), "help", () => openHelp(view)),
        link(t("app-rules"), "book", () => openRulebook(view.ruleset)),
        view.lottery.length > 0 && link(t("app-lottery"), "dice", () => openLottery(view, false)),
        fullScreen.isOffered &&
          link(fullScreen.isOn ? t("app-leave-full-screen") : t("app-full-screen"), "centre", fullScreen.toggle),
        view.campaign && link(t("app-campaign"), "book", () => go(view.campaign ?? null)),
        view.tournament && link(t("app-to-tournament"), "trophy", () => go(view.tournament)),
        link(t("app-my-battles"), "list", () => go(null)),
        view.anytime
          .filter(({ action }) => action !== LEAVE_LESSON)
          .map((option) => optionRow(option, orders, close)),
      ),
      roomCommentary(room),
      diceHashes(t("app-fair-before"), { [t("app-commitment")]: view.commitment }),
    ];
  });
}

/** @param {Room} room @param {Desk} desk At which the cards lead to each unit's commands. */
export function openFighters(room, desk) {
  openSheet(t("app-fighters"), (close) => {
    const tapUnit = (/** @type {Unit} */ unit) => {
      close();
      desk.tapUnit(unit);
    };
    return roster(room.view, desk.editing ? { picked: null, tapUnit } : undefined);
  });
}

/** @param {View} view */
export function openHelp(view) {
  const steps = t(`app-how-${view.ruleset}`).split("\n");
  const tips = [
    view.units.some(({ mine, items }) => mine && items.some(({ action }) => action)) && t("app-tip-belt"),
    view.markers.some(({ action }) => action) && t("app-tip-markers"),
    view.board && t("app-tip-zoom"),
    pingOption(view) && t("app-tip-ping"),
  ].filter(Boolean);
  const foggy = view.board?.visible.some((row) => row.includes("0"));
  const obstacles = Object.keys(OBSTACLES).filter((kind) => view.board?.rows.join().includes(OBSTACLES[kind]));
  const kinds = ["reach", ...obstacles, ...(foggy ? ["fog", "trace"] : [])];
  /** An obstacle that has a figure has a name too. @param {string} kind */
  const ownName = (kind) =>
    view.markers.find(({ cell: [x, y], value }) => value !== null && view.board?.rows[y][x] === OBSTACLES[kind])?.label;
  const swatches = [
    ...view.overlays.map(({ kind, label }) => [kind, label]),
    ...kinds.map((kind) => [kind, ownName(kind) ?? t(`app-legend-${kind}`)]),
  ];
  openSheet(t("app-help"), () => [
    h(
      "ol.tips",
      {},
      [...steps, ...tips].map((text, index) => h("li", {}, h("b.rank", {}, index + 1), text)),
    ),
    view.board &&
      h(
        "ul.legend",
        { class: { open: !foggy }, vars: { fog: colour(foggy ? "fog" : "lit") } },
        swatches.map(([kind, text]) => {
          const sample = kind in OBSTACLES && miniature([OBSTACLES[kind]]);
          return h("li", {}, h("i.swatch", { "data-kind": kind }, sample), text);
        }),
        markerLegend(view.markers),
      ),
  ]);
}
