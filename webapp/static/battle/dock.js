// The buttons under the thumb: a prompt's options, or the controls of an order that is being tried out.

import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { emblem, icon } from "../ui/art.js";
import { button, compassPad, roundButton, row } from "../ui/controls.js";
import { choicesOf } from "../ui/questions.js";
import { openSheet } from "../ui/sheet.js";
import { takes, valueOf } from "./orders.js";
/** @import {Child, Props} from "../shell/dom.js" */
/** @import {Option, Prompt, View} from "../view.js" */
/** @import {Draft, Orders} from "./orders.js" */

const SLOTS = 6;

/** The name of what costs are paid in. @param {View} view */
function currency({ prompt, units }) {
  return (
    units.find((unit) => unit.mine && unit.gauges[prompt?.budget ?? ""])?.gauges[prompt?.budget ?? ""]
      .label ?? ""
  );
}

/** @param {{cost?: number | null, odds?: number | null}} option @param {View} view */
function price({ cost, odds }, view) {
  const parts = [
    cost && `${cost} ${currency(view)}`.trim(),
    typeof odds === "number" && `${Math.round(odds * 100)}%`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * Those that earn a slot, in the prompt's own order, with its default last.
 * @param {Prompt} prompt
 * @param {Orders} orders
 */
function shortlist({ options: asked, default: fallback }, orders) {
  const inWords = orders.room.view.anytime.filter(({ params }) => params[0]?.kind === "text");
  const options = [...asked, ...inWords];
  const last = options.filter(({ action }) => action === fallback.action);
  const rest = options.filter((option) => !last.includes(option) && option.action !== orders.walk?.action);
  if (options.length <= SLOTS) return { first: rest, last, more: false };
  const merit = (/** @type {Option} */ option) =>
    16 * Number(inWords.includes(option)) +
    8 * Number(takes(option, orders.picked)) +
    4 * Number(option.primary) +
    2 * Number(option.odds !== null) +
    Number(option.enabled);
  const best = [...rest].sort((one, other) => merit(other) - merit(one)).slice(0, SLOTS - 1 - last.length);
  return { first: rest.filter((option) => best.includes(option)), last, more: true };
}

/** @param {string | null} art @param {string} label @param {string} note @param {Props} props */
export function key(art, label, note, props) {
  return h("button.key", props, h("b", {}, label), h("small", {}, art && icon(art), note));
}

/** @param {View} view @param {Prompt} prompt @param {Orders} orders */
export function optionKeys(view, prompt, orders) {
  const { first, last, more } = shortlist(prompt, orders);
  const optionKey = (/** @type {Option} */ option) =>
    key(option.icon, option.label, price(option, view), {
      key: option.action,
      class: {
        attack: option.enabled && option.odds !== null,
        closing: last.includes(option),
      },
      title: option.hint,
      "data-action": option.action,
      "aria-disabled": !option.enabled,
      onclick: () => orders.begin(option),
    });
  return h(
    "div.keys",
    { role: "group", "aria-label": prompt.title, class: { few: first.length + last.length < 5 } },
    first.map(optionKey),
    more &&
      key("more", t("app-more"), "", { key: "more", "data-more": "", onclick: () => openAllOptions(orders) }),
    last.map(optionKey),
  );
}

/** @param {Orders} orders */
function openAllOptions(orders) {
  openSheet(t("app-all-actions"), (close) => {
    const { view } = orders.room;
    if (!view.prompt) return h("p.muted", {}, view.headline);
    const options = [...view.prompt.options].sort(
      (one, other) => Number(other.enabled) - Number(one.enabled),
    );
    return h(
      "div.rows",
      {},
      options.map((option) => optionRow(option, orders, close)),
    );
  });
}

/** @param {Option} option @param {Orders} orders @param {() => void} close Closes the sheet that it is in. */
export function optionRow(option, orders, close) {
  const parts = {
    lead: icon(option.icon),
    label: option.label,
    note: option.reason ?? option.hint,
    trail: h("b", {}, price(option, orders.room.view)),
  };
  const take = () => {
    if (option.enabled) close();
    orders.begin(option);
  };
  return row(parts, take, {
    key: option.action,
    "data-action": option.action,
    "aria-disabled": !option.enabled,
  });
}

/** @param {View} view @param {Draft} draft @param {Orders} orders */
export function draftPanel(view, draft, orders) {
  const { option, param, preview, points } = draft;
  const cost = price({ cost: preview?.costs[0] ?? (param.kind === "path" ? null : option.cost) }, view);
  const confirm = button([option.label, cost].filter(Boolean).join(" · "), null, () => orders.confirm(), {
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
  const left =
    typeof preview?.left === "number" && t("app-left", { left: `${preview.left} ${currency(view)}` });
  return h(
    "div.drafting",
    {},
    h("p", { role: "status" }, left && h("b", {}, left, " "), option.hint),
    cancel,
    points.length > 1 &&
      h(
        "span.undo",
        {},
        roundButton(t("app-undo"), "undo", () => orders.undo()),
      ),
    param.optional && button(t("app-skip"), null, () => orders.skip(), { key: "skip" }),
    confirm,
  );
}

/** What stands in the dock while nothing is asked. @param {View} view @param {Child[]} buttons */
export function idlePanel({ order, result, role, seat, headline, status, gm }, ...buttons) {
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
      active.slice(0, 3).map((place) => emblem(place.side)),
      h("span.row-text", {}, h("b", {}, text), note && h("small", {}, note)),
    ),
    h("div.buttons", {}, buttons),
  );
}
