// Draws a photo under the crop's square, and lets fingers, the wheel and keys move it.

import { listenForGestures } from "../../canvas/gestures.js";
import { CREAM, strokeEdged } from "../../canvas/shapes.js";
import { Stage } from "../../canvas/stage.js";
import { Framing } from "./framing.js";
import { shownPart, size } from "./size.js";

/** @import { Point } from "../../canvas/gestures.js" */
/** @import { Photo } from "./photo.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

const SHADE = "#1D1214";
/** How long the photo must rest before it is drawn from its full pixels, which is slow. */
const REST_MS = 150;

export class Viewfinder {
  /**
   * @param {Photo} photo
   * @param {(zoom: number) => void} zoomed
   */
  constructor(photo, zoomed) {
    this.photo = photo;
    this.zoomed = zoomed;
    this.framing = new Framing(photo.full);
    this.resting = true;
    this.restTimer = 0;
    this.stage = new Stage({ resized: () => this.layOut(), draw: () => this.draw() });
    listenForGestures(this.stage, {
      pan: (x, y) => this.move({ x, y }),
      zoom: (factor, point) => this.zoomTo(this.framing.zoom * factor, point),
    });
  }

  stop() {
    clearTimeout(this.restTimer);
    this.stage.stop();
  }

  layOut() {
    const { canvas, ratio } = this.stage;
    this.framing.layOut(canvas.width, canvas.height, 12 * ratio);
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
    const { frame, photoBox: box } = this.framing;
    ctx.clearRect(0, 0, canvas.width, canvas.height);
    ctx.fillStyle = backing;
    ctx.fillRect(box.x + 1, box.y + 1, box.width - 2, box.height - 2);
    const source = this.resting && box.width > preview.width ? full : preview;
    ctx.drawImage(source, box.x, box.y, box.width, box.height);

    const square = { x: frame.x, y: frame.y, width: frame.side, height: frame.side };
    const { across, down } = shownPart();
    const [width, height] = [frame.side * across, frame.side * down];
    const board = {
      x: frame.x + (frame.side - width) / 2,
      y: frame.y + (frame.side - height) / 2,
      width,
      height,
    };
    this.shade({ x: 0, y: 0, width: canvas.width, height: canvas.height }, square, "A0");
    this.shade(square, board, "70");
    this.drawCuts(board);
    this.drawCorners(square);
    return false;
  }

  /**
   * @param {Box} outer
   * @param {Box} hole
   * @param {string} opacity Two hex digits.
   */
  shade(outer, hole, opacity) {
    const { ctx } = this.stage;
    ctx.beginPath();
    for (const { x, y, width, height } of [outer, hole]) ctx.rect(x, y, width, height);
    ctx.fillStyle = SHADE + opacity;
    ctx.fill("evenodd");
  }

  /** @param {Box} board */
  drawCuts({ x, y, width, height }) {
    const { ctx, ratio } = this.stage;
    const cell = width / size.cols;
    // Shade the last piece, which is the gap, so that the player keeps faces out of it.
    ctx.fillStyle = `${SHADE}50`;
    ctx.fillRect(x + width - cell, y + height - cell, cell, cell);
    ctx.beginPath();
    for (let col = 0; col < size.cols; col++) ctx.rect(x + col * cell, y, cell, height);
    for (let row = 0; row < size.rows; row++) ctx.rect(x, y + row * cell, width, cell);
    strokeEdged(ctx, 1.25 * ratio, CREAM, `${SHADE}50`);
  }

  /** @param {Box} square */
  drawCorners({ x, y, width: side }) {
    const { ctx, ratio } = this.stage;
    const arm = Math.min(22 * ratio, side / 6);
    ctx.beginPath();
    for (const right of [0, 1]) {
      for (const low of [0, 1]) {
        const corner = { x: x + right * side, y: y + low * side };
        ctx.moveTo(corner.x + (right ? -arm : arm), corner.y);
        ctx.lineTo(corner.x, corner.y);
        ctx.lineTo(corner.x, corner.y + (low ? -arm : arm));
      }
    }
    strokeEdged(ctx, 4 * ratio, CREAM, `${SHADE}60`);
  }
}
