// Cuts the square that is kept of a photo.
//
// A kept photo is always square, and an oblong board shows its middle. So the square is centred on the frame,
// even where it then hangs over the photo's edge. That part holds a blur of the photo, and the bounds of the rest
// are kept with it.

import { clamp } from "../canvas/motion.js";
import { h } from "../parts/dom.js";
import { drawTurned, turned } from "./turning.js";

/** @import { Box } from "../board/repainter.js" */

/** Bounds are in thousandths of the square. */
export const BOUNDS_SIDE = 1000;
/** The blur is a copy this many pixels wide, stretched. Safari's canvas has no blur filter. */
const BLUR_SIDE = 6;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
export function blankCanvas(width, height) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (h("canvas", { width, height }).getContext("2d"));
  ctx.imageSmoothingQuality = "high";
  return ctx;
}

/** @param {HTMLCanvasElement} canvas Left to the collector, those of many photos would pile up. */
export const release = (canvas) => void (canvas.width = 0);

/**
 * The square, turned as the player has turned the photo, and the bounds of its real part as Rust keeps them.
 * @param {{ full: ImageBitmap, backing: string }} photo
 * @param {import("./framing.js").Framing} framing
 * @param {number} mostSide
 */
export function cutSquare(photo, { photo: size, crop, turns }, mostSide) {
  const cut = cutUnturned(photo, turned(size, crop, 4 - turns)[1], mostSide);
  const side = cut.canvas.width;
  const square = blankCanvas(side, side);
  drawTurned(square, cut.canvas, { x: 0, y: 0, width: side, height: side }, turns);
  const [, { x, y, width, height }] = turned(cut.canvas, cut.real, turns);
  release(cut.canvas);
  const bounds = [x, y, x + width, y + height].map((edge) => Math.round((edge * BOUNDS_SIDE) / side));
  return { square: square.canvas, bounds: bounds.map((edge) => clamp(edge, 0, BOUNDS_SIDE)) };
}

/**
 * @param {{ full: ImageBitmap, backing: string }} photo
 * @param {Box} crop What the board is to show, in the photo's pixels.
 * @param {number} mostSide
 */
function cutUnturned({ full, backing }, crop, mostSide) {
  // Whole pixels, so that a square that needs no shrinking is copied and not blurred.
  const side = Math.max(1, Math.round(Math.max(crop.width, crop.height)));
  const across = span(crop.x, crop.width, side, full.width);
  const down = span(crop.y, crop.height, side, full.height);
  const kept = Math.min(mostSide, side);
  const [x, y, width, height] = [across.offset, down.offset, across.length, down.length].map((pixels) =>
    Math.round((pixels * kept) / side),
  );

  const ctx = blankCanvas(kept, kept);
  ctx.fillStyle = backing;
  ctx.fillRect(0, 0, kept, kept);
  ctx.drawImage(full, across.from, down.from, across.length, down.length, x, y, width, height);
  if (width < kept || height < kept) {
    const blur = blankCanvas(BLUR_SIDE, BLUR_SIDE);
    blur.drawImage(ctx.canvas, x, y, width, height, 0, 0, BLUR_SIDE, BLUR_SIDE);
    ctx.rect(0, 0, kept, kept);
    ctx.rect(x, y, width, height);
    ctx.clip("evenodd");
    ctx.drawImage(blur.canvas, 0, 0, kept, kept);
  }
  return { canvas: ctx.canvas, real: { x, y, width, height } };
}

/**
 * Along one axis, the run of the photo that lies in the square, and how far into the square it begins.
 * @param {number} start Of the crop.
 * @param {number} length Of the crop.
 * @param {number} side Of the square.
 * @param {number} extent Of the photo.
 */
function span(start, length, side, extent) {
  const whole = Math.max(1, Math.round(length));
  const edge = Math.min(Math.round(start), extent - whole) - Math.round((side - whole) / 2);
  const from = Math.max(0, edge);
  return { from, offset: from - edge, length: Math.min(extent, edge + side) - from };
}
