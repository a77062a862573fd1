// The map: draws a view's board with the player's plan on it, and reports which cell is meant.

import { h, render, s } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { paint } from "../ui/art.js";
import { roundButton } from "../ui/controls.js";
import { announce } from "../ui/notice.js";
import { describeCell, focusOf } from "./focus.js";
import { Camera } from "./camera.js";
import { area, CELL, cellsOf, centre, outline, same, spots } from "./geometry.js";
import { listenToPointers } from "./gestures.js";
import { bearings, markersAt, smoke } from "./markers.js";
import { crosshair, lineOfFire, lob, token, trace, trail } from "./pieces.js";
import { rulers } from "./rulers.js";
import { extent, obstacles, groundTiles } from "./terrain.js";
/** @import {Board, Cell, Overlay, Preview, View} from "../view.js" */
/** @import {Pose} from "./pieces.js" */

/**
 * What the player is in the middle of: the cells they may pick, those they have, and whom they aim at.
 * `item` is the icon of one that they are about to use.
 * @typedef {{reach: Cell[], placing?: boolean, item?: string | null, points: Cell[], preview: Preview | null, from: Cell | null, aim: Cell | null}} Plan
 * @typedef {{tap(cell: Cell): void, hold(cell: Cell): boolean}} Listener `hold` says whether it did anything.
 */

/** @type {Record<string, Cell>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
export const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };
/** The kinds of overlay that show where an item would act. */
export const THROWN = ["blast", "scatter"];
/** The corner that the map's button takes, in pixels. It gives way to the player's own piece. */
const LENS = 54;
/** On cells of fewer pixels, a tag grows at the expense of its piece. */
const SMALLEST_DETAILED = 24;

let boards = 0;

export class BoardView {
  effects = s("g.effects");
  #beam = `beam-${++boards}`;
  #light = s("g.light", { fill: `url(#${this.#beam}) #e2c684` });
  #walls = s("g.walls");
  #tints = s("g.tints");
  #pieces = s("g.pieces");
  #cursorMark = s("rect.cursor", { width: CELL, height: CELL, rx: 5 });
  #rulers = s("g.rulers", { "aria-hidden": true });
  #controls = h("div.lens");
  #world;
  /** @type {Cell | null} */
  #cursor = null;
  /** @type {Cell | null} */
  #home = null;
  /** @type {Cell | undefined} */
  #marked;
  /** @type {Cell[]} */
  #focus = [];
  /** The cells that the item in hand bears on, which are brought into the frame when they change. */
  #range = "";
  #view;

