// Where the board lies on its canvas: centred and whole, or zoomed in when its cells are too small to hit.

import { clamp } from "../canvas/motion.js";

/** In CSS pixels. Below `SMALL` a board can be zoomed, as far as `CLOSEST`. */
const SMALL = 32;
const CLOSEST = 64;

/** @typedef {{ x: number, y: number }} Point */

export class Camera {
  /**
   * @param {{ cols: number, rows: number }} board
   * @param {number} margin The room around the cells, in cells.
   * @param {number} largest The largest cell, in CSS pixels.
   */
  constructor({ cols, rows }, margin, largest) {
    this.cols = cols;
    this.rows = rows;
    this.margin = margin;
    this.largest = largest;
    this.width = 1;
    this.height = 1;
    this.ratio = 1;
    /** The size of a cell when the whole board shows. */
    this.whole = 1;
    this.zoom = 1;
    /** The place on the board, in cells, that is in the middle of the canvas. */
    this.centre = { x: cols / 2, y: rows / 2 };
  }

  /**
   * @param {{ width: number, height: number }} canvas
   * @param {number} ratio
   */
  fit({ width, height }, ratio) {
    Object.assign(this, { width, height, ratio });
    const room = Math.min(width / (this.cols + 2 * this.margin), height / (this.rows + 2 * this.margin));
    this.whole = Math.max(1, Math.floor(Math.min(room, this.largest * ratio)));
    this.zoomAt(1);
  }

  get canZoom() {
    return this.whole < SMALL * this.ratio;
  }

  /** The size of a cell. It and the corner are whole device pixels, which keeps sprites sharp. */
  get unit() {
    return Math.round(this.whole * this.zoom);
  }

  /** The board's top left corner. */
  get corner() {
    const { unit, centre } = this;
    return {
      x: Math.round(this.width / 2 - centre.x * unit),
      y: Math.round(this.height / 2 - centre.y * unit),
    };
  }

  /** @param {Point} point */
  cellAt(point) {
    const { unit, corner } = this;
    const [col, row] = [Math.floor((point.x - corner.x) / unit), Math.floor((point.y - corner.y) / unit)];
    return col >= 0 && col < this.cols && row >= 0 && row < this.rows ? row * this.cols + col : null;
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] The point that stays where it is.
   */
  zoomAt(factor, fixed = { x: this.width / 2, y: this.height / 2 }) {
    const before = this.unit;
    this.zoom = this.canZoom ? clamp(this.zoom * factor, 1, (CLOSEST * this.ratio) / this.whole) : 1;
    const shift = 1 - this.unit / before;
    this.pan((fixed.x - this.width / 2) * shift, (fixed.y - this.height / 2) * shift);
  }

  /**
   * Moves the board by some pixels, but never off its edges.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    /** @type {(at: number, cells: number, pixels: number) => number} */
    const held = (at, cells, pixels) => {
      const slack = Math.max(0, cells / 2 + this.margin - pixels / this.unit / 2);
      return clamp(at, cells / 2 - slack, cells / 2 + slack);
    };
    this.centre = {
      x: held(this.centre.x - dx / this.unit, this.cols, this.width),
      y: held(this.centre.y - dy / this.unit, this.rows, this.height),
    };
  }

  /**
   * Brings cells into view, zooming out if they lie too far apart for the present size.
   * @param {number[]} cells
   */
  reveal(cells) {
    const xs = cells.map((cell) => cell % this.cols);
    const ys = cells.map((cell) => Math.floor(cell / this.cols));
    const [left, top] = [Math.min(...xs) - 0.5, Math.min(...ys) - 0.5];
    const [right, bottom] = [Math.max(...xs) + 1.5, Math.max(...ys) + 1.5];
    this.zoomAt(
      Math.min(1, this.width / (right - left) / this.unit, this.height / (bottom - top) / this.unit),
    );
    const [halfWide, halfHigh] = [this.width / this.unit / 2, this.height / this.unit / 2];
    this.centre = {
      x: clamp(this.centre.x, right - halfWide, left + halfWide),
      y: clamp(this.centre.y, bottom - halfHigh, top + halfHigh),
    };
    this.pan(0, 0);
  }
}
