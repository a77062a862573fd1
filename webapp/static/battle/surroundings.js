// What a tap on a marker stands for: dealing with it, or walking up to it.

import { same } from "../board/geometry.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { markerArt } from "../ui/art.js";
import { row } from "../ui/controls.js";
import { toast } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
import { price } from "./keys.js";
import { lists } from "./params.js";
/** @import {Args} from "../ui/form.js" */
/** @import {Cell, Marker, Option, View} from "../view.js" */
/** @import {Orders} from "./orders.js" */

/** @typedef {{marker: Marker, option: Option, args: Args}} Use */

/** What is on a cell, leaving out what only points from it. @param {View} view @param {Cell | undefined} cell */
export function markersOn({ markers }, cell) {
  return markers.filter((marker) => same(marker.cell, cell) && !marker.bearing);
}

/**
 * What the prompt lets a player who stands `here` do with the markers on a cell.
 * @param {View} view @param {Cell | undefined} cell @param {Cell | null | undefined} here @returns {Use[]}
 */
export function usesOf(view, cell, here) {
  return markersOn(view, cell).flatMap((marker) => {
    const option = view.prompt?.options.find(({ action }) => action === marker.action?.action);
    const param = option?.params.find(({ kind }) => kind === "cell");
    if (!option || !(param ? lists(param, marker.cell) : same(cell, here))) return [];
    return [{ marker, option, args: { ...marker.action?.args, ...(param && { [param.name]: cell }) } }];
  });
}

/** An option's cell need not be asked for when it could only be one marker's. @param {Option} option @param {View} view */
export function impliedBy({ action, params: [param] }, view) {
  const cells = /** @type {Cell[]} */ (param?.kind === "cell" && param.optional ? (param.choices ?? []) : []);
  const uses = cells.length === 1 ? usesOf(view, cells[0], null) : [];
  return uses.find(({ option }) => option.action === action)?.args;
}

/** The same option, with no cell implied, so that it is tried out on the map. @param {Option} option */
export function asking(option) {
  return { ...option, params: option.params.map((param) => ({ ...param, optional: false })) };
}

/** Answers a tap on a cell while nothing is asked. @param {View} view @param {Cell} cell */
export function explain(view, cell) {
  const labels = markersOn(view, cell).map(({ label }) => label);
  if (labels.length) toast(labels.join(" · "));
  else if (view.role === "player" && !view.result) toast(view.status === "paused" ? view.headline : t("app-not-now"));
}

/**
 * Where a walk to this cell should end: beside it, if a marker there is of use but cannot be walked onto.
 * @param {View} view @param {Cell} cell @param {Cell} here @param {Cell[]} reach
 */
export function approach(view, cell, here, reach) {
  const isOfUse = markersOn(view, cell).some(({ action }) => action);
  if (!isOfUse || reach.some((near) => same(near, cell))) return cell;
  const apart = (/** @type {Cell} */ [x, y], /** @type {Cell} */ [column, row]) => Math.hypot(x - column, y - row);
  const beside = reach.filter((near) => apart(near, cell) === 1 && !markersOn(view, near).length);
  return beside.sort((one, other) => apart(one, here) - apart(other, here))[0] ?? cell;
}

/** @param {Orders} orders @param {Cell} here */
export function openUnderfoot(orders, here) {
  openSheet(t("app-underfoot"), (close) => {
    /** @param {Use} use */
    function useRow({ marker, option, args }) {
      const parts = {
        lead: markerArt(marker.icon),
        label: marker.value === null ? marker.label : `${marker.label} ×${marker.value}`,
        note: option.reason ?? option.hint,
        trail: h("b.price", {}, price(option, orders.view)),
      };
      const take = () => {
        if (option.enabled) close();
        orders.begin(option, args);
      };
      return row(parts, take, { "data-action": option.action, "aria-disabled": !option.enabled });
    }
    return h("div.rows", {}, usesOf(orders.view, here, here).map(useRow));
  });
}
