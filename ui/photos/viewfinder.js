// Draws a photo under the crop's frame, and lets fingers, the wheel and keys move it.

import { listenForGestures } from "../canvas/gestures.js";
import { CREAM, strokeEdged } from "../canvas/shapes.js";
import { Stage } from "../canvas/stage.js";
import { FACE_LENS, Framing, WHOLE_LENS } from "./framing.js";
import { drawTurned } from "./turning.js";

/** @import { Point } from "../canvas/gestures.js" */
/** @import { Box } from "../board/repainter.js" */
/** @import { Photo } from "./photo.js" */

/**
 * @typedef {object} Grid The pieces that the frame will be cut into. It is read again at each `layOut`.
 * @property {number} cols
 * @property {number} rows
 * @property {boolean} gap Whether the last piece will be missing.
 */

const SHADE = "#1D1214";
/** How long the photo must rest before it is drawn from its full pixels, which is slow. */
const REST_MS = 150;

export class Viewfinder {
  /**
   * @param {Photo} photo
   * @param {() => Grid} grid
   * @param {(zoom: number) => void} zoomed
   * @param {boolean} forFaces Whether the frame is small, and goes wherever the photo is tapped.
   */
  constructor(photo, grid, zoomed, forFaces) {
    this.grid = grid;
    /** The next face must be found in the shade. */
    this.shade = `${SHADE}${forFaces ? "50" : "A0"}`;
    this.photo = photo;
    this.zoomed = zoomed;
    this.framing = new Framing(photo.full, forFaces ? FACE_LENS : WHOLE_LENS);
    this.resting = true;
    this.restTimer = 0;
    this.stage = new Stage({ resized: () => this.layOut(), draw: () => this.draw() });
    listenForGestures(this.stage, {
      targetAt: forFaces ? (point) => ({ contains: () => true, tap: () => this.moveTo(point) }) : undefined,
      pan: (x, y) => this.move({ x, y }),
      zoom: (factor, point) => this.zoomTo(this.framing.zoom * factor, forFaces ? undefined : point),
    });
  }

  stop() {
    clearTimeout(this.restTimer);
    this.stage.stop();
  }

  /** Follows a change in the size of the screen or of the board. */
  layOut() {
    const { canvas, ratio } = this.stage;
    const { cols, rows } = this.grid();
    this.framing.layOut(canvas, 12 * ratio, cols / rows);
    this.stage.redraw();
  }

  turn() {
    this.framing.turn();
    this.layOut();
    this.moved();
  }

  /** @param {Point} middle */
  moveTo(middle) {
    const { x, y, width, height } = this.framing.frame;
    this.move({ x: middle.x - x - width / 2, y: middle.y - y - height / 2 });
  }

  /** @param {Point} by */
  move(by) {
    this.framing.move(by);
    this.moved();
  }

  /**
   * @param {number} zoom
   * @param {Point} [point]
   */
  zoomTo(zoom, point) {
    this.framing.zoomTo(zoom, point);
    this.zoomed(this.framing.zoom);
    this.moved();
  }

  moved() {
    this.resting = false;
    this.stage.redraw();
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => {
      this.resting = true;
      this.stage.redraw();
    }, REST_MS);
  }

  draw() {
    const { ctx, canvas } = this.stage;
    const { full, preview, backing } = this.photo;
    const { frame, photoBox: box, scale, turns } = this.framing;
    ctx.clearRect(0, 0, canvas.width, canvas.height);
    ctx.fillStyle = backing;
    ctx.fillRect(box.x + 1, box.y + 1, box.width - 2, box.height - 2);
    const source = this.resting && full.width * scale > preview.width ? full : preview;
    drawTurned(ctx, source, box, turns);

    this.shadeAround(frame);
    this.drawCuts(frame);
    this.drawCorners(frame);
    return false;
  }

  /** @param {Box} frame */
  shadeAround({ x, y, width, height }) {
    const { ctx, canvas } = this.stage;
    ctx.beginPath();
    ctx.rect(0, 0, canvas.width, canvas.height);
    ctx.rect(x, y, width, height);
    ctx.fillStyle = this.shade;
    ctx.fill("evenodd");
  }

  /** @param {Box} frame */
  drawCuts({ x, y, width, height }) {
    const { ctx, ratio } = this.stage;
    const { cols, rows, gap } = this.grid();
    const cell = width / cols;
    // Shade the last piece, which is the gap, so that the player keeps faces out of it.
    ctx.fillStyle = `${SHADE}50`;
    if (gap) ctx.fillRect(x + width - cell, y + height - cell, cell, cell);
    ctx.beginPath();
    for (let col = 0; col < cols; col++) ctx.rect(x + col * cell, y, cell, height);
    for (let row = 0; row < rows; row++) ctx.rect(x, y + row * cell, width, cell);
    strokeEdged(ctx, 1.25 * ratio, CREAM, `${SHADE}50`);
  }

  /** @param {Box} frame */
  drawCorners({ x, y, width, height }) {
    const { ctx, ratio } = this.stage;
    const arm = Math.min(22 * ratio, width / 6, height / 6);
    ctx.beginPath();
    for (const right of [0, 1]) {
      for (const low of [0, 1]) {
        const corner = { x: x + right * width, y: y + low * height };
        ctx.moveTo(corner.x + (right ? -arm : arm), corner.y);
        ctx.lineTo(corner.x, corner.y);
        ctx.lineTo(corner.x, corner.y + (low ? -arm : arm));
      }
    }
    strokeEdged(ctx, 4 * ratio, CREAM, `${SHADE}60`);
  }
}
