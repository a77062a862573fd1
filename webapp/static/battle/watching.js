// The ways into the scoreboard and the broadcast, which are fetched only for those who look at them.

import { openPart } from "../screens/parts.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { openSheet } from "../ui/sheet.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {Room} from "../shell/room.js" */
/** @import {View} from "../view.js" */

/** @typedef {ScreenContext & {room: Room, onView(draw: (view: View) => void): void}} WatchContext */

/**
 * Gives what is to be called with each view.
 * @param {ScreenContext} context @param {Room} room @param {"tabs" | "broadcast"} what
 */
function watch(context, room, what) {
  let [draw, latest] = [(/** @type {View} */ _) => {}, room.view];
  /** @type {WatchContext} */
  const watching = { ...context, room, onView: (given) => (draw = given)(latest) };
  openPart(watching, "watch", what, room.view.id);
  return (/** @type {View} */ view) => draw((latest = view));
}

/** What stands above the field, or in its place, for a viewer who has a scoreboard. */
export class WatchPane {
  element = h("div.watch", { hidden: "" });
  /** @type {((view: View) => void) | null} */
  #follow = null;

  /** @param {ScreenContext} context @param {Room} room */
  constructor(context, room) {
    this.context = { ...context, root: this.element };
    this.room = room;
  }

  /** @param {View} view */
  draw(view) {
    this.element.hidden = !view.scoreboard;
    if (view.scoreboard) (this.#follow ??= watch(this.context, this.room, "tabs"))(view);
  }
}

/** @param {Room} room @param {ScreenContext["go"]} go */
export function openBroadcast(room, go) {
  const root = h("div.watch");
  let follow = (/** @type {View} */ _) => {};
  const content = () => {
    follow(room.view);
    return root;
  };
  const { signal } = openSheet(t("app-broadcast"), content, "full.stage");
  follow = watch({ root, signal, go }, room, "broadcast");
}
