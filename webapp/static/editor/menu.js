// What is done to a draft as a whole: its name and texts, its size, and its mirror images.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button, roundButton, row } from "../ui/controls.js";
import { refuse } from "../ui/notice.js";
import { choose } from "../ui/questions.js";
import { openSheet } from "../ui/sheet.js";
import { enemyRows } from "./enemies.js";
import { entryLists } from "./entries.js";
import { form, ownField } from "./fields.js";
import { sheetFoot } from "./parts.js";
import { flipped, mirrored, resized } from "./shapes.js";
/** @import {Session} from "./session.js" */
/** @import {Draft, Field} from "./types.js" */

/** @type {Record<string, (draft: Draft) => Partial<Draft>>} */
const MIRRORS = {
  across: (draft) => mirrored(draft, true, false),
  down: (draft) => mirrored(draft, false, true),
  round: (draft) => mirrored(draft, true, true),
  flip_across: (draft) => flipped(draft, true, false),
  flip_down: (draft) => flipped(draft, false, true),
};

/** For a draft with a map. @param {Session} session @param {(enemy: number) => void} openEnemy */
export function openMenu(session, openEnemy) {
  openSheet(t(`app-editor-kind-${session.draft.kind}`), (close) => {
    const { rows, kind, enemies } = session.draft;
    const item = (/** @type {string} */ label, /** @type {string} */ art, /** @type {() => unknown} */ act, note = "") =>
      row({ lead: icon(art), label, trail: note && h("b", {}, note) }, () => (close(), act()));
    const listEnemies = () =>
      openSheet(t("app-editor-enemies"), (close) => enemyRows(session, (enemy) => (close(), openEnemy(enemy))));
    return [
      settings(session),
      h(
        "div.rows",
        {},
        item(t("app-editor-size"), "resize", () => openSize(session), `${rows[0].length} × ${rows.length}`),
        item(t("app-editor-mirror"), "mirror", () => mirror(session)),
        enemies.length > 0 && item(t("app-editor-enemies"), "skull", listEnemies, String(enemies.length)),
        kind === "encounter" && [
          item(t("app-editor-texts"), "book", () => openTexts(session)),
          item(t("app-editor-own"), "wrench", () => openSheet(t("app-editor-own"), () => entryLists(session), "tall")),
        ],
      ),
    ];
  });
}

/** Its name, and an encounter's scene and set of kits. @param {Session} session */
export function settings(session) {
  const { kit_sets, scenes } = session.palette;
  const fields = [nameField(session)];
  if (session.draft.kind === "encounter")
    fields.push(
      ...[
        ownField("map", t("app-editor-scene"), { kind: "choice", choices: scenes }),
        ownField("kit_set", t("app-editor-kit-set"), { kind: "choice", choices: kit_sets }),
      ].filter(({ choices }) => choices.length > 1),
    );
  return draftForm(session, fields);
}

/** @param {Session} session */
export function nameField({ palette }) {
  return ownField("name", t("app-editor-name"), { most: palette.bounds.name });
}

/** @param {Session} session */
export function openTexts(session) {
  const most = session.palette.bounds.prose;
  const fields = ["opening", "ending", "notes"].map((key) => ownField(key, t(`app-editor-text-${key}`), { most }));
  openSheet(t("app-editor-texts"), (close) => [draftForm(session, fields), sheetFoot([], close)], "tall");
}

/** @param {Session} session @param {Field[]} fields */
export function draftForm(session, fields) {
  return form(fields, session.draft, {}, (patch, key) => session.change({ [key]: patch[key] ?? "" }, key));
}

/** @param {Session} session */
async function mirror(session) {
  const ways = Object.keys(MIRRORS).map((value) => ({ value, label: t(`app-editor-mirror-${value}`) }));
  const way = await choose(t("app-editor-mirror"), ways);
  if (way) session.change(MIRRORS[way](session.draft));
}

/** @param {Session} session */
function openSize(session) {
  const { bounds } = session.palette;
  const sides = { columns: session.draft.rows[0].length, rows: session.draft.rows.length };
  /** @param {"columns" | "rows"} side */
  function stepper(side) {
    const [least, most, label] = [bounds.shortest_side, bounds[side], t(`app-editor-side-${side}`)];
    const step = (/** @type {number} */ by) => {
      const next = Math.max(least, Math.min(most, sides[side] + by));
      if (next === sides[side]) refuse(t("app-editor-between", { least, most }));
      sides[side] = next;
      sheet.redraw();
    };
    const leap = (/** @type {number} */ by, /** @type {string} */ sign) =>
      h("button.round", { "aria-label": `${label} ${sign}`, onclick: () => step(by) }, sign);
    return h(
      "div.dimension",
      { key: side, role: "group", "aria-label": label },
      h("h3.label", {}, label),
      h(
        "div.stepper",
        {},
        leap(-5, "−5"),
        roundButton(`${label} −1`, "minus", () => step(-1)),
        h("output", {}, sides[side]),
        roundButton(`${label} +1`, "plus", () => step(1)),
        leap(5, "+5"),
      ),
    );
  }
  const sheet = openSheet(t("app-editor-size"), (close) => {
    const [before, after] = [session.draft, resized(session.draft, sides.columns, sides.rows)];
    const cut = { enemies: before.enemies.length - after.enemies.length, loot: before.loot.length - after.loot.length };
    const apply = () => (close(), session.change(after));
    return [
      stepper("columns"),
      stepper("rows"),
      h("p.muted", {}, t("app-editor-size-about")),
      cut.enemies + cut.loot > 0 && h("p.complaint", { role: "status" }, icon("alert"), t("app-editor-size-cuts", cut)),
      button(t("app-done"), "check", apply, { class: { main: true } }),
    ];
  });
}
