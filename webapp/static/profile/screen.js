// The player's own profile: ratings and titles, all their battles, and records by kit and by opponent.

import { loading, showFailure, state } from "../screens/states.js";
import { asFailure, call } from "../shell/api.js";
import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { button, roundButton } from "../ui/controls.js";
import { Ladders } from "./ladders.js";
import { Pages } from "./pages.js";
import { heads, kitRecord, opponentRecord, pastBattle, record, titleWon } from "./records.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {KitRecord, OpponentRecord, PastBattle, Profile, TitleWon} from "../view.js" */

const TABS = /** @type {const} */ (["titles", "battles", "kits", "opponents"]);
const TOTALS = /** @type {const} */ (["people", "computer", "scene"]);

/** What has been fetched, and where the player is in it. */
class Visit {
  /** Each is named after the list that it shows. @type {(typeof TABS)[number]} */
  tab = "titles";
  scroll = 0;
  /** @type {Pages<TitleWon>} */
  titles = new Pages("titles");
  /** @type {Pages<PastBattle>} */
  battles = new Pages("battles");
  /** @type {Pages<KitRecord>} */
  kits = new Pages("kits");
  /** @type {Pages<OpponentRecord>} */
  opponents = new Pages("opponents");

  /** @param {Profile} profile */
  constructor(profile) {
    this.profile = profile;
    this.ladders = new Ladders(profile.ladders);
  }
}

/** The one that a battle or a tournament was opened from, for the player's return. @type {Visit | null} */
let left = null;

/** @param {ScreenContext} context @param {string} tab Empty, or the tab to begin on. */
export async function showProfile(context, tab) {
  render(context.root, loading());
  try {
    const profile = await call("profile");
    const visit = left && isSame(left.profile, profile) ? left : new Visit(profile);
    left = null;
    visit.tab = TABS.find((name) => name === tab) ?? visit.tab;
    if (!context.signal.aborted) show(context, visit);
  } catch (error) {
    if (!context.signal.aborted) showFailure(context, asFailure(error), "profile");
  }
}

/** @param {Profile} one @param {Profile} other */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {ScreenContext} context @param {Visit} visit */
function show({ root, go, signal }, visit) {
  const { profile } = visit;

  /** @param {string} id */
  function open(id) {
    visit.scroll = root.querySelector(".page")?.scrollTop ?? 0;
    left = visit;
    go(id);
  }

  function overview() {
    const totals = TOTALS.filter((kind) => Object.values(profile[kind]).some(Boolean));
    return [
      h("h2.label", { key: "ratings" }, t("app-profile-ratings")),
      visit.ladders.list(draw),
      totals.length > 0 && [
        heads(t("app-profile-totals")),
        h(
          "ul.records",
          { key: "totals" },
          totals.map((kind) => h("li", {}, record(t(`app-profile-against-${kind}`), null, profile[kind]))),
        ),
      ],
      h("h2.label", { key: "titles" }, t("app-profile-titles", { count: profile.titles })),
      visit.titles.list((title) => titleWon(title, open), t("app-profile-no-titles"), draw),
    ];
  }

  function battles() {
    return [
      h("h2.label", {}, t("app-profile-battles", { count: profile.battles })),
      visit.battles.list((battle) => pastBattle(battle, open), t("app-profile-empty-title"), draw),
    ];
  }

  function content() {
    if (visit.tab === "titles") return overview();
    if (visit.tab === "battles") return battles();
    const none = t("app-profile-no-records");
    return [
      visit[visit.tab].items.length > 0 && heads(t(`app-profile-head-${visit.tab}`)),
      visit.tab === "kits" ? visit.kits.list(kitRecord, none, draw) : visit.opponents.list(opponentRecord, none, draw),
    ];
  }

  /** @param {Visit["tab"]} tab */
  function turnTo(tab) {
    visit.tab = tab;
    draw();
    visit[tab].begin(draw);
  }

  function draw() {
    if (signal.aborted) return;
    const tabs = TABS.map((tab) =>
      h(
        "button.tab",
        { key: tab, "aria-pressed": tab === visit.tab, "data-tab": tab, onclick: () => turnTo(tab) },
        t(`app-profile-tab-${tab}`),
      ),
    );
    render(
      root,
      h(
        "header.masthead",
        {},
        roundButton(t("app-my-battles"), "back", () => go(null)),
        h("div.titles", {}, h("h1", {}, t("app-open-profile")), h("bdi", {}, profile.name)),
      ),
      h("nav.tabs.profile-tabs", {}, tabs),
      // A list of records has no button in it, and a keyboard must still be able to scroll it.
      h("div.page.profile", { key: visit.tab, tabindex: 0 }, content()),
    );
  }

  if (!profile.battles && !profile.titles) {
    const home = button(t("app-my-battles"), "list", () => go(null), { class: { main: true } });
    return render(root, state("trophy", t("app-profile-empty-title"), t("app-profile-empty-text"), home));
  }
  turnTo(visit.tab);
  root.querySelector(".page")?.scrollTo(0, visit.scroll);
}
