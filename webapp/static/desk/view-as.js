// Shows the GM the battle as one player sees it now, to look at and not to act from.

import { ReadOnlyBattle } from "../battle/read-only.js";
import { loading, offlineBanner } from "../screens/states.js";
import { asFailure } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { refuse } from "../ui/notice.js";
import { choose } from "../ui/questions.js";
import { openSheet } from "../ui/sheet.js";
/** @import {Room} from "../shell/room.js" */

/** @param {Room} room */
export async function chooseViewAs(room) {
  const seats = new Map(room.view.order.map(({ seat, name }) => [String(seat), name]));
  const seat = await choose(
    t("app-see-as"),
    [...seats].map(([value, label]) => ({ value, label })),
  );
  if (seat) openViewAs(room, Number(seat));
}

/** @param {Room} room @param {number} seat */
export function openViewAs(room, seat) {
  const name = room.view.order.find((place) => place.seat === seat)?.name ?? "";
  /** @type {ReadOnlyBattle | null} */
  let battle = null;
  let followed = -1;

  /** Whatever changes a player's view changes the GM's too. */
  async function follow() {
    const { seq } = room.view;
    followed = seq;
    const view = await room.call(`/gm/view?seat=${seat}`);
    if (followed !== seq || sheet.signal.aborted) return;
    battle ??= new ReadOnlyBattle(view, sheet.signal);
    battle.show(view, view.log.slice(-1));
    sheet.redraw();
  }

  /** A view that has stopped following would mislead. @param {unknown} error */
  function giveUp(error) {
    sheet.close();
    refuse(asFailure(error).message);
  }

  const sheet = openSheet(
    t("app-seeing-as", { name: isolated(name) }),
    (close) => {
      const { prompt, seq } = room.view;
      if (followed !== seq && room.online) follow().catch(giveUp);
      return [
        h(
          "p.borrowed",
          { role: "status" },
          icon("look_around"),
          prompt ? t("app-wanted") : t("app-only-looking"),
        ),
        offlineBanner(room.online),
        battle?.element ?? loading(),
        h(
          "div.foot",
          {},
          button(t("app-to-desk"), null, () => close(), { class: { main: prompt } }),
        ),
      ];
    },
    "full.stage",
  );
}
