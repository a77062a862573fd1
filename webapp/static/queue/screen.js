// The screen on which a player picks the rules and the pace, and waits for an opponent.

import { loading, offlineBanner, showFailure } from "../screens/states.js";
import { asFailure, call, commandId } from "../shell/api.js";
import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { askToWrite } from "../telegram/bridge.js";
import { icon } from "../ui/art.js";
import { countdown } from "../ui/clock.js";
import { button, roundButton, row } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { choose } from "../ui/questions.js";
import { openLadder } from "./ladder.js";
import { openRefusals } from "./refusals.js";
import { followSearch, isOn, MAIN, QUEUE, reply, send } from "./search.js";
import { alone } from "./taps.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {SearchOffer, SearchPage} from "../view.js" */

/** @typedef {{ruleset: string, pace: number}} Wish */

/** @param {ScreenContext} context */
export async function showSearch(context) {
  const { root, signal, go } = context;
  /** @type {SearchPage} */
  let search;
  /** What has been picked for the next search. @type {Partial<Wish>} */
  let picked = {};
  let online = true;
  const wish = () => ({ ruleset: search.ruleset, pace: search.pace, ...(isOn(search) ? {} : picked) });

  /** @param {Wish} wanted */
  function begin({ ruleset, pace }) {
    picked = { ruleset, pace };
    return alone(root, () => send(QUEUE, { id: commandId(), ruleset, pace }));
  }

  async function practise() {
    const practice = await call("queue/practice", { id: commandId() });
    if (!signal.aborted) go(practice.id);
  }

  /** A change in mid-search begins another. @param {keyof Wish} name @param {SearchOffer[]} offers */
  function setting(name, offers) {
    const [label, present] = [t(`app-queue-${name}`), String(wish()[name])];
    const change = async () => {
      const value = await choose(label, offers, present);
      if (!value || value === present) return;
      const news = { [name]: name === "pace" ? Number(value) : value };
      if (isOn(search)) return begin({ ...wish(), ...news });
      picked = { ...picked, ...news };
      draw();
    };
    const trail = [h("b", {}, labelOf(offers, present)), icon("next")];
    return row({ label, trail }, change, { key: name, "data-setting": name });
  }

  function elsewhere() {
    const { rulesets, paces } = search;
    const pools = search.elsewhere.map((pool) => {
      const label = `${labelOf(rulesets, pool.ruleset)} · ${labelOf(paces, String(pool.pace))}`;
      const note = t("app-queue-waiting", { count: pool.waiting });
      return row({ label, note, trail: icon("next") }, () => begin(pool), { key: label, "data-pool": "" });
    });
    if (!pools.length || search.lobby) return null;
    return [h("h2.label", { key: "now" }, t("app-queue-elsewhere")), h("div.rows", { key: "pools" }, pools)];
  }

  function footer() {
    const { stage, lobby } = search;
    const stop = button(t("app-queue-stop"), null, () => alone(root, () => reply("stop")), { key: "stop" });
    if (lobby) return button(t("app-queue-to-battle"), "end_turn", () => go(lobby), MAIN);
    if (stage === "asked") return [stop, button(t("app-queue-here"), "check", () => alone(root, () => reply("here")), MAIN)];
    return stage === "waiting" ? stop : button(t("app-find-opponent"), "seek", () => begin(wish()), MAIN);
  }

  function draw() {
    render(
      root,
      h(
        "header.masthead",
        {},
        roundButton(t("app-my-battles"), "back", () => go(null)),
        h("div.titles", {}, h("h1", {}, t("app-queue-title"))),
        roundButton(t("app-queue-ladder"), "trophy", () => attempt(() => openLadder(wish().ruleset, search.rulesets))),
        roundButton(t("app-queue-refusals"), "kick", () => attempt(openRefusals)),
      ),
      offlineBanner(online),
      h(
        "div.page",
        {},
        progress(search),
        search.stage === "waiting" && button(t("app-queue-computer"), "computer", () => alone(root, practise)),
        !search.lobby &&
          h("div.rows", { key: "wish" }, setting("ruleset", search.rulesets), setting("pace", search.paces)),
        elsewhere(),
        h("p.muted", {}, t("app-queue-privacy")),
      ),
      h("footer.foot", {}, footer()),
    );
  }

  askToWrite();
  render(root, loading());
  try {
    await followSearch(context, (news) => {
      [search, online] = [news ?? search, Boolean(news)];
      if (search) draw();
    });
  } catch (error) {
    if (!signal.aborted) showFailure(context, asFailure(error), QUEUE);
  }
}

/** @param {SearchPage} search */
function progress({ stage, headline, reach, deadline }) {
  const reaching = reach === null ? t("app-queue-any-rating") : t("app-queue-reach", { reach });
  const note = {
    none: t("app-queue-about"),
    waiting: reaching,
    asked: t("app-queue-asked"),
    paired: t("app-queue-found"),
    ended: null,
  }[stage];
  return h(
    "div.search",
    { "data-stage": stage },
    h("span.radar", {}, icon(stage === "asked" ? "clock" : stage === "paired" ? "check" : "seek")),
    h("div", { role: "status" }, stage !== "none" && h("h2", {}, headline), note && h("p", {}, note)),
    deadline && countdown(deadline, stage === "asked"),
  );
}

/** @param {SearchOffer[]} offers @param {string} value */
function labelOf(offers, value) {
  return offers.find((offer) => offer.value === value)?.label;
}
