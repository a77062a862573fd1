// Draws what lies on the board besides its fighters: markers and smoke.

import { h, s } from "../shell/dom.js";
import { drawing, markerArt, sideColour, sideDrawing, sprite } from "../ui/art.js";
import { at, cellsOf, same, turned } from "./geometry.js";
/** @import {Marker, Overlay} from "../view.js" */

/** Where things lie that share a cell. */
const CORNERS = ["-9,-9", "9,9", "9,-9", "-9,9"];

/**
 * @param {Marker[]} markers @param {string[]} rows
 * @param {Map<string, {swung?: string}>} [poses] By cell, the icon of its first marker while that is animated.
 */
export function markersAt(markers, rows, poses) {
  const lying = markers.filter(({ bearing }) => !bearing);
  return lying.map((each) => {
    const here = lying.filter(({ cell }) => same(cell, each.cell));
    const loose = here.filter(({ icon }) => !sprite("marker", icon));
    const place = loose.length > 1 ? loose.indexOf(each) : -1;
    const icon = each === here[0] ? poses?.get(String(each.cell))?.swung : undefined;
    const shift = place < 0 ? "" : ` translate(${CORNERS[place % CORNERS.length]}) scale(.7)`;
    return marker({ ...each, icon: icon ?? each.icon }, rows, shift, Boolean(icon));
  });
}

/** @param {Marker} marker @param {string[]} rows @param {string} shift @param {boolean} swung */
function marker({ cell, icon, side, value }, rows, shift, swung) {
  const [column, row] = cell;
  // An obstacle is drawn already, and wants only its figure.
  const bare = value !== null && rows[row][column] !== ".";
  const walls = (/** @type {(string | undefined)[]} */ ...marks) => marks.filter((mark) => mark === "#").length;
  const along =
    walls(rows[row - 1]?.[column], rows[row + 1]?.[column]) > walls(rows[row][column - 1], rows[row][column + 1]);
  return s(
    "g.marker",
    {
      key: `${cell} ${icon}`,
      "data-icon": icon,
      transform: at(cell) + shift,
      color: side === null ? null : sideColour(side),
      class: { unowned: side === null, swung },
    },
    !bare && [side !== null && s("use", { href: sideDrawing(side, "stand") }), emblem(icon, along)],
    value !== null && s("text.tag-line", { x: 12, y: 18 }, value),
  );
}

/** A look may draw NAME-along for a gap in a wall that runs from north to south. @param {string} icon @param {boolean} along */
function emblem(icon, along) {
  const drawn = (along && sprite("marker", `${icon}-along`)) || sprite("marker", icon);
  const [gear, item] = [sprite("gear", icon), sprite("item", icon)];
  if (drawn || !(gear || item)) return s("use", { href: drawn ?? "#marker-unknown" });
  return [
    s("use", { href: "#dropped" }),
    gear
      ? s("use", { href: gear, transform: "scale(.72)" })
      : s("use.dropped", { href: item, x: -19, y: -7, width: 38, height: 14, transform: "rotate(-25)" }),
  ];
}

/** The markers that point away from their cells. @param {Marker[]} markers */
export function bearings(markers) {
  return markers.map(({ cell, icon, bearing }) => {
    const href = drawing(`marker-${icon}`, "nose");
    return bearing && s("use.bearing", { href, transform: `${at(cell)} ${turned(bearing)}` });
  });
}

/** A legend's entry for each kind that is nobody's. @param {Marker[]} markers */
export function markerLegend(markers) {
  const things = markers.filter(({ side, value, bearing }) => side === null && value === null && !bearing);
  const kinds = new Map(things.map(({ icon, label }) => [label, icon]));
  return [...kinds].map(([label, icon]) => h("li", {}, h("i.swatch", {}, markerArt(icon)), label));
}

/** @param {Overlay[]} overlays */
export function smoke(overlays) {
  const cells = overlays.flatMap(({ kind, rows }) => (kind === "smoke" ? cellsOf(rows) : []));
  return cells.map((cell) => {
    const transform = `${at(cell)} rotate(${90 * (cell[0] + 3 * cell[1])})`;
    return s("g.puff", { key: String(cell), transform }, s("use", { href: drawing("smoke") }));
  });
}
