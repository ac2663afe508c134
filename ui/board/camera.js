// Where the board lies on its canvas: centred and whole, or zoomed in when its cells are too small to hit.

import { clamp } from "../canvas/motion.js";
import { growth } from "../core/sizes.js";

/** In CSS pixels. Below `SMALL` a board can be zoomed, as far as `CLOSEST`. */
const SMALL = 32;
const CLOSEST = 64;
/** A board that `opensClose` does so if its cells would be below `TINY`. They are then from `SMALL` to `AMPLE`. */
const TINY = 20;
const AMPLE = 44;

/** @import { Facing, Place } from "./facing.js" */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ zoom: number, middle: Place }} Viewpoint A zoom, and the place of the board that it is on. */

export class Camera {
  /**
   * @param {Facing} facing
   * @param {number} margin The room around the cells, in cells.
   * @param {number} largest The largest cell on a phone, in CSS pixels.
   * @param {boolean} [opensClose] Whether a board whose cells are too small to tap opens zoomed in on its corner.
   */
  constructor(facing, margin, largest, opensClose = false) {
    /** It holds through changes of size, until something else sets the zoom. */
    this.opensClose = opensClose;
    this.facing = facing;
    this.margin = margin;
    this.largest = largest;
    this.width = 1;
    this.height = 1;
    this.ratio = 1;
    /** The size of a cell when the whole board shows. */
    this.whole = 1;
    this.zoom = 1;
    /** The middle of the canvas, in cells from the top left corner of the board as it is shown. */
    this.centre = { x: facing.cols / 2, y: facing.rows / 2 };
  }

  get viewpoint() {
    return {
      zoom: this.zoom,
      middle: this.facing.unshow({ x: this.centre.x - 0.5, y: this.centre.y - 0.5 }),
    };
  }

  /** @param {Viewpoint} viewpoint */
  goTo({ zoom, middle }) {
    this.opensClose = false;
    this.zoom = zoom;
    this.centreOn(middle);
    this.zoomAt(1);
  }

  /** @param {Place} place */
  centreOn(place) {
    const { x, y } = this.facing.show(place);
    this.centre = { x: x + 0.5, y: y + 0.5 };
  }

  /**
   * Keeps the same place of the board in the middle. `fit` must follow.
   * @param {Facing} facing
   */
  face(facing) {
    const { middle } = this.viewpoint;
    this.facing = facing;
    this.centreOn(middle);
  }

  /**
   * The size of a cell when the whole board fills a box, all in CSS pixels.
   * @param {number} width
   * @param {number} height
   */
  cellIn(width, height) {
    const { facing, margin, largest } = this;
    return Math.min(
      width / (facing.cols + 2 * margin),
      height / (facing.rows + 2 * margin),
      largest * growth(),
    );
  }

  /**
   * @param {{ width: number, height: number }} canvas
   * @param {number} ratio
   */
  fit({ width, height }, ratio) {
    Object.assign(this, { width, height, ratio });
    this.whole = Math.max(1, Math.floor(this.cellIn(width / ratio, height / ratio) * ratio));
    if (this.opensClose) this.closeIn();
    this.zoomAt(1);
  }

  /** Zooms in on tiny cells. If it can, it fills the canvas one way, so that the board is panned only the other. */
  closeIn() {
    const { facing, margin, whole, ratio } = this;
    const filling = Math.max(
      this.width / (facing.cols + 2 * margin),
      this.height / (facing.rows + 2 * margin),
    );
    if (this.zoom === 1) this.centre = { x: 0, y: 0 };
    this.zoom = whole < TINY * ratio ? clamp(Math.floor(filling), SMALL * ratio, AMPLE * ratio) / whole : 1;
  }

  get canPan() {
    return this.unit > this.whole;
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
    const [x, y] = [point.x - corner.x, point.y - corner.y].map((pixels) => Math.floor(pixels / unit));
    return this.facing.cellAt({ x, y });
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] The point that stays where it is.
   */
  zoomAt(factor, fixed = { x: this.width / 2, y: this.height / 2 }) {
    const before = this.unit;
    if (factor !== 1) this.opensClose = false;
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
      x: held(this.centre.x - dx / this.unit, this.facing.cols, this.width),
      y: held(this.centre.y - dy / this.unit, this.facing.rows, this.height),
    };
  }

  /**
   * Brings cells into view, zooming out if they lie too far apart for the present size.
   * @param {number[]} cells
   */
  reveal(cells) {
    const xs = cells.map((cell) => this.facing.placeOf(cell).x);
    const ys = cells.map((cell) => this.facing.placeOf(cell).y);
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
