// Which part of a photo goes on the board, and where the two lie on the screen.
//
// The frame has the board's shape. It follows the finger, and keeps its size on the screen: zooming magnifies
// the photo under it. A photo that is larger than the screen scrolls when the frame is pushed against an edge.

import { clamp } from "../canvas/motion.js";
import { turned } from "./turning.js";

/** @import { Point } from "../canvas/gestures.js" */
/** @import { Box } from "../board/repainter.js" */

/**
 * @typedef {object} Lens
 * @property {number} firstZoom
 * @property {number} mostZoom
 * @property {[least: number, most: number]} shares The frame's share of the largest that would fit the screen.
 */

/** @type {Lens} The frame is large enough to judge it by, with room to move it. */
export const WHOLE_LENS = { firstZoom: 1, mostZoom: 6, shares: [0.75, 0.9] };
/** @type {Lens} The frame is about as large as a face in a group, with all of the group in sight. */
export const FACE_LENS = { firstZoom: 3.5, mostZoom: 24, shares: [0.2, 0.4] };

const AXES = /** @type {const} */ ([
  ["x", "width"],
  ["y", "height"],
]);

export class Framing {
  /** @param {{ width: number, height: number }} photo */
  constructor({ width, height }, lens = WHOLE_LENS) {
    this.lens = lens;
    /** Its size as it is turned. */
    this.photo = { width, height };
    /** Quarter turns clockwise, from 0 to 3. */
    this.turns = 0;
    /** The board's width over its height. */
    this.shape = 1;
    this.zoom = 1;
    /** @type {Box} In the photo's pixels. */
    this.crop = { x: 0, y: 0, width, height };
    /** @type {Box} The same part in the screen's pixels. */
    this.frame = { x: 0, y: 0, width: 1, height: 1 };
    this.room = { width: 1, height: 1 };
    this.margin = 0;
    this.zoomTo(lens.firstZoom);
  }

  /** Pixels of the screen to a pixel of the photo. */
  get scale() {
    return this.frame.width / this.crop.width;
  }

  /** Where the whole photo lies on the screen. */
  get photoBox() {
    const { crop, frame, photo, scale } = this;
    return {
      x: frame.x - crop.x * scale,
      y: frame.y - crop.y * scale,
      width: photo.width * scale,
      height: photo.height * scale,
    };
  }

  /**
   * The width of the largest frame that fits an area.
   * @param {{ width: number, height: number }} area
   */
  widestIn({ width, height }) {
    return Math.min(width, height * this.shape);
  }

  /**
   * Takes the screen's size and the board's shape. The frame stays on the same spot of the photo, if it can.
   * @param {{ width: number, height: number }} screen
   * @param {number} margin
   * @param {number} shape
   */
  layOut(screen, margin, shape) {
    const { photo } = this;
    const room = {
      width: Math.max(1, screen.width - 2 * margin),
      height: Math.max(1, screen.height - 2 * margin),
    };
    Object.assign(this, { room, margin, shape });
    const widest = this.widestIn(room);
    const ifWhole = this.widestIn(photo) * Math.min(room.width / photo.width, room.height / photo.height);
    const width = widest * clamp(ifWhole / this.lens.firstZoom / widest, ...this.lens.shares);
    const height = width / shape;
    this.frame = { x: (screen.width - width) / 2, y: (screen.height - height) / 2, width, height };
    this.zoomTo(this.zoom);
  }

  /** Turns the photo a quarter, with the frame on the same spot of it. `layOut` must follow. */
  turn() {
    [this.photo, this.crop] = turned(this.photo, this.crop, 1);
    this.turns = (this.turns + 1) % 4;
  }

  /** @param {Point} by In the screen's pixels. */
  move(by) {
    const { crop, frame, photo, scale } = this;
    for (const [axis, side] of AXES) {
      const from = crop[axis];
      crop[axis] = clamp(from + by[axis] / scale, 0, photo[side] - crop[side]);
      frame[axis] += (crop[axis] - from) * scale;
    }
    this.settle();
  }

  /**
   * @param {number} zoom
   * @param {Point} [point] What lies here on the screen stays here, if it can. By default the frame's middle.
   */
  zoomTo(zoom, point) {
    const { crop, frame, photo } = this;
    this.zoom = clamp(zoom, 1, this.lens.mostZoom);
    const width = this.widestIn(photo) / this.zoom;
    const next = { width, height: width / this.shape };
    for (const [axis, side] of AXES) {
      const share = point ? clamp((point[axis] - frame[axis]) / frame[side], 0, 1) : 0.5;
      crop[axis] = clamp(crop[axis] + (crop[side] - next[side]) * share, 0, photo[side] - next[side]);
      crop[side] = next[side];
    }
    this.settle();
  }

  /** Keeps the frame on the screen, and the photo either centred or covering it. */
  settle() {
    const { crop, frame, photo, room, margin, scale } = this;
    for (const [axis, side] of AXES) {
      const spare = room[side] - photo[side] * scale;
      const wanted = clamp(frame[axis] - margin, 0, room[side] - frame[side]) - crop[axis] * scale;
      frame[axis] = margin + (spare > 0 ? spare / 2 : clamp(wanted, spare, 0)) + crop[axis] * scale;
    }
  }
}
