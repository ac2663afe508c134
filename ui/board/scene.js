// What a renderer draws on: a canvas measured in the board's own cells, whichever way up it is shown.

import { rounded } from "../canvas/shapes.js";
import { sprite } from "../canvas/sprites.js";

/** @import { Stage } from "../canvas/stage.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Place } from "./facing.js" */

/** @typedef {{ x: number, y: number, width: number, height: number, radius: number }} Tray In pixels. */

export class Scene {
  /**
   * @param {Stage} stage
   * @param {Camera} camera
   * @param {number} now
   */
  constructor(stage, camera, now) {
    this.stage = stage;
    this.ctx = stage.ctx;
    this.now = now;
    this.facing = camera.facing;
    this.cols = camera.facing.board.cols;
    this.rows = camera.facing.board.rows;
    this.unit = camera.unit;
    this.corner = camera.corner;
    // A pinch passes through every size, so zoomed sprites come in a few and are scaled down.
    this.spriteSize =
      camera.zoom === 1 ? this.unit : Math.ceil(1.25 ** Math.ceil(Math.log(this.unit) / Math.log(1.25)));
  }

  /** @param {number} cell */
  placeOf(cell) {
    return { x: cell % this.cols, y: Math.floor(cell / this.cols) };
  }

  /**
   * The middle of a place, in pixels.
   * @param {Place} place
   */
  middle(place) {
    const { x, y } = this.facing.show(place);
    return { x: this.corner.x + (x + 0.5) * this.unit, y: this.corner.y + (y + 0.5) * this.unit };
  }

  /**
   * The box around the whole board.
   * @param {number} margin In cells.
   * @param {boolean} [tall] Whether it reaches the top and the bottom of the canvas.
   * @returns {Tray}
   */
  tray(margin, tall) {
    const { corner, unit } = this;
    const pad = margin * unit;
    const rise = tall ? Math.max(pad, corner.y) : pad;
    return {
      x: corner.x - pad,
      y: corner.y - rise,
      width: this.facing.cols * unit + 2 * pad,
      height: this.facing.rows * unit + 2 * rise,
      radius: Math.min(24 * this.stage.ratio, pad + unit * 0.19),
    };
  }

  /**
   * Begins a path around the whole board.
   * @param {number} margin
   * @param {boolean} [tall]
   */
  outline(margin, tall) {
    const { x, y, width, height, radius } = this.tray(margin, tall);
    rounded(this.ctx, x, y, width, height, radius);
  }

  /**
   * Begins a path around one cell.
   * @param {Place} place
   * @param {number} [scale]
   */
  frame(place, scale = 1) {
    const { x, y } = this.middle(place);
    const side = this.unit * 0.94 * scale;
    rounded(this.ctx, x - side / 2, y - side / 2, side, side, side * 0.21);
  }

  /**
   * Draws a sprite that fills a cell, unless it is out of view.
   * @param {string} key
   * @param {(ctx: CanvasRenderingContext2D, size: number) => void} paint
   * @param {Place} place
   * @param {number} [wide] Its scale across.
   * @param {number} [high]
   */
  sprite(key, paint, place, wide = 1, high = wide) {
    const { unit, ctx } = this;
    const { x, y } = this.middle(place);
    if (x < -unit || y < -unit || x > ctx.canvas.width + unit || y > ctx.canvas.height + unit) return;
    ctx.drawImage(
      sprite(key, this.spriteSize, paint),
      x - (unit * wide) / 2,
      y - (unit * high) / 2,
      unit * wide,
      unit * high,
    );
  }
}
