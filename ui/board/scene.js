// What a renderer draws on: a canvas measured in the board's own cells, whichever way up it is shown.
//
// Sprites and parts are collected, and only those that changed are repainted. Anything else may be drawn straight on
// `ctx`, at the price of repainting the whole canvas.

import { rounded } from "../canvas/shapes.js";
import { sprite } from "../canvas/sprites.js";
import { around } from "./repainter.js";

/** @import { Stage } from "../canvas/stage.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Place } from "./facing.js" */
/** @import { Box, Part, Repainter } from "./repainter.js" */

/** @typedef {Box & { radius: number }} Tray */

export class Scene {
  /**
   * @param {Stage} stage
   * @param {Camera} camera
   * @param {Repainter} repainter
   * @param {number} now
   */
  constructor(stage, camera, repainter, now) {
    this.stage = stage;
    this.repainter = repainter;
    /** @type {Part[] | null} What waits to be drawn. Once it has been, the rest is drawn at once. */
    this.parts = [];
    this.width = stage.canvas.width;
    this.height = stage.canvas.height;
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

  get ctx() {
    if (this.parts) {
      this.finish();
      this.repainter.forget();
    }
    return this.stage.ctx;
  }

  /** Gives what waits to be drawn, for the caller to draw. */
  takeParts() {
    const { parts } = this;
    this.parts = null;
    return parts ?? [];
  }

  finish() {
    if (this.parts) this.repainter.show(this.takeParts());
  }

  /**
   * Draws something that stays within a box.
   * @param {Box} box
   * @param {() => void} draw It may run later in this frame, more than once or not at all.
   * @param {string} [look] Names all else that it depends on. Without one, it is drawn in every frame.
   */
  part({ x, y, width, height }, draw, look = String(this.now)) {
    if (this.parts) this.parts.push({ x, y, width, height, look, draw });
    else draw();
  }

  /**
   * The box that reaches beyond the middles of some places.
   * @param {Place[]} places
   * @param {number} reach In pixels.
   */
  near(places, reach) {
    return places
      .map((place) => this.middle(place))
      .map(({ x, y }) => ({ x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach }))
      .reduce(around);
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
   */
  sprite(key, paint, place, wide = 1, high = wide) {
    const { unit } = this;
    const middle = this.middle(place);
    if (middle.x < -unit || middle.y < -unit || middle.x > this.width + unit || middle.y > this.height + unit)
      return;
    const [width, height] = [unit * wide, unit * high];
    // A copy to whole pixels is several times quicker than one between them, and sharper.
    const x = wide === 1 ? Math.round(middle.x - width / 2) : middle.x - width / 2;
    const y = high === 1 ? Math.round(middle.y - height / 2) : middle.y - height / 2;
    const draw = () => this.ctx.drawImage(sprite(key, this.spriteSize, paint), x, y, width, height);
    this.part({ x, y, width, height }, draw, key);
  }
}
