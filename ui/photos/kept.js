// Opens a photo that Rust keeps, and finds the part of it that a board may show.

import { api } from "../api.js";
import { clamp } from "../canvas/motion.js";
import { loadImage } from "../canvas/sprites.js";
import { BOUNDS_SIDE } from "./cut.js";

/** @import { Refusal } from "../types" */

/**
 * @typedef {object} KeptPhoto
 * @property {string} id
 * @property {HTMLImageElement} image A square.
 * @property {number[] | null} bounds Of its real part, where that is known.
 */

/** Bounds are rounded twice, so the frame that a photo was cut with may cross them by this much. */
const SLACK = 2;

/**
 * Refuses a photo that is gone or cannot be drawn.
 * @param {string} id
 * @returns {Promise<KeptPhoto>}
 */
export async function openKept(id) {
  const [url, bounds] = await Promise.all([api.photo(id), api.photoBounds(id)]);
  const image = await loadImage(url).catch((error) => {
    throw /** @type {Refusal} */ ({ kind: "photoMissing", message: String(error) });
  });
  return { id, image, bounds };
}

/**
 * The square to show in place of the whole one, so that its middle holds no blur when it is cut to a shape. It is
 * as large and as central as it can be, and is given in shares of the whole.
 * @param {KeptPhoto["bounds"]} bounds
 * @param {number} shape The board's width over its height.
 * @returns {{ x: number, y: number, side: number } | null} Null if the whole square will do.
 */
export function realSquare(bounds, shape) {
  if (!bounds) return null;
  const [left, top, right, bottom] = bounds.map((edge) => edge / BOUNDS_SIDE);
  const [across, down] = [Math.min(1, shape), Math.min(1, 1 / shape)];
  const overhang = Math.max(
    Math.max(left, 1 - right) - (1 - across) / 2,
    Math.max(top, 1 - bottom) - (1 - down) / 2,
  );
  if (overhang <= SLACK / BOUNDS_SIDE) return null;
  const side = Math.min((right - left) / across, (bottom - top) / down);
  /** @type {(from: number, to: number, share: number) => number} */
  const start = (from, to, share) =>
    clamp(0.5, from + (side * share) / 2, to - (side * share) / 2) - side / 2;
  return { x: start(left, right, across), y: start(top, bottom, down), side };
}

/**
 * Draws a photo as a square whose middle is real when it is cut to a shape.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Omit<KeptPhoto, "id">} photo
 * @param {number} shape
 * @param {{ x: number, y: number, side: number }} to
 */
export function drawReal(ctx, { image, bounds }, shape, to) {
  const { x, y, side } = realSquare(bounds, shape) ?? { x: 0, y: 0, side: 1 };
  const whole = to.side / side;
  ctx.imageSmoothingQuality = "high";
  ctx.drawImage(image, to.x - x * whole, to.y - y * whole, whole, whole);
}
