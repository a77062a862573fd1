// A rating after each battle, as a line that a finger, a keyboard or a screen reader can go along.

import { h, render, s } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { day } from "./records.js";
/** @import {RatingPoint} from "../view.js" */

const [WIDTH, HEIGHT] = [312, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [38, WIDTH - 8, 10, HEIGHT - 24];
const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_GAPS = 4;
const MOST_DOTS = 31;
/** How many points each key moves by. @type {Record<string, number>} */
const KEYS = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

/** It redraws itself, so it is made once and kept. @param {RatingPoint[]} points At least two. @param {string} key */
export function chart(points, key) {
  const [first, last] = [points[0], points[points.length - 1]];
  const ratings = points.map(({ rating }) => rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const levels = roundLevels(lowest, highest);
  const x = (/** @type {RatingPoint} */ { battle }) =>
    LEFT + ((RIGHT - LEFT) * (battle - first.battle)) / (last.battle - first.battle);
  const y = (/** @type {number} */ rating) =>
    BOTTOM - ((BOTTOM - TOP) * (rating - levels[0])) / (levels[levels.length - 1] - levels[0]);
  const line = points.map((point) => `${x(point).toFixed(1)},${y(point.rating).toFixed(1)}`).join(" ");

  const cursor = s("g.chart-cursor");
  const reading = h("p.chart-reading", { "aria-hidden": true });
  const drawing = s(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
    levels.map((level) => [
      s("line.chart-level", { x1: LEFT, x2: RIGHT, y1: y(level), y2: y(level) }),
      s("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, level),
    ]),
    s("polygon.chart-area", { points: `${LEFT},${BOTTOM} ${line} ${RIGHT},${BOTTOM}` }),
    s("polyline.chart-line", { points: line }),
    points.length <= MOST_DOTS && points.map((point) => s("circle", { cx: x(point), cy: y(point.rating), r: 2.5 })),
    s("text", { x: LEFT, y: HEIGHT - 5 }, day(first.at)),
    day(last.at) !== day(first.at) && s("text", { x: RIGHT, y: HEIGHT - 5, "text-anchor": "end" }, day(last.at)),
    cursor,
  );
  const slider = h(
    "div.chart-slider",
    {
      role: "slider",
      tabindex: 0,
      "aria-label": t("app-profile-chart"),
      "aria-valuemin": 0,
      "aria-valuemax": points.length - 1,
      onkeydown: press,
      onpointerdown: point,
      onpointermove: point,
    },
    drawing,
  );
  let picked = 0;

  /** @param {number} place */
  function pick(place) {
    picked = Math.max(0, Math.min(points.length - 1, place));
    const [before, now] = [points[picked - 1], points[picked]];
    const change = before?.battle === now.battle - 1 ? ` (${signed(now.rating - before.rating)})` : "";
    const when = now.battle
      ? t("app-profile-after", { battle: now.battle, day: day(now.at) })
      : t("app-profile-at-first");
    slider.setAttribute("aria-valuenow", String(picked));
    slider.setAttribute("aria-valuetext", `${when}: ${now.rating}${change}`);
    render(reading, h("span", {}, when), h("b", {}, `${now.rating}${change}`));
    render(
      cursor,
      s("line", { x1: x(now), x2: x(now), y1: TOP, y2: BOTTOM }),
      s("circle", { cx: x(now), cy: y(now.rating), r: 5 }),
    );
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (!(event.key in KEYS)) return;
    event.preventDefault();
    pick(picked + KEYS[event.key]);
  }

  /** @param {PointerEvent} event */
  function point(event) {
    const { left, width } = drawing.getBoundingClientRect();
    const distances = points.map((point) => Math.abs(x(point) - ((event.clientX - left) * WIDTH) / width));
    pick(distances.indexOf(Math.min(...distances)));
  }

  pick(Infinity);
  const summary = t("app-profile-course", { first: first.rating, last: last.rating, highest });
  return h("div.chart", { key }, reading, slider, h("small.muted", {}, summary));
}

/** Round figures that take in both. @param {number} lowest @param {number} highest */
function roundLevels(lowest, highest) {
  const gaps = (/** @type {number} */ step) => Math.ceil(highest / step) - Math.floor(lowest / step);
  const step = STEPS.find((step) => gaps(step) <= MOST_GAPS) ?? highest;
  const bottom = Math.floor(lowest / step) * step;
  return Array.from({ length: Math.max(1, gaps(step)) + 1 }, (_, at) => bottom + at * step);
}

/** @param {number} change */
function signed(change) {
  return change < 0 ? `−${-change}` : `+${change}`;
}
