// Acts out one cue at a time: steps, shots, blows, sightings, falls and pings.

import { at, bearing, centre } from "../board/geometry.js";
import { pause } from "../shell/api.js";
import { reducedMotion, h, s } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { haptic } from "../telegram/bridge.js";
import { dice } from "../ui/dice.js";
/** @import {BoardView} from "../board/board.js" */
/** @import {Pose} from "../board/pieces.js" */
/** @import {Cell, Cue, View} from "../view.js" */

/**
 * Where cues are acted out. `wait` returns at once when the player has asked to skip.
 * @typedef {object} EffectContext
 * @property {HTMLElement} field
 * @property {BoardView | null} board
 * @property {(unit: string | null, pose: Pose) => void} pose
 * @property {(ms: number) => Promise<unknown>} wait
 */

const STEP_MS = 110;
const ROLL_MS = 420;
const LINGER_MS = 1300;
const PING_MS = 5000;

/**
 * @param {Cue[]} cues
 * @param {View} view The one that they lead to.
 * @param {Pick<EffectContext, "field" | "board"> & {poses: Map<string, Pose>, redraw(): void, hurried(): boolean}} surfaces
 */
export async function animateAll(cues, view, { field, board, poses, redraw, hurried }) {
  /** @type {EffectContext} */
  const context = {
    field,
    board,
    wait: async (ms) => hurried() || pause(ms),
    pose: (unit, pose) => {
      if (unit) poses.set(unit, pose);
      redraw();
    },
  };
  // Those who are about to walk begin where their first walk does.
  for (const { kind, unit, origin } of [...cues].reverse()) {
    if (kind === "move" && unit) poses.set(unit, { cell: origin, facing: null });
  }
  redraw();
  for (const cue of cues) if (!hurried() || cue.kind === "ping") await animate(cue, view, context);
}

/** @param {Cue} cue @param {View} view @param {EffectContext} context */
async function animate(cue, view, context) {
  const [cell] = cue.cells;
  if (cue.kind === "ping") return mark(context, cell, "ping", PING_MS, ripple(), badge("ping"));
  if (reducedMotion()) return;
  if (cue.kind === "move") return walk(cue, context);
  if (cue.kind === "shot" || cue.kind === "strike") return attack(cue, view, context);
  if (cue.kind === "spot") {
    haptic("warning");
    if (cell)
      context.pose(cue.unit, { cell, facing: view.units.find(({ id }) => id === cue.unit)?.facing ?? null });
    mark(context, cell, "spot", LINGER_MS, ripple());
  } else if (cue.kind === "fall") {
    haptic("heavy");
    context.pose(cue.unit, { cell: null, facing: null });
    mark(context, cell, "fall", LINGER_MS, ripple(), badge("skull"));
  }
  await context.wait(cue.kind === "fall" ? 900 : 300);
}

/** @param {Cue} cue @param {EffectContext} context */
async function walk({ unit, origin, cells, n }, { pose, wait, board }) {
  let from = origin;
  for (const [index, cell] of cells.entries()) {
    const next = cells[index + 1];
    const facing = from ? bearing(from, cell) : next ? bearing(cell, next) : null;
    pose(unit, { cell, facing, entrance: origin ? 0 : n });
    board?.camera.reveal(cell);
    from = cell;
    await wait(STEP_MS);
  }
}

/** @param {Cue} cue @param {View} view @param {EffectContext} context */
async function attack({ kind, unit, target, origin, cells: [cell], dice: thrown, amount }, view, context) {
  const hit = amount !== null;
  const outcome = hit ? `−${amount}` : t("app-miss");
  const low = context.board && cell && cell[1] < context.board.board.rows.length / 2;
  if (origin && cell) context.pose(unit, { cell: origin, facing: bearing(origin, cell) });
  context.field.querySelector(".roll")?.remove();
  showBriefly(
    context.field,
    h("div.roll", { class: { hit, low }, "aria-hidden": true }, dice(thrown), h("b", {}, outcome)),
    ROLL_MS + LINGER_MS,
  );
  await context.wait(ROLL_MS);

  haptic(hit ? "heavy" : "light");
  if (hit && view.units.some(({ id, mine }) => mine && id === target))
    showBriefly(context.field, h("div.hurt"), LINGER_MS);
  if (context.board && origin && cell && kind === "shot") {
    const points = [origin, cell].map(centre).join(" ");
    showBriefly(context.board.effects, s("polyline.tracer", { points, pathLength: 1 }), LINGER_MS);
  }
  const burst =
    kind === "shot"
      ? "M0-22l5 13 13-8-6 14 14 5-15 3 6 15-13-9-6 14-3-15-16 5 10-12-13-9 16-1z"
      : "M-20 20Q-8-8 22-22 4-2-20 20";
  mark(
    context,
    cell,
    hit ? "hit" : "miss",
    LINGER_MS,
    s("path.burst", { d: burst }),
    s("text.amount", {}, outcome),
  );
  await context.wait(ROLL_MS);
}

function ripple() {
  return s("circle.ripple", { r: 20 });
}

/** @param {string} name */
function badge(name) {
  return s("use.badge", { href: `#icon-${name}`, x: -16, y: -16, width: 32, height: 32 });
}

/**
 * @param {EffectContext} context
 * @param {Cell | undefined} cell
 * @param {string} kind
 * @param {number} ms
 * @param {Node[]} parts
 */
function mark({ board }, cell, kind, ms, ...parts) {
  if (!board || !cell) return;
  // A teammate's ping must not pull the map from under the player's finger.
  if (kind !== "ping") board.camera.reveal(cell);
  showBriefly(board.effects, s(`g.${kind}`, { transform: at(cell) }, parts), ms);
}

/** @param {Element} parent @param {Element} node @param {number} ms */
function showBriefly(parent, node, ms) {
  parent.append(node);
  setTimeout(() => node.remove(), ms);
}
