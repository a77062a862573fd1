// The tool in hand, what a tap or a drag does with it, and the tray that it is picked from.

import { same } from "../board/geometry.js";
import { call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { haptic } from "../telegram/bridge.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { attempt, refuse, toast } from "../ui/notice.js";
import { swatch } from "./canvas.js";
import { addEnemy, changeEnemy, copyEnemy, openEnemy, openLoot } from "./enemies.js";
import { box, FLOOR, line, painted, START, startsWith } from "./shapes.js";
/** @import {Stroke} from "../board/gestures.js" */
/** @import {Child} from "../shell/dom.js" */
/** @import {Cell} from "../view.js" */
/** @import {Sketch} from "./canvas.js" */
/** @import {Session} from "./session.js" */

/** @typedef {{kind: "move" | "route" | "copy", enemy: number}} Errand What an enemy's sheet has asked cells for. */

const ICONS = { start: "flag", pan: "pan", sight: "eye", enemy: "skull", loot: "artefact" };
/** @type {Sketch} */
const NOTHING = { rows: null, picked: null, seen: null };

export class Tools {
  sketch = NOTHING;
  /** @type {Errand | null} */
  errand = null;
  #boxes = false;
  #inHand;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#inHand = session.palette.marks[0].mark;
  }

  get #mark() {
    return this.errand ? undefined : this.#session.palette.marks.find(({ mark }) => mark === this.#inHand);
  }

  get hint() {
    const mark = this.#mark?.label;
    if (!mark) return t(`app-editor-hint-${this.errand?.kind ?? this.#inHand}`);
    if (!this.#boxes) return t("app-editor-hint-brush", { mark });
    return t(this.sketch.picked ? "app-editor-hint-corner" : "app-editor-hint-box", { mark });
  }

  /** Drops whatever was begun, as when the draft has changed under it. @param {Errand | null} [errand] */
  reset(errand = null) {
    this.errand = errand;
    this.#show({});
  }

  /** @param {Cell} cell */
  tap(cell) {
    const [session, corner] = [this.#session, this.sketch.picked];
    const enemy = session.draft.enemies.findIndex((enemy) => same(enemy.cell, cell));
    haptic("select");
    if (this.errand) this.#run(this.errand, cell);
    else if (this.#mark && !this.#boxes) this.#paint([cell]);
    else if (this.#mark) corner ? this.#paint(this.#box(corner, cell)) : this.#show({ picked: cell });
    else if (this.#inHand === "sight") attempt(() => this.#look(cell, session.draft.enemies[enemy]?.facing));
    else if (this.#inHand === "start") this.#toggleStart(cell);
    else if (this.#inHand === "loot") openLoot(session, cell);
    else if (enemy >= 0) this.open(enemy);
    else if (this.#inHand === "enemy") this.#place(cell);
    else this.#explain(cell);
  }

  /** @param {number} enemy */
  async open(enemy) {
    const kind = await openEnemy(this.#session, enemy);
    if (kind) this.reset({ kind, enemy });
  }

  /** @param {Cell} from @returns {Stroke | null} */
  stroke(from) {
    if (!this.#mark) return null;
    let cells = [from];
    return {
      to: (cell) => {
        cells = this.#boxes ? this.#box(from, cell) : [...cells, ...line(cells[cells.length - 1], cell).slice(1)];
        const rows = painted(this.#session.draft.rows, cells, this.#inHand);
        if (String(rows) !== String(this.sketch.rows)) this.#show({ rows });
      },
      end: (isKept) => (isKept ? this.#paint(cells) : this.#show({})),
    };
  }

  tray() {
    const { draft, palette, review } = this.#session;
    if (this.errand) return h("div.errand", {}, button(t("app-done"), "check", () => this.reset(), { class: { main: true } }));
    const isEncounter = draft.kind === "encounter";
    const offered = {
      start: isEncounter && palette.marks.every(({ mark }) => mark !== START),
      enemy: isEncounter,
      loot: isEncounter && review.names.loot.length,
      sight: palette.has_sight,
      pan: true,
    };
    const tool = (/** @type {string} */ key, /** @type {string} */ label, /** @type {Child} */ art) => {
      const onclick = () => ((this.#inHand = key), this.reset());
      const props = { key, onclick, title: label, "aria-label": label, "aria-pressed": key === this.#inHand };
      return h("button.tool", props, art);
    };
    const label = t("app-editor-tool-box");
    const flip = () => ((this.#boxes = !this.#boxes), (this.#inHand = (this.#mark ?? palette.marks[0]).mark), this.reset());
    return h(
      "div.tray",
      { role: "group", "aria-label": t("app-editor-tools") },
      palette.marks.map((mark) => tool(mark.mark, mark.label, h("span", { class: { faint: mark.faint } }, swatch(mark)))),
      h("button.tool.shape", { onclick: flip, title: label, "aria-label": label, "aria-pressed": this.#boxes }, icon("box")),
      /** @type {(keyof ICONS)[]} */ (Object.keys(offered)).map(
        (name) => Boolean(offered[name]) && tool(name, t(`app-editor-tool-${name}`), icon(ICONS[name])),
      ),
    );
  }

  /** @param {Partial<Sketch>} sketch */
  #show(sketch) {
    this.sketch = { ...NOTHING, ...sketch };
    this.#session.onChange();
  }

  /** An obstacle makes a room, and anything else fills it. @param {Cell} corner @param {Cell} opposite */
  #box(corner, opposite) {
    return box(corner, opposite, this.#mark?.ground !== FLOOR);
  }

  /** @param {Cell[]} cells */
  #paint(cells) {
    const { draft, palette } = this.#session;
    const rows = painted(draft.rows, cells, this.#inHand);
    const isOrdered = draft.kind === "encounter" && this.#inHand === START;
    this.#session.change({ rows, starts: isOrdered ? startsWith(draft, cells).slice(0, palette.bounds.starts) : draft.starts });
    this.#show({});
  }

  /** Where the map has no mark for a start. @param {Cell} cell */
  #toggleStart(cell) {
    const { draft, palette } = this.#session;
    const starts = toggled(draft.starts, cell, palette.bounds.starts);
    if (starts) this.#session.change({ starts });
  }

  /** @param {Cell} cell */
  async #place(cell) {
    if (await addEnemy(this.#session, cell)) this.open(this.#session.draft.enemies.length - 1);
  }

  /** @param {Errand} errand @param {Cell} cell */
  #run({ kind, enemy }, cell) {
    const session = this.#session;
    if (kind === "move") {
      changeEnemy(session, enemy, { cell });
      return this.reset();
    }
    if (kind === "copy") return copyEnemy(session, enemy, cell);
    const route = toggled(session.draft.enemies[enemy].route ?? [], cell, session.palette.bounds.route);
    if (route) changeEnemy(session, enemy, { route });
  }

  /** @param {Cell} cell @param {string | null | undefined} facing */
  async #look(cell, facing) {
    this.#show({ picked: cell, seen: this.sketch.seen });
    const { rows } = await call("editor/sight", { draft: this.#session.draft, cell, facing });
    if (this.sketch.picked === cell) this.#show({ picked: cell, seen: rows });
  }

  /** @param {Cell} cell */
  #explain(cell) {
    const flaw = this.#session.review.flaws.find(({ cells }) => cells.some((flawed) => same(flawed, cell)));
    if (flaw) toast(flaw.text);
  }
}

/** Adds a cell, or takes it out. @param {Cell[]} cells @param {Cell} cell @param {number} most */
function toggled(cells, cell, most) {
  const others = cells.filter((other) => !same(other, cell));
  if (others.length < cells.length) return others;
  if (cells.length < most) return [...cells, cell];
  refuse(t("app-editor-most", { most }));
  return null;
}
