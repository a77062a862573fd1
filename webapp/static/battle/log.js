// The battle's log: its latest line, what was missed, and the whole of it.

import { loading } from "../screens/states.js";
import { asFailure } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button, roundButton } from "../ui/controls.js";
import { dice } from "../ui/dice.js";
import { attempt, refuse } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
import { sums } from "../ui/sums.js";
/** @import {Room} from "../shell/room.js" */
/** @import {Line} from "../view.js" */

const TICKER_LINES = 3;
const LINES_A_PAGE = 50;

/** @param {Line} line */
export function entry({ n, text, tone, dice: thrown, sums: working }, tag = "li", extra = false) {
  const props = { key: n, class: { extra }, "data-tone": tone };
  return h(`${tag}.line`, props, h("span", {}, text), dice(thrown), sums(working));
}

/** @param {Line[]} shown */
export function lines(shown) {
  return h(
    "ol.lines",
    { tabindex: 0 },
    shown.map((line) => entry(line)),
  );
}

/**
 * Of several lines that came together, a routine one must not hide a shot or a warning.
 * A tall screen has room for extra lines beside that one.
 * @param {Line[]} log @param {Line[]} latest @param {() => void} onclick
 */
export function latestLine(log, latest, onclick) {
  const news = latest.filter(({ tone }) => tone !== "journal");
  const line = news.filter(({ tone }) => tone !== "plain").at(-1) ?? news.at(-1) ?? latest.at(-1);
  const extras = log.filter(({ n }) => n !== line?.n).slice(1 - TICKER_LINES);
  const shown = line ? [...extras, line].sort((one, other) => one.n - other.n) : [];
  return h(
    "button.ticker",
    { onclick },
    h("span.unseen", {}, t("app-log")),
    h(
      "span.recent",
      {},
      shown.map((each) => entry({ ...each, sums: [] }, "span", each !== line)),
      !line && t("app-log-empty"),
    ),
    icon("up"),
  );
}

/** @param {{missed: Line[], wasAway: boolean}} playback @param {() => void} dismiss */
export function missedCard({ missed, wasAway }, dismiss) {
  if (!missed.length) return null;
  const title = wasAway ? t("app-missed") : t("app-message");
  return h(
    "section.missed",
    {},
    h("div.sheet-head", {}, h("h2", {}, title), roundButton(t("app-close"), "close", dismiss)),
    lines(missed),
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

  const sheet = openSheet(
    t("app-log"),
    () => [
      lines(unbroken()),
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
