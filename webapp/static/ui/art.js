// Places the page's drawings by name, with a plain one for any name that has none.

import { h, s } from "../shell/dom.js";

/** So many sides have a colour and a shape of their own. */
const SIDES = 8;

let look = "";

/** Makes one ruleset's drawings come before the plain ones. @param {string} ruleset */
export function chooseLook(ruleset) {
  look = ruleset;
}

/** The address of the first of these that is drawn, in the look or else plainly. @param {string[]} names */
export function drawing(...names) {
  const id = names.flatMap((name) => [`${look}-${name}`, name]).find((id) => document.getElementById(id));
  return id ? `#${id}` : null;
}

/** One of the look's colours or patterns, to fill a shape with. @param {string} name */
export function paint(name) {
  return `url(${drawing(name)})`;
}

/** The same as a colour for a style sheet. @param {string} name */
export function colour(name) {
  return document.querySelector(`${drawing(name)} stop`)?.getAttribute("stop-color") ?? "";
}

/** @param {string} set @param {string | null} name */
export function sprite(set, name) {
  return drawing(`${set}-${name}`);
}

/** @param {string} kind @param {string | null} href */
function picture(kind, href) {
  return s(`svg.${kind}`, { "aria-hidden": true }, s("use", { href }));
}

/** @param {string | null} name */
export function icon(name) {
  const gear = sprite("gear", name);
  return gear ? painted(gear) : picture("icon", sprite("icon", name) ?? "#icon-unknown");
}

/** A drawing of the size of a cell, to stand where an icon would. @param {string} href */
function painted(href) {
  return s("svg.icon.painted", { viewBox: "-20 -20 40 40", "aria-hidden": true }, s("use", { href }));
}

/** A marker as the map has it. @param {string} name */
export function markerArt(name) {
  const href = sprite("marker", name);
  return href ? painted(href) : itemArt(name);
}

/** The sign of a status, as a piece wears it. @param {string} name */
export function badgeDrawing(name) {
  return drawing(`badge-${name}`) ?? "#badge-unknown";
}

/** @param {string} name */
export function badgeArt(name) {
  return painted(badgeDrawing(name));
}

/** @param {string | null} name */
export function itemArt(name) {
  const href = sprite("item", name);
  return href ? picture("item-art", href) : icon(name);
}

/** @param {string | null} name */
export function portrait(name) {
  return picture("portrait", drawing(`portrait-${name}`, "portrait-unknown"));
}

/** The scenery of a battle that has no board, if the look has any. */
export function backdrop() {
  const href = drawing("backdrop");
  return href && h("div.backdrop", {}, picture("scenery", href));
}

export function logo() {
  return picture("logo", "#logo");
}

/** @param {number} side @param {"side" | "stand" | "plate"} form */
export function sideDrawing(side, form) {
  return `#${form}-${Math.abs(side) % SIDES}`;
}

/** @param {number} side */
export function sideColour(side) {
  return document.querySelector(sideDrawing(side, "side"))?.getAttribute("data-colour") ?? "";
}

/** @param {number} side */
export function sideShape(side) {
  return s("use.side", { href: sideDrawing(side, "side"), vars: { side: sideColour(side) } });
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