  /** @param {View} view @param {Board} board @param {Listener} listener @param {AbortSignal} signal */
  constructor(view, board, listener, signal) {
    const { rows } = board;
    this.#view = view;
    this.board = board;
    this.camera = new Camera(rows[0].length, rows.length, () => this.#place());
    this.#world = s(
      "g.world",
      { "aria-hidden": true },
      s("rect.ground", { ...extent(rows), fill: paint("fog") }),
      s("rect.mist", extent(rows)),
      this.#light,
      groundTiles(rows),
      this.#tints,
      this.#walls,
      s("rect.rim", extent(rows)),
      this.#pieces,
      this.#cursorMark,
      this.effects,
    );
    const surface = s(
      "svg.board",
      { tabindex: 0, role: "application", "aria-label": t("app-map-keys") },
      this.#world,
      this.#rulers,
    );
    render(this.#walls, obstacles(rows));
    this.element = h("div.map", {}, surface, this.#controls);
    listenToPointers(surface, this.camera, listener);
    surface.onkeydown = (event) => this.#press(event, listener);
    surface.onfocus = () => surface.matches(":focus-visible") && this.#point(this.#home ?? [0, 0]);
    surface.addEventListener("pointerdown", () => this.#cursorMark.classList.remove("shown"));
    const watcher = new ResizeObserver(([{ contentRect }]) =>
      this.camera.frame(contentRect.width, contentRect.height, this.#home, this.#focus),
    );
    watcher.observe(this.element);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  /**
   * @param {View} view
   * @param {Plan} plan
   * @param {Map<string, Pose>} poses Those of units that are being animated.
   */
  draw(view, plan, poses) {
    const { points, preview, from, aim, item } = plan;
    const visible = cellsOf(view.board?.visible ?? []);
    const planned = (preview?.overlays ?? []).filter(({ kind }) => kind !== "smoke" && (!item || THROWN.includes(kind)));
    const isReplaced = (/** @type {string} */ kind) =>
      kind === "good" ? preview || item : kind !== "cone" && planned.some((overlay) => overlay.kind === kind);
    const overlays = view.overlays.filter(({ kind }) => kind !== "smoke" && !isReplaced(kind));
    const thrown = item && from && points[0] ? lob(item, from, points[0]) : null;
    const moved = from && this.camera.size > 0 && !same(from, this.#home);
    const rays = preview?.rays.length ? preview.rays : view.rays;
    const [focus, before] = [focusOf(view), this.#focus];
    this.#focus = focus;
    if (view.board && String(view.board.rows) !== String(this.board.rows)) {
      this.board = view.board;
      render(this.#walls, obstacles(view.board.rows));
    }
    this.#view = view;
    this.#home = from;
    this.#marked = points.at(-1) ?? aim ?? undefined;
    this.element.classList.toggle("open", !view.board?.visible.some((row) => row.includes("0")));
    this.#light.classList.toggle(
      "past",
      planned.some(({ kind }) => kind === "cone"),
    );
    render(
      this.#light,
      from && beam(this.#beam, from),
      s("path.seen", { key: `seen ${view.board?.visible}`, d: area(visible), fill: paint("lit") }),
      overlays.filter(({ kind }) => kind === "cone").map((overlay) => tint(overlay, false)),
    );
    render(
      this.#tints,
      overlays.filter(({ kind }) => kind !== "cone").map((overlay) => tint(overlay, false)),
      reachOf(plan, this.board.rows),
      planned.map((overlay) => tint(overlay, true)),
      view.tutorial?.cell && s("path.pointed", { d: area([view.tutorial.cell]) }),
    );
    const walk = preview?.path.length && from ? [from, ...preview.path] : [];
    render(
      this.#pieces,
      s("g.smoke", { class: { thin: planned.length > 0 } }, smoke(view.overlays)),
      s("g.markers", {}, markersAt(view.markers, this.board.rows, poses)),
      s(
        "g.traces",
        {},
        view.units
          .filter((unit) => !unit.cell && !poses.get(unit.id)?.cell)
          .map((unit) => trace(unit, this.camera.columns)),
      ),
      s(
        "g.plan",
        {},
        rays.map(lineOfFire),
        thrown ? thrown.way : trail(walk, points, preview?.costs[0]),
        aim && from && !rays.length && s("polyline.sightline", { points: [from, aim].map(centre).join(" ") }),
      ),
      s(
        "g.tokens",
        {},
        view.units.map((unit) =>
          token(unit, poses.get(unit.id) ?? unit, unit.mine && same(unit.cell, from), view),
        ),
      ),
      s("g.bearings", {}, bearings(view.markers)),
      thrown?.end,
      aim && crosshair(aim),
    );
    const [range, earlier] = [item ? framedFor(plan, planned) : [], this.#range];
    const isHidden = (/** @type {Cell} */ cell) => !this.camera.shows(cell);
    this.#range = String(range);
    if (focus.length && this.camera.size > 0 && String(focus) !== String(before)) this.camera.fitCells(focus);
    else if (this.#range !== earlier && range.some(isHidden)) this.camera.fitCells(range);
    else if (earlier && !range.length && from && (this.camera.cramped || isHidden(from))) this.camera.closeIn(from);
    else if (moved) this.camera.reveal(from);
    else this.#place();
  }

  #place() {
    const { x, y, size, width, height, zoomed, large } = this.camera;
    if (!size) return;
    this.#world.setAttribute("transform", `translate(${x},${y}) scale(${size / CELL})`);
    this.#world.classList.toggle("distant", size < SMALLEST_DETAILED);
    render(this.#rulers, rulers(this.camera, this.board.columns, this.#marked ?? this.#home));
    const home = this.#home;
    const isUnder = home && x + (home[0] + 1) * size > width - LENS && y + (home[1] + 1) * size > height - LENS;
    this.#controls.classList.toggle("raised", Boolean(isUnder && this.camera.shows(home)));
    render(
      this.#controls,
      zoomed
        ? roundButton(t("app-whole-map"), "map", () => this.camera.showWhole())
        : large && home && roundButton(t("app-find-me"), "centre", () => this.camera.closeIn(home)),
    );
  }

  /** @param {KeyboardEvent} event @param {Listener} listener */
  #press(event, listener) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cursor = this.#cursor ?? this.#home ?? [0, 0];
    const step = ARROWS[event.key];
    if (step) this.#point([cursor[0] + step[0], cursor[1] + step[1]]);
    else if (event.key === "Enter" || event.key === " ") listener.tap(cursor);
    else if (event.code === "KeyP") listener.hold(cursor);
    else if (ZOOMS[event.key]) this.camera.zoom(ZOOMS[event.key]);
    else return;
    event.preventDefault();
  }

  /** Moves the keyboard's cursor, and reads out what is under it. @param {Cell} cell */
  #point(cell) {
    if (!this.board.rows[cell[1]]?.[cell[0]]) return;
    this.#cursor = cell;
    this.#cursorMark.setAttribute("transform", `translate(${cell[0] * CELL},${cell[1] * CELL})`);
    this.#cursorMark.classList.add("shown");
    this.camera.reveal(cell);
    announce(describeCell(this.#view, this.board, cell));
  }
}

/** The light of a cone, which fades with distance. @param {string} id @param {Cell} from */
function beam(id, from) {
  const [cx, cy] = centre(from);
  const stops = ["#ffeab0", "#e2c27c", "#b89d66"].map((colour, index) =>
    s("stop", { offset: index ** 2 / 4, "stop-color": colour }),
  );
  return s("radialGradient", { id, gradientUnits: "userSpaceOnUse", cx, cy, r: 10 * CELL }, stops);
}

/** What an item would cover; or else its target, or its reach. @param {Plan} plan @param {Overlay[]} planned */
function framedFor({ points, reach }, planned) {
  const covered = planned.flatMap(({ rows }) => cellsOf(rows));
  return covered.length ? covered : points.length ? points : reach;
}

/** What an item cannot reach is shaded. @param {Plan} plan @param {string[]} rows */
function reachOf({ reach, placing, item }, rows) {
  const { width, height } = extent(rows);
  if (item && reach.length) {
    const shade = placing && s("path.shade", { d: `M0 0h${width}v${height}H0z${area(reach)}` });
    return s("g.range", {}, shade, s("path.fill", { d: area(reach) }), s("path.edge", { d: outline(reach) }));
  }
  return placing ? s("path.legal", { d: spots(reach, CELL - 6) }) : s("path.reach", { d: spots(reach, 0) });
}

/** @param {Overlay} overlay @param {boolean} planned */
function tint({ kind, rows }, planned) {
  const cells = cellsOf(rows);
  const fill = s("path.fill", { d: kind === "good" ? spots(cells, CELL - 12) : area(cells) });
  const edge = kind !== "good" && s("path.edge", { d: outline(cells) });
  return s(`g.${kind}`, { key: `${kind} ${planned} ${rows}`, class: { planned } }, fill, edge);
}
