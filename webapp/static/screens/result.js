// How a battle ended, and the way to the next.

import { takeLesson } from "../battle/lesson.js";
import { replayButton } from "../replay/player.js";
import { commandId } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { sideBadge, icon } from "../ui/art.js";
import { button, diceHashes, roundButton } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
import { takeaway } from "./takeaway.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {Room} from "../shell/room.js" */
/** @import {Result, Standing, View} from "../view.js" */

export const VERDICT_ICONS = { won: "trophy", lost: "skull", draw: "scales" };

/** @param {Room} room @param {ScreenContext["go"]} go */
export function rematchButton(room, go) {
  const { role, tournament, campaign, result } = room.view;
  if (tournament) return button(t("app-to-tournament"), null, () => go(tournament), { class: { main: true } });
  if (campaign) return button(t("app-campaign"), null, () => go(campaign), { class: { main: true } });
  if (role === "spectator" || role === "commentator") return null;
  const rematch = async () => {
    const lobby = await room.call("/rematch", { id: commandId() });
    if (!room.signal.aborted) go(lobby.id);
  };
  const again = room.view.tutorial ? t("app-lesson-practise") : t("app-rematch");
  const label = result?.rematch.length ? t("app-rematch-accept") : again;
  return button(label, "turn", () => attempt(rematch), { key: "rematch", class: { main: true } });
}

/** @param {View} view */
export function rematchOffer({ result }) {
  if (!result?.rematch.length) return null;
  const text = t("app-rematch-offer", { names: result.rematch.map(isolated).join(", ") });
  return h("p.challenge", { role: "status" }, icon("turn"), text);
}

/** After a battle or a lobby that the queue found. @param {View} view @param {ScreenContext["go"]} go */
export function strangerButtons({ id, strangers, role }, go, main = false) {
  if (!strangers || role !== "player") return null;
  const refuse = button(t("app-never-again"), null, () => go(`queue-${id}`));
  const find = button(t("app-find-opponent"), null, () => go("queue"), { class: { main } });
  return main ? [find, refuse] : h("div.buttons", { key: "stranger" }, refuse, find);
}

/** @param {Result} result */
function audit({ audit: latest, overrides }) {
  if (!overrides) return null;
  return h(
    "details.fair.audit",
    {},
    h("summary", {}, icon("log"), t("app-audit", { count: overrides })),
    overrides > latest.length && h("p.muted", {}, t("app-audit-rest")),
    h(
      "ol.lines",
      {},
      latest.map((text) => h("li.line", {}, text)),
    ),
  );
}

/** @param {Result} result @param {Room} room @param {ScreenContext["go"]} go */
export function openResult(result, room, go) {
  const { verdict, winners } = result;
  const { tutorial, ruleset } = room.view;
  const offers = takeaway(room);

  /** @param {Standing} standing @param {number} index */
  const line = ({ seat, side, name, kit, summary }, index) =>
    h(
      "li.lot",
      { class: { mine: seat === room.view.seat }, vars: { place: index } },
      sideBadge(side),
      h(
        "span.row-text",
        {},
        h("span.entrant", {}, h("bdi", {}, name), " ", h("span", {}, kit)),
        h("small", {}, summary),
      ),
      winners.includes(seat) &&
        h("span.winner", { role: "img", "aria-label": t("app-verdict-won") }, icon("trophy")),
    );

  openSheet(
    room.view.title,
    () => [
      h(
        "div.banner",
        { "data-verdict": verdict },
        h("span.medal", {}, icon(verdict ? VERDICT_ICONS[verdict] : "flag")),
        h("p.verdict", {}, verdict && !tutorial ? t(`app-verdict-${verdict}`) : room.view.headline),
        h("p", {}, result.text),
      ),
      !result.rated && !tutorial && h("p.altered", {}, icon("take"), result.altered ? t("app-altered") : t("app-unrated")),
      tutorial ? button(t("app-lesson-again"), "book", () => takeLesson(ruleset, go)) : offers(),
      h("ol.lots", {}, result.standings.map(line)),
      strangerButtons(room.view, go),
      audit(result),
      diceHashes(t("app-fair-after"), {
        [t("app-seed")]: result.seed,
        [t("app-commitment")]: room.view.commitment,
        [t("app-last-hash")]: result.last_hash,
      }),
      h(
        "div.foot",
        {},
        rematchOffer(room.view),
        roundButton(t("app-my-battles"), "list", () => go(null)),
        replayButton(room),
        rematchButton(room, go),
      ),
    ],
    "full",
  );
}
