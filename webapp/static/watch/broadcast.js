// The delayed broadcast. It acts each round out as the server lets it go.

import { ReadOnlyBattle } from "../battle/read-only.js";
import { openReplay } from "../replay/player.js";
import { h, render } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { roundButton } from "../ui/controls.js";
/** @import {Room} from "../shell/room.js" */
/** @import {Broadcast, View} from "../view.js" */

export class BroadcastView {
  #caption = h("div.on-air");
  #battle;
  /** @type {Broadcast | null} */
  #latest = null;
  #fingerprint = "";

  /** @param {Room} room One that has a broadcast. @param {AbortSignal} signal */
  constructor(room, signal) {
    this.room = room;
    this.#battle = new ReadOnlyBattle(viewOf(room.view), signal);
    this.element = h("div.broadcast", {}, this.#caption, this.#battle.element);
  }

  /** @param {View} view */
  async follow(view) {
    const [earlier, broadcast, fingerprint] = [this.#latest, view.broadcast, JSON.stringify(view.broadcast)];
    if (!broadcast || fingerprint === this.#fingerprint) return;
    [this.#latest, this.#fingerprint] = [broadcast, fingerprint];
    const rewind = () => openReplay(this.room, t("app-broadcast"), () => "/broadcast?patches=true");
    render(
      this.#caption,
      icon("look_around"),
      h("p", { role: "status" }, broadcast.caption),
      broadcast.round !== null && roundButton(t("app-watch-rewind"), "undo", rewind, { "data-rewind": "" }),
    );
    const shown = viewOf(view);
    // After an undo, or some time away, its cues do not lead on from what is on the screen.
    const isNext = typeof earlier?.round === "number" && broadcast.round === earlier.round + 1;
    if (isNext && !this.element.hidden && !this.element.hasAttribute("aria-busy")) {
      this.element.setAttribute("aria-busy", "true");
      await this.#battle.animate(broadcast.events, shown);
      this.element.removeAttribute("aria-busy");
    }
    if (this.#latest === broadcast) this.#battle.show(shown, broadcast.log);
  }
}

/** @param {View} view @returns {View} */
function viewOf(view) {
  return { ...view, ...view.broadcast?.scene, log: view.broadcast?.log ?? [], highlights: [], clock: null };
}
