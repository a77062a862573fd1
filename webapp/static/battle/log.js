// The battle's log: its weightiest lines, what was missed, and the whole of it.

import { loading } from "../screens/states.js";
import { asFailure } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button, roundButton } from "../ui/controls.js";
import { dice } from "../ui/dice.js";
import { withNames } from "../ui/names.js";
import { attempt, refuse } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
import { sums } from "../ui/sums.js";
import { talkForm } from "./talk.js";
/** @import {Child} from "../shell/dom.js" */
/** @import {Room} from "../shell/room.js" */
/** @import {Line, View} from "../view.js" */

const TICKER_LINES = 3;
const LINES_A_PAGE = 50;

/** @param {Omit<Line, "text"> & {text: Child}} line @param {Record<string, boolean>} look */
export function entry({ n, text, tone, dice: thrown, sums: working }, tag = "li", look = {}) {
  const props = { key: n, class: look, "data-tone": tone };
  return h(`${tag}.line`, props, h("span", {}, text), dice(thrown), sums(working));
}

/** @param {Line[]} shown @param {Line[]} weighty */
export function lines(shown, weighty = []) {
  return h(
    "ol.lines",
    { tabindex: 0 },
    shown.map((line) => entry(line, "li", { weighty: isAmong(line, weighty) })),
  );
}

/**
 * The weightiest lines, or else the last, with a count of the later ones that a tap will show.
 * A tall screen has room for the latest beside them.
 * @param {View} view @param {Line[]} weighty @param {() => void} onclick
 */
export function ticker(view, weighty, onclick) {
  const { log } = view;
  const main = weighty.length ? weighty : log.slice(-1);
  const pair = main.length > 1;
  const extras = log.filter((line) => !isAmong(line, main)).slice(main.length - TICKER_LINES);
  const shown = [...extras, ...main].sort((one, other) => one.n - other.n);
  const later = (log.at(-1)?.n ?? 0) - (main.at(-1)?.n ?? 0);
  return h(
    "button.ticker",
    { onclick, class: { pair, weighty: weighty.length > 0 } },
    h("span.unseen", {}, t("app-log")),
    h(
      "span.recent",
      {},
      shown.map((line) => {
        const brief = { ...line, text: withNames(line.text, view), sums: [], dice: pair ? [] : line.dice };
        return entry(brief, "span", { extra: !main.includes(line) });
      }),
      !main.length && t("app-log-empty"),
    ),
    h("span.later", {}, icon("up"), later > 0 && `+${later}`),
  );
}

/** @param {Line} line @param {Line[]} others */
export function isAmong(line, others) {
  return others.some(({ n }) => n === line.n);
}

/** @param {{missed: Line[], wasAway: boolean, view: View}} playback @param {() => void} dismiss */
export function missedCard({ missed, wasAway, view }, dismiss) {
  if (!missed.length) return null;
  const title = wasAway ? t("app-missed") : t("app-message");
  return h(
    "section.missed",
    {},
    h("div.sheet-head", {}, h("h2", {}, title), roundButton(t("app-close"), "close", dismiss)),
    lines(missed, view.highlights),
  );
}

/**
 * Every line after number `seen`, fetching those that the view is too short for.
 * @param {Room} room
 * @param {Line[]} latest
 * @param {number} seen
 */
export async function linesSince(room, latest, seen) {
  const first = latest[0]?.n ?? 0;
  const page = first > seen + 1 && (await room.call(`/log?before=${first}`).catch(() => null));
  return /** @type {Line[]} */ ([...(page ? page.lines : []), ...latest]).filter(({ n }) => n > seen);
}

/** @param {Room} room */
export function openLog(room) {
  /** @type {Map<number, Line>} */
  const known = new Map();
  const learn = (/** @type {Line[]} */ page) => page.forEach((line) => known.set(line.n, line));

  /** Newest first, as far back as there is no gap. */
  function unbroken() {
    learn(room.view.log);
    const run = [];
    for (let line = room.view.log.at(-1); line; line = known.get(line.n - 1)) run.push(line);
    return run;
  }

  const oldest = () => unbroken().at(-1)?.n ?? 1;

  async function goBack() {
    learn((await room.call(`/log?before=${oldest()}`)).lines);
    sheet.redraw();
  }

  const talk = talkForm(room, () => sheet.redraw());
  const sheet = openSheet(
    t("app-log"),
    () => [
      talk(),
      lines(unbroken(), room.view.highlights),
      !known.size && h("p.muted", {}, t("app-log-empty")),
      oldest() > 1 && button(t("app-earlier"), null, () => attempt(goBack)),
    ],
    "tall",
  );
  if (oldest() > 1) attempt(goBack);
}

/** Every order and override, for the GM. @param {Room} room */
export function openGmLog(room) {
  /** Newest first. @type {Line[] | null} */
  let known = null;
  let more = false;

  async function goBack() {
    const before = known?.length ? `?before=${known.at(-1)?.n}` : "";
    more = false;
    try {
      const page = (await room.call(`/gm/log${before}`)).lines;
      [known, more] = [[...(known ?? []), ...page.reverse()], page.length === LINES_A_PAGE];
    } catch (error) {
      [known, more] = [known ?? [], true];
      refuse(asFailure(error).message);
    }
    sheet.redraw();
  }

  const sheet = openSheet(
    t("app-chronicle"),
    () => [
      known ? lines(known) : loading(),
      known?.length === 0 && !more && h("p.muted", {}, t("app-log-empty")),
      more && button(known?.length ? t("app-earlier") : t("app-try-again"), null, () => more && goBack()),
    ],
    "tall",
  );
  goBack();
}
