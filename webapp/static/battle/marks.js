// What every cue is acted out with: marks on the map and dice over it, which go again by themselves.

import { at } from "../board/geometry.js";
import { h, s } from "../shell/dom.js";
import { haptic } from "../telegram/bridge.js";
import { dice } from "../ui/dice.js";
/** @import {Cell, Cue, View} from "../view.js" */
/** @import {EffectContext} from "./effects.js" */

export const ROLL_MS = 420;
export const LINGER_MS = 1300;

export function ripple() {
  return s("circle.ripple", { r: 20 });
}

/** @param {string} name */
export function badge(name) {
  return s("use.badge", { href: `#icon-${name}`, x: -16, y: -16, width: 32, height: 32 });
}

/**
 * @param {EffectContext} context
 * @param {Cell | undefined} cell
 * @param {string} kind
 * @param {number} ms
 * @param {Node[]} parts
 */
export function mark({ board }, cell, kind, ms, ...parts) {
  if (!board || !cell) return;
  // A teammate's ping must not pull the map from under the player's finger.
  if (kind !== "ping") board.camera.reveal(cell);
  showBriefly(board.effects, s(`g.${kind}`, { transform: at(cell) }, parts), ms);
}

/** The dice go to the half of the map where nothing happens. @param {Cue} cue @param {string} outcome @param {EffectContext} context */
export async function roll({ cells: [cell], dice: thrown, amount }, outcome, { board, field, wait }) {
  const low = board && cell && cell[1] < board.board.rows.length / 2;
  const props = { class: { hit: amount !== null, low }, "aria-hidden": true };
  field.querySelector(".roll")?.remove();
  showBriefly(field, h("div.roll", props, dice(thrown), outcome && h("b", {}, outcome)), ROLL_MS + LINGER_MS);
  await wait(ROLL_MS);
}

/** What a blow does to its target. @param {Cue} cue @param {string} outcome @param {View} view @param {EffectContext} context */
export async function impact({ kind, target, cells: [cell], amount }, outcome, view, context) {
  const hit = amount !== null;
  haptic(hit ? "heavy" : "light");
  if (hit && view.units.some(({ id, mine }) => mine && id === target))
    showBriefly(context.field, h("div.hurt"), LINGER_MS);
  const burst =
    kind === "strike"
      ? "M-20 20Q-8-8 22-22 4-2-20 20"
      : "M0-22l5 13 13-8-6 14 14 5-15 3 6 15-13-9-6 14-3-15-16 5 10-12-13-9 16-1z";
  mark(context, cell, hit ? "hit" : "miss", LINGER_MS, s("path.burst", { d: burst }), s("text.amount", {}, outcome));
  await context.wait(ROLL_MS);
}

/** @param {Element} parent @param {Element} node @param {number} ms */
export function showBriefly(parent, node, ms) {
  parent.append(node);
  setTimeout(() => node.remove(), ms);
}
