// Acts out the cues of gear: throws, blasts, healing, doors, scans and noises.

import { area, at, bearing, centre, turned } from "../board/geometry.js";
import { s } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { haptic } from "../telegram/bridge.js";
import { drawing } from "../ui/art.js";
import { impact, LINGER_MS, mark, ripple, roll, showBriefly } from "./marks.js";
/** @import {Cue, View} from "../view.js" */
/** @import {EffectContext} from "./effects.js" */
/** @typedef {(cue: Cue, view: View, context: EffectContext) => Promise<void>} Effect */

const FLIGHT_MS = 480;
const BEAT_MS = 380;
/** How much later a blast reaches each farther cell. */
const SPREAD_MS = 70;

/** @type {Effect} */
async function fly(cue, _, context) {
  const { unit, origin, cells, icon } = cue;
  if (!origin || !context.board) return;
  const [[x, y], [fromX, fromY]] = [centre(cells[0]), centre(origin)];
  context.pose(unit, { cell: origin, facing: bearing(origin, cells[0]) });
  if (cue.dice.length) await roll(cue, "", context);
  const vars = { x: `${fromX - x}px`, y: `${fromY - y}px`, flight: `${FLIGHT_MS}ms` };
  const thing = s("use", { href: drawing(`gear-${icon}`, "marker-unknown") });
  mark(context, cells[0], "thrown", FLIGHT_MS, s("g.flight", { vars }, s("g.lob", {}, thing)));
  await context.wait(FLIGHT_MS);
}

/** @type {Effect} */
async function blast({ origin, cells, icon }, _, { board, wait }) {
  if (!board) return;
  const [column, row] = origin ?? cells[0];
  const href = drawing(`blast-${icon}`, "ping");
  const flares = cells.map((cell) => {
    const delay = `${Math.round(Math.hypot(cell[0] - column, cell[1] - row) * SPREAD_MS)}ms`;
    return s("g", { transform: at(cell) }, s("use.flare", { href, vars: { delay } }));
  });
  haptic(icon === "fire" ? "heavy" : "light");
  board.camera.reveal([column, row]);
  showBriefly(board.effects, s("g.explosion", { "data-icon": icon }, flares), LINGER_MS);
  await wait(BEAT_MS);
}

/** A status alone has no figure. @type {Effect} */
function harm(cue, view, context) {
  return impact(cue, cue.amount === null ? t("app-miss") : cue.amount ? `−${cue.amount}` : "", view, context);
}

/** @type {Effect} */
async function heal({ cells: [cell], amount }, _, context) {
  haptic("success");
  const mist = s("use.flare", { href: drawing("blast-mist", "ping") });
  mark(context, cell, "heal", LINGER_MS, mist, ripple(), s("text.amount", {}, amount ? `+${amount}` : ""));
  await context.wait(BEAT_MS);
}

/** @type {Effect} */
async function door({ cells: [cell], icon }, _, context) {
  haptic("light");
  context.pose(String(cell), { cell, facing: null, swung: icon });
  mark(context, cell, "door", LINGER_MS, ripple());
  await context.wait(BEAT_MS);
}

/** @type {Effect} */
async function scan({ origin, cells }, _, context) {
  if (context.board) showBriefly(context.board.effects, s("path.swept", { d: area(cells) }), LINGER_MS);
  mark(context, origin ?? undefined, "scan", LINGER_MS, ripple());
  await context.wait(2 * BEAT_MS);
}

/** @type {Effect} */
async function noise({ origin, bearing: way }, _, context) {
  haptic("warning");
  const waves = s("g", { transform: turned(way) }, s("use", { href: drawing("marker-noise") }));
  mark(context, origin ?? undefined, "noise", LINGER_MS, waves);
  await context.wait(BEAT_MS);
}

/** @type {Partial<Record<Cue["kind"], Effect>>} */
export const GEAR_EFFECTS = { throw: fly, blast, harm, heal, door, scan, noise };
