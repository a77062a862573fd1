// Draws a draft's map as a battle would, with its flaws and what a cell sees.

import { ARROWS, ZOOMS } from "../board/board.js";
import { Camera } from "../board/camera.js";
import { area, at, CELL, cellsOf, centre, outline, same, shownColumn, turned } from "../board/geometry.js";
import { listenToPointers } from "../board/gestures.js";
import { markersAt } from "../board/markers.js";
import { rulers } from "../board/rulers.js";
import { extent, groundTiles, miniature, obstacles } from "../board/terrain.js";
import { h, render, s } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { drawing, paint, sideColour, sideDrawing } from "../ui/art.js";
import { roundButton } from "../ui/controls.js";
import { announce } from "../ui/notice.js";
import { thingIn } from "./fields.js";
import { START } from "./shapes.js";
/** @import {Cell, Mark, Marker} from "../view.js" */
/** @import {Session} from "./session.js" */
/** @import {Enemy} from "./types.js" */

/**
 * What the tool in hand shows: the rows with an unfinished stroke, the cell it has picked, and what that sees.
 * @typedef {{rows: string[] | null, picked: Cell | null, seen: string[] | null}} Sketch
 */

const ENEMY_SIDE = 1;
const ZOOM_STEP = 1.6;

export class Canvas {
  /** They stand outside the map, so that they cover no cell. */
  zooms = h("div.zooms");
  #terrain = s("g.terrain");
  #pieces = s("g.pieces");
  #world = s("g.world", { "aria-hidden": true }, this.#terrain, this.#pieces);
  #rulers = s("g.rulers", { "aria-hidden": true });
  #cursorMark = s("rect.cursor", { width: CELL, height: CELL, rx: 5 });
  /** @type {Cell} */
  #cursor = [0, 0];
  /** @type {string[]} */
  #drawn = [];
  #session;

