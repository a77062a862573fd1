// The screen on which a player builds a kit of their own, drawn from the lobby's prompt.

import { lines } from "../battle/log.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { haptic } from "../telegram/bridge.js";
import { button, roundButton } from "../ui/controls.js";
import { countdown } from "../ui/clock.js";
import { slates, untapped } from "../ui/slates.js";
import { openRulebook } from "./rulebook.js";
import { offlineBanner } from "./states.js";
/** @import {Room} from "../shell/room.js" */
/** @import {Option, Prompt, Tap} from "../view.js" */

/** @param {Room} room @param {Prompt} prompt @param {(option: Option) => unknown} take */
export function kitBuilder(room, prompt, take) {
  const { title, clock, status, ruleset, lobby } = room.view;
  const [keep, drop] = ["keep_kit", "drop_kit"].map((name) =>
    prompt.options.find(({ action }) => action === name),
  );
  const changes = untapped(prompt).filter((option) => option !== keep && option !== drop);

  /** @param {Option} option */
  const control = (option) =>
    button(option.label, option.icon, () => take(option), {
      key: option.action,
      class: { main: option === keep },
      title: option.hint,
      "data-action": option.action,
      "aria-disabled": !option.enabled,
    });

  /** @param {Tap} tap */
  function give({ action, args }) {
    haptic("select");
    room.act(action, args);
  }

  return [
    h(
      "header.masthead",
      { key: "bench" },
      drop && roundButton(drop.label, "back", () => take(drop), { "data-action": drop.action }),
      h("div.titles", {}, h("h1", {}, t("app-workshop")), h("span", {}, title)),
      status !== "open" && !lobby?.practice && clock && countdown(clock.deadline),
      roundButton(t("app-rules"), "book", () => openRulebook(ruleset)),
    ),
    offlineBanner(room.online),
    h("div.ask.tally", { role: "status" }, h("h2", {}, prompt.title)),
    h(
      "div.page.bench",
      { key: "bench page" },
      prompt.detail.length > 0 && lines(prompt.detail.map((line, n) => ({ ...line, n }))),
      slates(prompt.slates, give),
      h("div.buttons", {}, changes.map(control)),
    ),
    h("footer.foot", {}, keep && control(keep)),
  ];
}
