// A campaign: the scene at hand, the party's sheets, the chronicle and the latest changes.

import { asFailure, call, pathOf } from "../shell/api.js";
import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { inFront, on } from "../telegram/bridge.js";
import { chooseLook, icon, portrait } from "../ui/art.js";
import { gmLine, roundButton } from "../ui/controls.js";
import { gauge } from "../ui/units.js";
import { VERDICT_ICONS } from "./result.js";
import { loading, offlineBanner, showFailure } from "./states.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {CampaignView, ChapterCard, CharacterCard, DeedCard} from "../view.js" */

const CAMPAIGN_REFRESH_MS = 4000;

/** @param {ScreenContext} context @param {string} id */
export function showCampaign(context, id) {
  const { root, signal, go } = context;
  /** @type {CampaignView | null} */
  let view = null;

  async function refresh() {
    if (!inFront() && view) return;
    try {
      view = await call(pathOf(id));
      draw(true);
    } catch (error) {
      if (view) return draw(false);
      clearInterval(timer);
      if (!signal.aborted) showFailure(context, asFailure(error), id);
    }
  }

  /** @param {boolean} online */
  function draw(online) {
    if (!view || signal.aborted) return;
    chooseLook(view.ruleset);
    const party = view.characters.filter(({ mine, condition }) => mine || !["left", "removed"].includes(condition));
    const [played, current] = [true, false].map((isOver) =>
      (view?.chapters ?? []).filter(({ stage }) => (stage === "over") === isOver),
    );
    render(
      root,
      h(
        "header.masthead",
        {},
        roundButton(t("app-my-battles"), "back", () => go(null)),
        h("div.titles", {}, h("h1", {}, view.title)),
      ),
      offlineBanner(online),
      h(
        "div.page",
        {},
        current.length ? current.map((chapter) => sceneTicket(chapter, go)) : h("p.muted", {}, view.headline),
        gmLine(view.gm),
        campaignShelf(t("app-campaign-party"), [...party].sort((a, b) => +b.mine - +a.mine).map(characterSheet)),
        campaignShelf(
          t("app-campaign-chronicle"),
          played.map((chapter) => sceneTicket(chapter, go)),
        ),
        campaignShelf(t("app-campaign-changes"), [...view.deeds].reverse().map(deedLine)),
      ),
    );
  }

  const timer = setInterval(refresh, CAMPAIGN_REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  on("presence", refresh, signal);
  render(root, loading());
  refresh();
}

/** @param {string} title @param {HTMLElement[]} entries */
function campaignShelf(title, entries) {
  return entries.length > 0 && h("section.shelf", { key: title }, h("h2.label", {}, title), entries);
}

/** @param {ChapterCard} chapter @param {ScreenContext["go"]} go */
function sceneTicket({ room, title, verdict, state, party }, go) {
  return h(
    "button.ticket",
    { key: room, "data-scene": room, class: { yours: !verdict, won: verdict === "won" }, onclick: () => go(room) },
    h("span.medal", {}, icon(verdict ? VERDICT_ICONS[verdict] : "aimed_shot")),
    h("span.row-text", {}, h("b", {}, title), h("span", {}, state), h("small", {}, party.join(", "))),
    icon("next"),
  );
}

/** @param {CharacterCard} who */
function characterSheet(who) {
  const experience = who.next_level_at ? `${who.experience}/${who.next_level_at}` : who.experience;
  return h(
    "article.character",
    { key: who.number, "data-character": who.number, class: { mine: who.mine, fallen: who.condition === "fallen" } },
    h(
      "div.character-head",
      {},
      portrait(who.portrait),
      h(
        "span.row-text",
        {},
        h("b", {}, h("bdi", {}, who.name)),
        h("small", {}, who.kit, who.kit && who.player && " · ", who.player && h("bdi", {}, who.player)),
        h("small", {}, t("app-campaign-progress", { level: who.level, experience })),
      ),
    ),
    who.remark && h("p.remark", {}, who.remark),
    h(
      "div.character-gauges",
      {},
      Object.entries(who.gauges).map(([name, figures]) => gauge(name, figures)),
    ),
    h(
      "ul.belongings",
      {},
      who.gear.map(({ name, count, in_hand }) =>
        h("li", { class: { wielded: in_hand } }, h("bdi", {}, name), count > 1 && ` ×${count}`),
      ),
    ),
    who.notes && h("p.notes", {}, icon("lock"), h("bdi", {}, who.notes)),
  );
}

/** @param {DeedCard} deed */
function deedLine({ what, reason, changes }) {
  return h(
    "p.deed",
    {},
    h("b", {}, what),
    reason && h("i", {}, reason),
    changes.map((change) => h("small", {}, change)),
  );
}
