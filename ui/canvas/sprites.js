// Art for canvases. SVG is slow to draw, so whatever is drawn often is painted once for each size.

import { settings } from "../core/settings.js";
import { iconPath } from "../parts/dom.js";
import { svgOf, urlOf } from "../parts/svg-files.js";
import { drawingOf } from "./drawing.js";
import { keptCanvas, pixels } from "./lost-pixels.js";

/** Each zoom and each size of window paints a new set. Past this many pixels the old ones are let go. */
const MOST_PIXELS = 12e6;
/** No sprite is this wide, so a variant and a size make one number. */
const SIZES = 8192;

/** @type {Map<string, import("./drawing.js").Drawing>} */
const drawings = new Map();
/** @type {Map<string, Map<number, HTMLCanvasElement>>[]} */
const caches = [];
let keptPixels = 0;
/** How often art was drawn before it had loaded. A sprite during which this rose is not worth keeping. */
let gaps = 0;

function forgetSprites() {
  for (const cache of caches) cache.clear();
  keptPixels = 0;
}

pixels.addEventListener("lost", forgetSprites);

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

/** @type {HTMLImageElement | undefined} */
let lastScenery;

/**
 * A backdrop or a picture, which is too large to keep many of. The last is kept, since it is most often wanted again.
 * @param {string} name Such as `pictures/koi-pond`.
 */
export async function loadScenery(name) {
  const url = `/${name}.svg`;
  return (lastScenery = lastScenery?.src.endsWith(url) ? lastScenery : await loadImage(url));
}

/** @param {string} name */
export const hasArt = (name) => drawings.has(name);

/** @type {(name: string) => Promise<import("./drawing.js").Drawing>} */
async function loadDrawing(name) {
  const svg = await svgOf(name);
  const drawing = drawingOf(svg);
  if (drawing) return drawing;
  const image = await loadImage(urlOf(svg));
  return (ctx, x, y, size) => ctx.drawImage(image, x, y, size, size);
}

/** @param {string[]} names Such as `tiles/apple`. */
export async function loadArt(names) {
  const missing = [...new Set(names)].filter((name) => !hasArt(name));
  await Promise.all(missing.map(async (name) => drawings.set(name, await loadDrawing(name))));
}

/**
 * Adds art that is in no file.
 * @type {(name: string, drawing: import("./drawing.js").Drawing) => unknown}
 */
export const defineArt = (name, drawing) => drawings.set(name, drawing);

/**
 * Draws art in a square, or leaves a gap if it is not loaded.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} name
 * @param {number} x The centre.
 * @param {number} y
 * @param {number} size
 */
export function drawArt(ctx, name, x, y, size) {
  const drawing = drawings.get(name);
  if (drawing) drawing(ctx, x - size / 2, y - size / 2, size);
  else gaps++;
}

/** @type {typeof drawArt} Draws one of the line icons, in black. */
export function drawIcon(ctx, name, x, y, size) {
  ctx.save();
  ctx.transform(size / 24, 0, 0, size / 24, x - size / 2, y - size / 2);
  Object.assign(ctx, { strokeStyle: "#000", lineWidth: 2.3, lineCap: "round", lineJoin: "round" });
  ctx.stroke(new Path2D(iconPath(name).getAttribute("d") ?? ""));
  ctx.restore();
}

/**
 * @template {string} Name
 * @typedef {(ctx: CanvasRenderingContext2D, name: Name, size: number, variant: number) => void} Paint
 */

/**
 * Gives a function that finds a square sprite, and paints it the first time that it is wanted. Finding one
 * makes no garbage, so a frame may look up hundreds.
 * @template {string} Name
 * @param {Paint<Name>} usualPaint
 * @returns {(name: Name, size: number, variant?: number, paint?: Paint<Name>) => HTMLCanvasElement} `size`
 *   is in whole device pixels, and `variant` is a small whole number.
 */
export function spriteCache(usualPaint) {
  /** @type {Map<string, Map<number, HTMLCanvasElement>>} */
  const byName = new Map();
  caches.push(byName);
  return (name, size, variant = 0, paint = usualPaint) => {
    const id = variant * SIZES + size;
    const kept = byName.get(name)?.get(id);
    if (kept) return kept;

    const [canvas, gapsBefore] = [keptCanvas({ width: size, height: size }), gaps];
    paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), name, size, variant);
    if (gaps > gapsBefore) return canvas;
    if (keptPixels > MOST_PIXELS) forgetSprites();
    keptPixels += size * size;
    byName.set(name, (byName.get(name) ?? new Map()).set(id, canvas));
    return canvas;
  };
}

const byKey = spriteCache(() => {});

/**
 * A sprite whose painter is given with it, for a board, which can afford a key and a closure in each frame.
 * @param {string} key Names all that `paint` depends on, except the size and large print.
 * @param {number} size Whole device pixels.
 * @param {(ctx: CanvasRenderingContext2D, size: number) => void} paint
 */
export const sprite = (key, size, paint) =>
  byKey(key, size, settings.largePrint ? 1 : 0, (ctx) => paint(ctx, size));
