// Places the page's drawings by name, with a plain one for any name that has none.

import { s } from "../shell/dom.js";

const SIDE_COLOURS = ["#4cc2ff", "#ff6b5e", "#5fe08d", "#c99bff", "#ffd23f", "#ff8fcb", "#ff9f43", "#c5d3e6"];

/** Outlines around the origin, so that sides differ without colour too. */
const SIDE_SHAPES = [
  "M0-15a15 15 0 1 0 .01 0z",
  "M0-18L18 0 0 18-18 0z",
  "M-14-14h28v28h-28z",
  "M0-19L18 13h-36z",
  "M-8.5-15h17L17 0 8.5 15h-17L-17 0z",
  "M0-19l6 10 12 3-8 9 1 13-11-5-11 5 1-13-8-9 12-3z",
  "M0 19L18-13h-36z",
  "M-8-16H8v8h8V8H8v8H-8V8h-8V-8h8z",
];

/** @param {string} set @param {string | null} name */
export function sprite(set, name) {
  return document.getElementById(`${set}-${name}`) && `#${set}-${name}`;
}

/** @param {string} kind @param {string} href */
function picture(kind, href) {
  return s(`svg.${kind}`, { "aria-hidden": true }, s("use", { href }));
}

/** @param {string | null} name */
export function icon(name) {
  return picture("icon", sprite("icon", name) ?? "#icon-unknown");
}

/** @param {string | null} name */
export function itemArt(name) {
  const href = sprite("item", name);
  return href ? picture("item-art", href) : icon(name);
}

/** @param {string | null} name */
export function portrait(name) {
  return picture("portrait", sprite("portrait", name) ?? "#portrait-unknown");
}

export function logo() {
  return picture("logo", "#logo");
}

/** @param {number} side */
export function sideColour(side) {
  return SIDE_COLOURS[Math.abs(side) % SIDE_COLOURS.length];
}

/** @param {number} side */
export function sideShape(side) {
  return s("path.side", {
    d: SIDE_SHAPES[Math.abs(side) % SIDE_SHAPES.length],
    vars: { side: sideColour(side) },
  });
}

/** A unit's character or two, to go on its side's shape. @param {string} tag */
export function unitTag(tag) {
  return s("text.lettering", { y: tag.length > 1 ? 6.5 : 7, class: { long: tag.length > 1 } }, tag);
}

/** A side's badge, to stand beside a name. @param {number} side @param {string | null} [tag] */
export function sideBadge(side, tag) {
  return s(
    "svg.emblem",
    { viewBox: "-21 -21 42 42", "aria-hidden": true },
    sideShape(side),
    tag && unitTag(tag),
  );
}
