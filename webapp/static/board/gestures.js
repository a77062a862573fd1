// Tells taps, long presses, drags and pinches apart.

/** @import {Cell} from "../view.js" */
/** @import {Camera} from "./camera.js" */

const LONG_PRESS_MS = 550;
const SLOP = 9;

/**
 * Makes a drag by one finger draw instead of pan. A second finger takes the stroke back.
 * @typedef {{to(cell: Cell): void, end(isKept: boolean): void}} Stroke
 */

/**
 * @param {SVGElement} surface
 * @param {Camera} camera
 * @param {{tap(cell: Cell): void, hold(cell: Cell): boolean, stroke?(from: Cell): Stroke | null}} listener
 */
export function listenToPointers(surface, camera, listener) {
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();
  /** The cell that lifting the finger now would tap. @type {Cell | null} */
  let pressed = null;
  /** @type {Stroke | null | undefined} */
  let stroke = null;
  let dragging = false;
  let timer = 0;
  let pressedAt = 0;

  /** @param {MouseEvent} event */
  function point({ clientX, clientY }) {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  surface.onpointerdown = (event) => {
    if (event.button) return;
    const { x, y } = point(event);
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, { x, y });
    stroke?.end(false);
    stroke = null;
    dragging = fingers.size > 1;
    pressed = dragging ? null : camera.cellAt(x, y);
    pressedAt = event.timeStamp;
    clearTimeout(timer);
    timer = setTimeout(() => pressed && listener.hold(pressed) && (pressed = null), LONG_PRESS_MS);
  };

  surface.onpointermove = (event) => {
    const [from, to] = [fingers.get(event.pointerId), point(event)];
    if (!from || (!dragging && Math.hypot(to.x - from.x, to.y - from.y) < SLOP)) return;
    if (pressed) stroke = listener.stroke?.(pressed);
    [dragging, pressed] = [true, null];
    const under = camera.cellAt(to.x, to.y);
    if (stroke) return under && stroke.to(under);
    const pivot = [...fingers.values()].find((finger) => finger !== from);
    fingers.set(event.pointerId, to);
    if (!pivot) return camera.pan(to.x - from.x, to.y - from.y);
    const [before, after] = [from, to].map(({ x, y }) => Math.hypot(x - pivot.x, y - pivot.y) || 1);
    camera.zoom(after / before, pivot.x, pivot.y);
  };

  surface.onpointerup = surface.onpointercancel = (event) => {
    const cell = event.type === "pointerup" && event.timeStamp - pressedAt < LONG_PRESS_MS && pressed;
    fingers.delete(event.pointerId);
    stroke?.end(true);
    stroke = null;
    pressed = null;
    if (cell) listener.tap(cell);
  };

  surface.oncontextmenu = (event) => event.preventDefault();
  surface.onwheel = (event) => {
    event.preventDefault();
    const { x, y } = point(event);
    camera.zoom(Math.exp(-event.deltaY / 400), x, y);
  };
}
