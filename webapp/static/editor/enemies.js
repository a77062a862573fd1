// An encounter's enemies and loot: adding one, its sheet, and their list.

import { COMPASS, same } from "../board/geometry.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button, compassPad, row } from "../ui/controls.js";
import { refuse } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
import { form, ownField, pictureOf, thingIn } from "./fields.js";
import { flawsAt, pick, sheetFoot } from "./parts.js";
/** @import {Cell} from "../view.js" */
/** @import {Session} from "./session.js" */
/** @import {Enemy, Field} from "./types.js" */

/** @param {Session} session @param {Cell} [cell] @returns {Promise<boolean>} Whether one was added. */
export async function addEnemy(session, cell) {
  if (!hasRoom(session)) return false;
  const kit = await pick(t("app-editor-who"), session.review.names.cast);
  const facing = cell && session.palette.has_sight ? "s" : undefined;
  if (kit) session.change({ enemies: [...session.draft.enemies, { kit, cell, facing }] });
  return Boolean(kit);
}

/** Adds one like it, but for its name and its route. @param {Session} session @param {number} place @param {Cell} [cell] */
export function copyEnemy(session, place, cell) {
  const { enemies } = session.draft;
  const { name, route, ...alike } = enemies[place];
  const conduct = route?.length && alike.conduct === "patrol" ? "guard" : alike.conduct;
  if (cell && enemies.some((enemy) => same(enemy.cell, cell))) refuse(t("app-editor-taken"));
  else if (hasRoom(session)) session.change({ enemies: [...enemies, { ...alike, conduct, cell }] });
}

/** It says so if there is none. @param {Session} session */
function hasRoom({ draft, palette }) {
  const most = palette.bounds.enemies;
  if (draft.enemies.length >= most) refuse(t("app-editor-most", { most }));
  return draft.enemies.length < most;
}

/** @param {Session} session @param {number} place @param {Partial<Enemy>} patch @param {string} [run] */
export function changeEnemy(session, place, patch, run) {
  const enemies = session.draft.enemies.map((enemy, at) => (at === place ? { ...enemy, ...patch } : enemy));
  session.change({ enemies }, run);
}

/** @param {Session} session @param {number} place @returns {Promise<"move" | "route" | "copy" | undefined>} What to do on the map next. */
export function openEnemy(session, place) {
  const { palette } = session;
  const ways = COMPASS.map((value, turn) => ({ value, label: palette.directions[turn] }));
  return openSheet(t("app-editor-enemy", { number: place + 1 }), (close) => {
    const [enemy, { names }] = [session.draft.enemies[place], session.review];
    const change = (/** @type {Partial<Enemy>} */ patch, key = "") => changeEnemy(session, place, patch, key && `${place} ${key}`);
    const patrol = () => (change({ conduct: "patrol" }), close("route"));
    const remove = () => (close(), session.change({ enemies: session.draft.enemies.filter((_, at) => at !== place) }));
    const copy = button(t("app-editor-copy"), "copy", () => (enemy.cell ? close("copy") : (close(), copyEnemy(session, place))));
    const hub = h("span.hub", {}, pictureOf(thingIn(names.cast, enemy.kit)?.icon));
    return [
      !palette.marks.length && copy,
      palette.marks.length > 0 &&
        h(
          "div.posting",
          {},
          palette.has_sight && compassPad(t("app-editor-facing"), ways, enemy.facing ?? null, (facing) => change({ facing }), hub),
          h("div", {}, button(t("app-editor-move"), "pan", () => close("move")), button(t("app-editor-route"), "move", patrol), copy),
        ),
      form(palette.enemy, enemy, names, (patch, key) =>
        change(key === "conduct" && patch.conduct !== "patrol" ? { ...patch, route: [] } : patch, key),
      ),
      sheetFoot(flawsAt(session, "enemies", place), close, remove),
    ];
  }, "tall").answer;
}

/** @param {Session} session @param {(place: number) => void} open */
export function enemyRows(session, open) {
  const enemyRow = (/** @type {Enemy} */ { kit, name }, /** @type {number} */ place) => {
    const thing = thingIn(session.review.names.cast, kit);
    const label = `${place + 1}. ${name ?? thing?.label ?? kit}`;
    const trail = flawsAt(session, "enemies", place).length > 0 && icon("alert");
    return row({ lead: pictureOf(thing?.icon), label, note: name && thing?.label, trail }, () => open(place));
  };
  return session.draft.enemies.length > 0 && h("div.rows.things", {}, session.draft.enemies.map(enemyRow));
}

/** @param {Session} session @param {Cell} cell */
export async function openLoot(session, cell) {
  const title = t("app-editor-tool-loot");
  const here = () => session.draft.loot.filter((pile) => same(pile.cell, cell));
  const put = (/** @type {Record<string, number>} */ counts) => {
    const piles = Object.entries(counts).map(([item, count]) => ({ cell, item, count: within(count) }));
    const [loot, most] = [[...session.draft.loot.filter((pile) => !same(pile.cell, cell)), ...piles], session.palette.bounds.loot];
    if (loot.length > most) refuse(t("app-editor-most", { most }));
    else session.change({ loot });
  };
  /** @type {Field} */
  const { parts } = session.palette.enemy.filter(({ key }) => key === "loot")[0];
  const within = (/** @type {number} */ count) => Math.max(parts[0].least, Math.min(parts[0].most, Math.round(count)));
  if (!here().length) {
    const item = await pick(title, session.review.names.loot);
    return item && put({ [item]: 1 });
  }
  const field = ownField("loot", t("app-editor-lying"), { kind: "counts", among: "loot", parts });
  openSheet(title, (close) => {
    const loot = Object.fromEntries(here().map(({ item, count }) => [item, count]));
    return [form([field], { loot }, session.review.names, (patch) => put(patch.loot)), sheetFoot([], close)];
  });
}
