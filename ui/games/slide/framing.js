// Which square of a photo is kept, and where the two lie on the screen.
//
// The square follows the finger, and keeps its size on the screen: zooming magnifies the photo under it.
// A photo that is larger than the screen scrolls when the square is pushed against an edge.

import { clamp } from "../../canvas/motion.js";

/** @import { Point } from "../../canvas/gestures.js" */
/** @typedef {{ x: number, y: number, side: number }} Square */

export const MOST_ZOOM = 6;

/** The square's share of the screen's shorter side: enough to judge it by, with room left to move it. */
const [LEAST_SHARE, MOST_SHARE] = [0.75, 0.9];

const AXES = /** @type {const} */ (["x", "y"]);

export class Framing {
  /** @param {{ width: number, height: number }} photo */
  constructor({ width, height }) {
    this.extent = { x: width, y: height };
    this.largest = Math.min(width, height);
    /** @type {Square} In the photo's pixels. */
    this.crop = { x: (width - this.largest) / 2, y: (height - this.largest) / 2, side: this.largest };
    /** @type {Square} The same square in the screen's pixels. */
    this.frame = { x: 0, y: 0, side: 1 };
    this.room = { x: 1, y: 1 };
    this.margin = 0;
  }

  get zoom() {
    return this.largest / this.crop.side;
  }

  /** Pixels of the screen to a pixel of the photo. */
  get scale() {
    return this.frame.side / this.crop.side;
  }

  /** Where the whole photo lies on the screen. */
  get photoBox() {
    const { crop, frame, extent, scale } = this;
    return {
      x: frame.x - crop.x * scale,
      y: frame.y - crop.y * scale,
      width: extent.x * scale,
      height: extent.y * scale,
    };
  }

  /**
   * @param {number} width Of the screen.
   * @param {number} height
   * @param {number} margin
   */
  layOut(width, height, margin) {
    const room = { x: Math.max(1, width - 2 * margin), y: Math.max(1, height - 2 * margin) };
    const shorter = Math.min(room.x, room.y);
    const ifWhole = this.largest * Math.min(room.x / this.extent.x, room.y / this.extent.y);
    const side = clamp(ifWhole, shorter * LEAST_SHARE, shorter * MOST_SHARE);
    Object.assign(this, { room, margin, frame: { x: (width - side) / 2, y: (height - side) / 2, side } });
    this.settle();
  }

  /** @param {Point} by In the screen's pixels. */
  move(by) {
    for (const axis of AXES) {
      const from = this.crop[axis];
      this.crop[axis] = clamp(from + by[axis] / this.scale, 0, this.extent[axis] - this.crop.side);
      this.frame[axis] += (this.crop[axis] - from) * this.scale;
    }
    this.settle();
  }

  /**
   * @param {number} zoom
   * @param {Point} [point] What lies here on the screen stays here, if it can. By default the square's middle.
   */
  zoomTo(zoom, point) {
    const { crop, frame } = this;
    const side = this.largest / clamp(zoom, 1, MOST_ZOOM);
    for (const axis of AXES) {
      const share = point ? clamp((point[axis] - frame[axis]) / frame.side, 0, 1) : 0.5;
      crop[axis] = clamp(crop[axis] + (crop.side - side) * share, 0, this.extent[axis] - side);
    }
    crop.side = side;
    this.settle();
  }

  /** Keeps the square on the screen, and the photo either centred or covering it. */
  settle() {
    const { crop, frame, room, margin, scale } = this;
    for (const axis of AXES) {
      const spare = room[axis] - this.extent[axis] * scale;
      const wanted = clamp(frame[axis] - margin, 0, room[axis] - frame.side) - crop[axis] * scale;
      frame[axis] = margin + (spare > 0 ? spare / 2 : clamp(wanted, spare, 0)) + crop[axis] * scale;
    }
  }
}
