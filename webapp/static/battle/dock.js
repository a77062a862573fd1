// What stands under the thumb when a prompt's keys do not: an order being tried out, or a wait.

import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { sideBadge, icon } from "../ui/art.js";
import { button, compassPad, roundButton } from "../ui/controls.js";
import { forecast } from "../ui/form.js";
import { withNames } from "../ui/names.js";
import { choicesOf } from "../ui/questions.js";
import { valueOf } from "./drafting.js";
import { gaugeName, price } from "./keys.js";
/** @import {Child} from "../shell/dom.js" */
/** @import {View} from "../view.js" */
/** @import {Draft} from "./drafting.js" */
/** @import {Orders} from "./orders.js" */

/** @param {View} view @param {Draft} draft @param {Orders} orders */
export function draftPanel(view, draft, orders) {
  const { option, param, preview, points } = draft;
  const cost = price({ cost: preview?.costs[0] ?? (param.kind === "path" ? null : option.cost) }, view);
  const confirm = button([option.label, cost.length > 0 && " · ", cost], null, () => orders.confirm(), {
    key: "confirm",
    class: { main: true },
    "data-confirm": "",
    "aria-disabled": !valueOf(draft),
  });
  const cancel = roundButton(t("app-cancel"), "close", () => orders.cancel());
  if (param.compass) {
    return h(
      "div.steering",
      {},
      h("p", {}, option.hint),
      compassPad(param.label, choicesOf(param), draft.way, (way) => orders.face(way), cancel),
      confirm,
    );
  }
  const hint = orders.onContact.steps.length ? t("app-on-contact-hint") : option.hint;
  const left =
    typeof preview?.left === "number" &&
    t("app-left", { left: `${preview.left} ${gaugeName(view, view.prompt?.budget)}` });
  return h(
    "div.drafting",
    {},
    h("p", { role: "status" }, left && h("b", {}, left, " "), forecast(preview) || hint),
    cancel,
    points.length > 1 &&
      h(
        "span.undo",
        {},
        roundButton(t("app-undo"), "undo", () => orders.undo()),
      ),
    param.optional && !points.length && button(t("app-skip"), null, () => orders.skip(), { key: "skip" }),
    confirm,
  );
}

/** What stands in the dock while nothing is asked. @param {View} view @param {Child[]} buttons */
export function idlePanel(view, ...buttons) {
  const { order, result, role, seat, headline, status, gm } = view;
  const paused = status === "paused";
  const held = !paused && gm && order.some((place) => place.active && place.seat === seat);
  const active = paused || held || result ? [] : order.filter((place) => place.active);
  const out =
    order.some((place) => place.seat === seat) && order.every((place) => place.seat !== seat || place.out);
  const names = active.map((place) => isolated(place.name)).join(", ");
  const awaited =
    active.length > 1 ? t("app-waiting-for-several", { names }) : t("app-waiting-for", { names });
  const text = result?.text ?? (active.length ? awaited : headline);
  const notes = [
    paused && t("app-paused-text"),
    held && t("app-held-text"),
    out && t("app-you-are-out"),
    role === "spectator" && t("app-spectating"),
    gm && t("app-gm-is", { name: isolated(gm) }),
  ];
  const note = !result && notes.find(Boolean);
  return h(
    "div.idle",
    {},
    h(
      "p",
      { class: { thinking: !result } },
      (paused || held) && icon(paused ? "pause" : "take"),
      active.slice(0, 3).map((place) => sideBadge(place.side)),
      h("span.row-text", {}, h("b", {}, withNames(text, view)), note && h("small", {}, note)),
    ),
    h("div.buttons", {}, buttons),
  );
}
