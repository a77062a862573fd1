// Acts out one cue at a time: steps, shots, blows, sightings, falls and pings.

import { bearing, centre } from "../board/geometry.js";
import { pause } from "../shell/api.js";
import { reducedMotion, s } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { haptic } from "../telegram/bridge.js";
import { GEAR_EFFECTS } from "./gear-effects.js";
import { badge, impact, LINGER_MS, mark, ripple, roll, showBriefly } from "./marks.js";
/** @import {BoardView} from "../board/board.js" */
/** @import {Pose} from "../board/pieces.js" */
/** @import {Cue, View} from "../view.js" */

/**
 * Where cues are acted out. `wait` returns at once when the player has asked to skip.
 * @typedef {object} EffectContext
 * @property {HTMLElement} field
 * @property {BoardView | null} board
 * @property {(unit: string | null, pose: Pose) => void} pose
 * @property {(ms: number) => Promise<unknown>} wait
 */

const STEP_MS = 110;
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
  bringIntoSight(cue, view, context);
  if (reducedMotion()) return;
  if (cue.kind === "move") return walk(cue, context);
  if (cue.kind === "shot" || cue.kind === "strike") return attack(cue, view, context);
  if (cue.kind in GEAR_EFFECTS) return GEAR_EFFECTS[cue.kind]?.(cue, view, context);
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

/**
 * On a large map, shows a player both ends of an attack, or a newly seen enemy together with their own fighter.
 * @param {Cue} cue @param {View} view @param {EffectContext} context
 */
function bringIntoSight({ kind, origin, cells: [cell] }, view, { board }) {
  if (!board?.camera.size || view.role !== "player" || !["shot", "strike", "spot"].includes(kind)) return;
  const other = kind === "spot" ? view.units.find(({ mine }) => mine)?.cell : origin;
  if (cell && other && ![cell, other].every((end) => board.camera.shows(end))) board.camera.fitCells([cell, other]);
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
async function attack(cue, view, context) {
  const { kind, unit, origin, cells, amount } = cue;
  const [cell] = cells;
  const outcome = amount === null ? t("app-miss") : `−${amount}`;
  if (origin && cell) context.pose(unit, { cell: origin, facing: bearing(origin, cell) });
  await roll(cue, outcome, context);
  if (context.board && origin && cell && kind === "shot") {
    const points = [origin, cell].map(centre).join(" ");
    showBriefly(context.board.effects, s("polyline.tracer", { points, pathLength: 1 }), LINGER_MS);
  }
  await impact(cue, outcome, view, context);
}
