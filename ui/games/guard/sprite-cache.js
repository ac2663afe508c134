// Keeps Guard's sprites. A frame looks up hundreds, so unlike canvas/sprites.js it builds no key and takes no closure.

import { h } from "../../parts/dom.js";
import { gapsLeft } from "./art.js";

/** Each size of window paints a new set. Past this many pixels the old ones are let go. */
const MOST_PIXELS = 12e6;
/** No sprite is this wide, so a variant and a size make one number. */
const SIZES = 8192;

let pixels = 0;
/** @type {Map<string, Map<number, HTMLCanvasElement>>[]} */
const caches = [];

/**
 * Gives a function that finds a square sprite, and paints it the first time that it is wanted.
 * @template {string} Name
 * @param {(ctx: CanvasRenderingContext2D, name: Name, size: number, variant: number) => void} paint
 * @returns {(name: Name, size: number, variant?: number) => HTMLCanvasElement} `size` is in whole pixels, and
 *   `variant` is a small whole number.
 */
export function spriteCache(paint) {
  /** @type {Map<string, Map<number, HTMLCanvasElement>>} */
  const byName = new Map();
  caches.push(byName);
  return (name, size, variant = 0) => {
    const id = variant * SIZES + size;
    const kept = byName.get(name)?.get(id);
    if (kept) return kept;

    const [image, gaps] = [h("canvas", { width: size, height: size }), gapsLeft()];
    paint(/** @type {CanvasRenderingContext2D} */ (image.getContext("2d")), name, size, variant);
    if (gapsLeft() > gaps) return image;
    makeRoom(size * size);
    byName.set(name, (byName.get(name) ?? new Map()).set(id, image));
    return image;
  };
}

/** @param {number} more In pixels. */
function makeRoom(more) {
  if (pixels > MOST_PIXELS) {
    for (const cache of caches) cache.clear();
    pixels = 0;
  }
  pixels += more;
}
