// Which part of a map is on the screen, and how large.

/** @import {Cell} from "../view.js" */

/** The room taken by the rulers at the left and the top, and the margin at the other two edges, in pixels. */
export const RULER = 18;
const MARGIN = 4;

// Sizes of a cell, in pixels.
const SMALLEST_TO_PLAY = 21;
const CLOSE = 32;
const LARGEST = 64;

/** In cells, around those that must be in sight. */
const ELBOW_ROOM = 1;

export class Camera {
  /** The size of a cell, and the place of the map's corner, in pixels. */
  size = 0;
  x = 0;
  y = 0;
  width = 0;
  height = 0;

  /** @param {number} columns @param {number} rows @param {() => void} onMove */
  constructor(columns, rows, onMove) {
    this.columns = columns;
    this.rows = rows;
    this.onMove = onMove;
  }

  /** The size of a cell at which the whole map fits. */
  get whole() {
    const [across, down] = [this.width - RULER - MARGIN, this.height - RULER - MARGIN];
    return Math.max(1, Math.min(across / this.columns, down / this.rows, LARGEST));
  }

  get zoomed() {
    return this.size > this.whole + 0.01;
  }

  get large() {
    return this.whole < SMALLEST_TO_PLAY;
  }

  /** Whether cells are too small now for a finger to mean one. */
  get cramped() {
    return this.size < SMALLEST_TO_PLAY;
  }

  /** @param {number} width @param {number} height @param {Cell | null} home @param {Cell[]} focus */
  frame(width, height, home, focus) {
    const zoomed = this.size > 0 && this.zoomed;
    const followed = home && this.shows(home) ? home : null;
    Object.assign(this, { width, height });
    if (focus.length) this.fitCells(focus);
    else if (zoomed && this.zoomed && followed) this.reveal(followed);
    else if (zoomed && this.zoomed) this.pan(0, 0);
    else if (this.large && home) this.closeIn(home);
    else this.showWhole();
  }

  /** @param {Cell} cell */
  shows([column, row]) {
    const [x, y] = [this.x + (column + 0.5) * this.size, this.y + (row + 0.5) * this.size];
    return x >= RULER && y >= RULER && x <= this.width && y <= this.height;
  }

  showWhole() {
    this.size = this.whole;
    this.pan(0, 0);
  }

  /** @param {Cell} cell */
  closeIn([column, row], size = CLOSE) {
    this.size = Math.max(size, this.whole);
    this.x = (this.width + RULER) / 2 - (column + 0.5) * this.size;
    this.y = (this.height + RULER) / 2 - (row + 0.5) * this.size;
    this.pan(0, 0);
  }

  /** Comes as close as it can with all these cells in sight. @param {Cell[]} cells */
  fitCells(cells) {
    const [across, down] = [0, 1].map((axis) => {
      const places = cells.map((cell) => cell[axis]);
      const [least, most] = [Math.min(...places), Math.max(...places)];
      return { middle: (least + most) / 2, span: most - least + 1 + 2 * ELBOW_ROOM };
    });
    const size = Math.min(CLOSE, (this.width - RULER) / across.span, (this.height - RULER) / down.span);
    this.closeIn([across.middle, down.middle], size);
  }

  /** Moves no further than it must to have a cell and its neighbours in sight. @param {Cell} cell */
  reveal([column, row]) {
    const shift = (/** @type {number} */ start, /** @type {number} */ room) =>
      Math.max(0, RULER + this.size - start) + Math.min(0, room - start - 2 * this.size);
    this.pan(shift(this.x + column * this.size, this.width), shift(this.y + row * this.size, this.height));
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.x = confined(this.x + right, this.columns * this.size, this.width);
    this.y = confined(this.y + down, this.rows * this.size, this.height);
    this.onMove();
  }

  /** Zooms about a point of the screen. @param {number} factor */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const size = Math.min(LARGEST, Math.max(this.whole, this.size * factor));
    const growth = size / this.size - 1;
    this.size = size;
    this.pan((this.x - x) * growth, (this.y - y) * growth);
  }

  /** @param {number} x @param {number} y @returns {Cell | null} */
  cellAt(x, y) {
    const [column, row] = [Math.floor((x - this.x) / this.size), Math.floor((y - this.y) / this.size)];
    const onMap = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return onMap && x >= RULER && y >= RULER ? [column, row] : null;
  }
}

/**
 * Centres a map that fits, and lets no edge of a larger one come adrift.
 * @type {(start: number, length: number, room: number) => number}
 */
function confined(start, length, room) {
  const spare = room - RULER - MARGIN - length;
  return spare >= 0 ? RULER + spare / 2 : Math.min(RULER, Math.max(RULER + spare, start));
}