  /** @param {Session} session @param {Parameters<typeof listenToPointers>[2]} listener @param {AbortSignal} signal */
  constructor(session, listener, signal) {
    this.#session = session;
    this.camera = new Camera(1, 1, () => this.#place());
    const props = { tabindex: 0, role: "application", "aria-label": t("app-editor-map-keys") };
    const surface = s("svg.board", props, this.#world, this.#rulers);
    this.#world.append(this.#cursorMark);
    this.element = h("div.map", {}, surface);
    listenToPointers(surface, this.camera, listener);
    surface.onkeydown = (event) => this.#press(event, listener.tap);
    surface.addEventListener("pointerdown", () => this.#cursorMark.classList.remove("shown"));
    const watcher = new ResizeObserver(([{ contentRect }]) =>
      this.camera.frame(contentRect.width, contentRect.height, null, []),
    );
    watcher.observe(this.element);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  /** @param {Sketch} sketch */
  draw({ rows: sketched, picked, seen }) {
    const { draft, palette, review } = this.#session;
    const rows = sketched ?? draft.rows;
    const ground = groundOf(rows, palette.marks);
    if (String(ground) !== String(this.#drawn)) {
      const floor = s("rect.ground", { ...extent(rows), fill: paint("lit") });
      render(this.#terrain, floor, groundTiles(rows), s("g", {}, obstacles(ground)), s("rect.rim", extent(rows)));
      this.#drawn = ground;
    }
    const piles = draft.loot
      .filter(({ cell }) => rows[cell[1]]?.[cell[0]])
      .map(({ cell, item, count }) => marker(cell, thingIn(review.names.loot, item)?.icon, count > 1 ? count : null));
    const isMarked = palette.marks.some(({ mark }) => mark === START);
    const starts = isMarked ? cellsOf(rows, START) : draft.starts;
    const seatOf = (/** @type {Cell} */ cell) => (starts.length > 1 && review.starts.findIndex((start) => same(start, cell)) + 1) || null;
    const flawed = review.flaws.flatMap(({ cells }) => cells);
    render(
      this.#pieces,
      palette.marks.map(({ mark, icon, value, faint }) => {
        const markers = icon && mark !== START ? cellsOf(rows, mark).map((cell) => marker(cell, icon, value)) : [];
        return s("g", { key: mark, class: { faint } }, markersAt(markers, ground));
      }),
      s("g.starts", {}, starts.map((cell) => s("g", { key: cell }, markersAt([marker(cell, "start", null)], ground), seatTag(cell, seatOf(cell))))),
      s("g.piles", {}, markersAt(piles, ground)),
      seen && s("path.unseen-cells", { d: area(cellsOf(seen, "0")) }),
      s("g.routes", {}, draft.enemies.map(route)),
      s(
        "g.foes",
        {},
        draft.enemies.map((enemy, place) => piece(enemy, place, thingIn(review.names.cast, enemy.kit)?.icon)),
      ),
      flawed.length > 0 && s("g.flawed", {}, s("path.fill", { d: area(flawed) }), s("path.edge", { d: outline(flawed) })),
      picked && s("g.picked", { transform: at(picked) }, s("use", { href: "#crosshair" })),
    );
    if (this.camera.columns === rows[0].length && this.camera.rows === rows.length) return;
    Object.assign(this.camera, { columns: rows[0].length, rows: rows.length });
    if (this.camera.width) this.camera.showWhole();
  }

  #place() {
    const { x, y, size, zoomed, large } = this.camera;
    this.#world.setAttribute("transform", `translate(${x},${y}) scale(${size / CELL})`);
    render(this.#rulers, rulers(this.camera, this.#session.palette.columns, null));
    render(
      this.zooms,
      zoomed && roundButton(t("app-whole-map"), "map", () => this.camera.showWhole(), { key: "whole" }),
      large && roundButton(t("app-editor-zoom"), "zoom", () => this.camera.zoom(ZOOM_STEP), { key: "in" }),
    );
  }

  /** @param {KeyboardEvent} event @param {(cell: Cell) => void} tap */
  #press(event, tap) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    if (step) this.#point([this.#cursor[0] + step[0], this.#cursor[1] + step[1]]);
    else if (event.key === "Enter" || event.key === " ") tap(this.#point(this.#cursor));
    else if (ZOOMS[event.key]) this.camera.zoom(ZOOMS[event.key]);
    else return;
    event.preventDefault();
  }

  /** Moves the keyboard's cursor as near there as the map goes, and reads out what is under it. @param {Cell} cell */
  #point([column, row]) {
    const { draft, palette } = this.#session;
    const within = (/** @type {number} */ place, /** @type {number} */ count) => Math.max(0, Math.min(count - 1, place));
    const [x, y] = (this.#cursor = [within(column, this.camera.columns), within(row, this.camera.rows)]);
    this.#cursorMark.setAttribute("transform", `translate(${x * CELL},${y * CELL})`);
    this.#cursorMark.classList.add("shown");
    this.camera.reveal(this.#cursor);
    const under = palette.marks.find(({ mark }) => mark === draft.rows[y][x]);
    announce(`${nameOfCell(this.#session, this.#cursor)}: ${under?.label}`);
    return this.#cursor;
  }
}

/** @param {Session} session @param {Cell} cell */
export function nameOfCell({ palette }, [column, row]) {
  return `${shownColumn(palette.columns[column] ?? "")}${row + 1}`;
}

/** One cell with this mark, for its button. @param {Mark} mark */
export function swatch({ ground, icon, value }) {
  return miniature([ground], icon ? [marker([0, 0], icon, value)] : []);
}

/** @param {string[]} rows @param {Mark[]} marks */
function groundOf(rows, marks) {
  const grounds = new Map(marks.map(({ mark, ground }) => [mark, ground]));
  return rows.map((row) => [...row].map((mark) => grounds.get(mark)).join(""));
}

/** @param {Cell} cell @param {string | null | undefined} icon @param {number | null} value @returns {Marker} */
function marker(cell, icon, value) {
  return { cell, icon: icon ?? "unknown", label: "", side: null, value };
}

/** @param {Cell} cell @param {number | null} seat */
function seatTag(cell, seat) {
  return seat && s("text.tag-line", { transform: at(cell), x: 14, y: 20 }, seat);
}

/** @param {Enemy} enemy @param {number} place @param {string | null | undefined} icon */
function piece({ cell, facing, arrives = 1 }, place, icon) {
  if (!cell) return null;
  const href = drawing(`piece-${icon}`, "piece-unknown");
  return s(
    "g.foe",
    { transform: at(cell), color: sideColour(ENEMY_SIDE), class: { faint: arrives !== 1 } },
    s("use.stand", { href: sideDrawing(ENEMY_SIDE, "stand") }),
    s("g.figurine", { class: { west: facing?.includes("w") } }, s("use.outline", { href }), s("use", { href })),
    facing && s("use.nose", { href: "#nose", transform: turned(facing) }),
    s("text.tag-line", { x: 14, y: 20 }, place + 1),
  );
}

/** @param {Enemy} enemy */
function route({ cell, route = [] }) {
  if (!cell || !route.length) return null;
  const points = [cell, ...route].map(centre).join(" ");
  return [
    s("polyline.trail-bed", { points }),
    s("polyline.trail", { points }),
    route.map((stop) => s("circle.waypoint", { r: 7, transform: at(stop) })),
  ];
}
