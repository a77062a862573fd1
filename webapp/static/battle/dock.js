// What stands under the thumb when a prompt's keys do not: an order being tried out, or a wait.

import { THROWN } from "../board/board.js";
import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { sideBadge, icon } from "../ui/art.js";
import { button, compassPad, roundButton } from "../ui/controls.js";
import { forecast } from "../ui/form.js";
import { withNames } from "../ui/names.js";
import { choicesOf } from "../ui/questions.js";
import { valueOf } from "./drafting.js";
import { gaugeName, price } from "./keys.js";
import { isCarried } from "./params.js";
import { usesOf } from "./surroundings.js";
/** @import {Child} from "../shell/dom.js" */
/** @import {Preview, View} from "../view.js" */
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
      compassPad(param.label, choicesOf(param), draft.choice, (way) => orders.pick(way), cancel),
      confirm,
    );
  }
  const hint = orders.onContact.steps.length ? t("app-on-contact-hint") : option.hint;
  const left =
    typeof preview?.left === "number" &&
    t("app-left", { left: `${preview.left} ${gaugeName(view, view.prompt?.budget)}` });
  const areas = areaKey(preview);
  const [use] = param.kind === "path" && points.length === 1 && !orders.ahead?.preview ? usesOf(view, points[0], null) : [];
  return h(
    "div.drafting",
    { class: { itemised: isCarried(option) } },
    h("p", { role: "status" }, left && !isCarried(option) && h("b", {}, left, " "), forecast(preview) || hint, areas),
    cancel,
    points.length > 1 &&
      h(
        "span.undo",
        {},
        roundButton(t("app-undo"), "undo", () => orders.undo()),
      ),
    use &&
      button(use.option.label, null, () => orders.begin(use.option, use.args), {
        key: "use",
        class: { "aside-use": true },
        "data-action": use.option.action,
      }),
    param.optional && !points.length && !isCarried(option) && button(t("app-skip"), null, () => orders.skip(), { key: "skip" }),
    confirm,
  );
}

/** What the areas of a throw stand for. @param {Preview | null} preview */
function areaKey(preview) {
  const areas = preview?.overlays.filter(({ kind }) => THROWN.includes(kind)) ?? [];
  const entries = areas.map(({ kind, label }) => [h("i.swatch", { "data-kind": kind }), label]);
  return areas.length > 0 && h("span.areas", {}, entries);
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
    role === "commentator" && t("app-commentating"),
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
