// Art for canvases. SVG is slow to draw, so whatever is drawn often is painted once for each size.

import { h } from "../parts/dom.js";

/** Zooming paints a new set at each size. Past this many pixels the old ones are let go. */
const MOST_PIXELS = 12e6;

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const painted = new Map();
let pixels = 0;

/**
 * @param {string} url
 * @returns {Promise<HTMLImageElement>}
 */
export function loadImage(url) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`cannot load ${url.slice(0, 80)}`));
    image.src = url;
  });
}

/** @param {string[]} names Such as `tiles/apple`. */
export async function loadArt(names) {
  const missing = [...new Set(names)].filter((name) => !images.has(name));
  await Promise.all(missing.map(async (name) => images.set(name, await loadImage(`/${name}.svg`))));
}

/**
 * Loads art that will probably be wanted next, a piece at a time, so that no touch waits for it.
 * @param {string[]} names
 */
export async function prefetchArt(names) {
  // Whoever needs a piece that failed will try again, and report it.
  for (const name of names) await loadArt([name]).catch(() => {});
}

/**
 * Draws loaded art in a square.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} name
 * @param {number} x The centre.
 * @param {number} y
 * @param {number} size
 */
export function drawArt(ctx, name, x, y, size) {
  const image = images.get(name);
  if (image) ctx.drawImage(image, x - size / 2, y - size / 2, size, size);
}

/**
 * A small canvas, painted the first time that it is wanted.
 * @param {string} key Names everything but the size that `paint` depends on.
 * @param {number} size Whole device pixels.
 * @param {(ctx: CanvasRenderingContext2D, size: number) => void} paint
 */
export function sprite(key, size, paint) {
  const id = `${key}@${size}`;
  let canvas = painted.get(id);
  if (!canvas) {
    if (pixels > MOST_PIXELS) {
      painted.clear();
      pixels = 0;
    }
    canvas = h("canvas", { width: size, height: size });
    paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), size);
    painted.set(id, canvas);
    pixels += size * size;
  }
  return canvas;
}
