// Draws what stands on the board: fighters, their last traces, and what the player plans.

import { s } from "../shell/dom.js";
import { badgeDrawing, drawing, sideColour, sideDrawing, sideShape } from "../ui/art.js";
import { shortened } from "../ui/names.js";
import { at, CELL, centre, same, turned } from "./geometry.js";
/** @import {Cell, Ray, Unit, View} from "../view.js" */

/**
 * Where a unit is drawn. A new `entrance` makes it appear there, instead of gliding from where it was.
 * A door's pose is kept by its cell, and has the icon that it has `swung` to.
 * @typedef {{cell: Cell | null, facing: string | null, entrance?: number, swung?: string}} Pose
 */

const LONGEST_NAME = 10;
const LETTER = 10.5;

/**
 * A label above a piece, unless it would leave the map there or hide something.
 * @param {string} text @param {Cell} cell @param {boolean} [below]
 */
function caption(text, [column, row], below, columns = Infinity) {
  const overhang = Math.max(0, (text.length * LETTER - CELL) / 2);
  const x = column === 0 ? overhang : column === columns - 1 ? -overhang : 0;
  return s("text.tag-line", { x, y: row && !below ? -27 : 36 }, text);
}

/** @param {Unit} unit @param {Pose} pose @param {boolean} hero Whether the player acts with it now. @param {View} view */
export function token(unit, { cell, facing, entrance = 0 }, hero, { units, board }) {
  if (!cell) return null;
  const [x, y] = centre(cell);
  const overhead = units.some((it) => it.cell?.[1] === cell[1] - 1 && Math.abs(it.cell[0] - cell[0]) < 2);
  return s(
    "g.token",
    {
      key: `${unit.id} ${entrance}`,
      class: {
        hero,
        mine: unit.mine,
        enemy: !unit.friendly,
        acting: unit.active,
        acted: unit.spent && !unit.active,
        fallen: unit.out,
        tagged: unit.tag,
      },
      "data-cell": cell,
      color: sideColour(unit.side),
      vars: { x: `${x}px`, y: `${y}px` },
    },
    hero && s("use", { href: "#halo" }),
    unit.active && s("use.spotlit", { href: "#spotlight" }),
    s("use.stand", { href: sideDrawing(unit.side, "stand") }),
    figure(unit, facing),
    facing && s("use.nose", { href: "#nose", transform: turned(facing) }),
    unit.tag && plate(unit.side, unit.tag),
    unit.spent && !unit.active && unit.tag && s("use.stamp", { href: "#stamp" }),
    !hero && lifeline(unit),
    unit.badges?.map((name, place) =>
      s("use.pinned", { href: badgeDrawing(name), transform: `translate(${place % 2 ? 16 : -16},${place < 2 ? -14 : 3}) scale(.46)` }),
    ),
    !hero &&
      !unit.tag &&
      caption(shortened(unit.name, LONGEST_NAME), cell, facing === "n" || overhead, board?.columns.length),
  );
}

/** Its piece, with what it is known to hold. @param {Unit} unit @param {string | null} facing */
function figure({ icon, items }, facing) {
  const held = items.find((item) => item.in_hand)?.icon;
  const parts = [drawing(`piece-${icon}`, "piece-unknown"), drawing(`held-${held}`)];
  return s(
    "g.figurine",
    { class: { west: facing?.includes("w") } },
    parts.map((href) => href && [s("use.outline", { href }), s("use", { href })]),
  );
}

/** @param {number} side @param {string} tag */
function plate(side, tag) {
  return s("g.plate", {}, s("use", { href: sideDrawing(side, "plate") }), s("text", { y: 5 }, tag));
}

/** Its first gauge, where that is known. @param {Unit} unit */
function lifeline({ gauges, out }) {
  const [gauge] = Object.values(gauges);
  if (!gauge || out) return null;
  const length = 28 * Math.max(0, Math.min(1, gauge.value / (gauge.max || 1)));
  return s(
    "g.lifeline",
    { class: { low: gauge.low } },
    s("path", { d: "M-14 21h28" }),
    s("path", { d: `M-14 21h${length}` }),
  );
}

/** @param {Unit} unit @param {number} columns */
export function trace({ id, side, last_seen, out }, columns) {
  if (!last_seen || out) return null;
  return s(
    "g.trace",
    { key: id, transform: at(last_seen.cell) },
    sideShape(side),
    s("text.query", { y: 6 }, "?"),
    caption(last_seen.when, last_seen.cell, false, columns),
  );
}

/** @param {Ray} ray */
export function lineOfFire({ origin, to, cover }) {
  const points = [origin, to].map(centre).join(" ");
  return s(
    "g.ray",
    {},
    s("polyline.trail-bed", { points }),
    s("polyline.fire", { points }),
    s("circle.fire", { r: 23, transform: at(to) }),
    cover && s("use.cover", { href: "#cover", transform: at(cover) }),
  );
}

/** @param {Cell} cell */
export function crosshair(cell) {
  return s("g.crosshair", { transform: at(cell) }, s("use", { href: "#crosshair" }));
}

/** An item that is about to be used, with its way there. @param {string} icon @param {Cell} from @param {Cell} to */
export function lob(icon, from, to) {
  const [[x, y], [endX, endY]] = [centre(from), centre(to)];
  const d = `M${x} ${y}Q${(x + endX) / 2} ${(y + endY) / 2 - Math.abs(endX - x) / 3} ${endX} ${endY}`;
  return {
    way: !same(from, to) && [s("path.trail-bed", { d }), s("path.trail", { d })],
    end: s(
      "g.landing",
      { transform: at(to) },
      s("use", { href: "#crosshair", color: "#fff" }),
      s("use", { href: drawing(`gear-${icon}`), transform: "translate(18,16) scale(.62)" }),
    ),
  };
}

/**
 * A planned walk, with its cost at the end.
 * @param {Cell[]} cells
 * @param {Cell[]} waypoints
 * @param {number | undefined} cost
 */
export function trail(cells, waypoints, cost) {
  const points = cells.map(centre).join(" ");
  const goal = waypoints.at(-1);
  return [
    s("polyline.trail-bed", { points }),
    s("polyline.trail", { points }),
    waypoints.slice(0, -1).map((cell) => s("circle.waypoint", { r: 7, transform: at(cell) })),
    goal &&
      s("g.goal", { transform: at(goal) }, s("use", { href: "#goal" }), s("text", { y: 6.5 }, cost || "")),
  ];
}
