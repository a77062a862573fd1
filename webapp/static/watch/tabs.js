// Lets a spectator choose between the field as it is now, the scoreboard and the broadcast.

import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { BroadcastView } from "./broadcast.js";
import { scorePage } from "./scoreboard.js";
/** @import {WatchContext} from "../battle/watching.js" */
/** @import {View} from "../view.js" */

/** @typedef {"field" | "score" | "broadcast"} Tab */

/** @param {WatchContext} context */
export function showTabs({ root, room, signal, onView }) {
  const [bar, page] = [h("div"), h("div.score-page", { tabindex: 0 })];
  const broadcast = room.view.broadcast && new BroadcastView(room, signal);
  /** Until the viewer chooses, they are shown whichever has the most to see. @type {Tab | null} */
  let chosen = null;
  let latest = room.view;
  root.replaceChildren(bar, page, ...(broadcast ? [broadcast.element] : []));

  /** @param {View} view */
  function draw(view) {
    latest = view;
    const fogged = Boolean(view.board && !view.board.visible.some((row) => row.includes("1")));
    /** @type {[Tab, string, unknown][]} */
    const tabs = [
      ["field", t("app-watch-field"), !fogged],
      ["score", t("app-watch-score"), true],
      ["broadcast", t("app-broadcast"), broadcast],
    ];
    const offered = tabs.filter(([, , isOffered]) => isOffered);
    const best = !fogged ? "field" : typeof view.broadcast?.round === "number" ? "broadcast" : "score";
    const open = offered.find(([name]) => name === chosen)?.[0] ?? best;
    const tab = (/** @type {[Tab, string, unknown]} */ [name, label]) =>
      h("button.tab", { key: name, "aria-pressed": name === open, "data-tab": name, onclick: () => pick(name) }, label);
    root.classList.toggle("covering", open !== "field");
    render(bar, offered.length > 1 && h("nav.tabs", { "aria-label": t("app-watch-tabs") }, offered.map(tab)));
    page.hidden = open !== "score";
    render(page, open === "score" && scorePage(view, room, fogged && !broadcast));
    if (!broadcast) return;
    broadcast.element.hidden = open !== "broadcast";
    broadcast.follow(view);
  }

  /** @param {Tab} name */
  function pick(name) {
    chosen = name;
    draw(latest);
  }

  onView(draw);
}
