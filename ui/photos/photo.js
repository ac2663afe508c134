// Turns a picked file into a saved photo. Rust checks and stores it; the webview decodes and crops it.

import { api } from "../api.js";
import { CREAM, INK } from "../canvas/shapes.js";
import { loadImage } from "../canvas/sprites.js";
import { blankCanvas, cutSquare, release } from "./cut.js";
import { decodeHeic } from "./heic.js";

/** @import { ErrorKind, PhotoFormat, PhotoInfo, Refusal } from "../types" */
/** @import { Framing } from "./framing.js" */
/** @import { Watcher } from "./heic.js" */

/**
 * @typedef {object} Photo Upright, whatever its file's orientation.
 * @property {ImageBitmap} full To be closed when done with, for it may take hundreds of megabytes.
 * @property {ImageBitmap} preview A copy small enough to draw in every frame. Unlike a canvas, it outlasts a
 *   loss of the GPU's memory.
 * @property {string} backing The colour behind whatever is transparent.
 */

/** Rust has the same limit, but a larger file must be refused before it is read. */
const MOST_BYTES = 64 << 20;
const HEAD_BYTES = 1 << 20;
const TAIL_BYTES = 4 << 10;
const PREVIEW_PIXELS = 2e6;
const PREVIEW_SIDE = 4096;
const KEPT_SIDE = 1536;
const THUMB_SIDE = 384;
const FACE_SIDE = 448;

/** @type {PhotoFormat[]} Every webview reads these, so one that fails to decode is damaged. */
const COMMON_FORMATS = ["jpeg", "png", "gif", "webp", "bmp"];

/** @type {(kind: ErrorKind, message: string) => Refusal} */
const refusal = (kind, message) => ({ kind, message });

/**
 * Copies a picked file into memory, because Android may let a file from the cloud be read only once.
 * @param {Blob} file
 */
export async function readOnce(file) {
  if (file.size > MOST_BYTES) throw refusal("photoTooLarge", "a photo is at most 64 MB");
  const bytes = await file.arrayBuffer().catch((error) => Promise.reject(refusal("disk", String(error))));
  return new Blob([bytes], { type: file.type });
}

/**
 * Has Rust check a file from its two ends, before any of it is decoded.
 * @param {Blob} file
 * @param {boolean} [forFaces] Whether it needs room for a face, and none for a photo.
 */
export async function inspect(file, forFaces) {
  const [head, tail] = await Promise.all([file.slice(0, HEAD_BYTES), file.slice(-TAIL_BYTES)].map(base64));
  const info = await api.inspectPhoto(head, tail, file.size, undefined, forFaces);
  return info.width === null ? api.inspectPhoto(head, tail, file.size, await measure(file), forFaces) : info;
}

/**
 * Finds the dimensions of a file that does not state them in its first bytes. This is cheap, because an
 * image that is never drawn is not decoded.
 * @param {Blob} file
 */
async function measure(file) {
  const url = URL.createObjectURL(file);
  const image = await loadImage(url).catch(() => null);
  URL.revokeObjectURL(url);
  return image ? [image.naturalWidth, image.naturalHeight] : undefined;
}

/**
 * @param {Blob} file
 * @param {PhotoInfo} info
 * @param {Watcher} watcher
 * @returns {Promise<Photo | null>} Null if the watcher stopped it.
 */
export async function decode(file, { format }, watcher) {
  const full = await createImageBitmap(file).catch(async (error) => {
    if (format === "heic") return decodeHeic(await base64(file), watcher);
    throw refusal(COMMON_FORMATS.includes(format) ? "photoTruncated" : "photoUnsupported", String(error));
  });
  if (!full) return null;
  const { width, height } = full;
  const scale = Math.min(
    1,
    Math.sqrt(PREVIEW_PIXELS / (width * height)),
    PREVIEW_SIDE / Math.max(width, height),
  );
  const ctx = blankCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  ctx.drawImage(full, 0, 0, ctx.canvas.width, ctx.canvas.height);
  const small = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
  release(ctx.canvas);

  const lightness = meanLightness(small.data);
  // WebKit makes a blank of a file that it cannot decode, without an error.
  if (lightness === null) {
    full.close();
    // Rust has already refused a PNG that is truly clear.
    const mayBeClear = format === "gif" || format === "webp";
    throw refusal(mayBeClear ? "photoBlank" : "photoTruncated", "the picture decoded to a blank");
  }
  return { full, preview: await createImageBitmap(small), backing: lightness > 0.8 ? INK : CREAM };
}

/**
 * Saves a part of the photo, cut from the full picture, and gives its id.
 * @param {Photo} photo
 * @param {Framing} framing
 */
export async function savePhoto(photo, framing) {
  const { square, bounds } = cutSquare(photo, framing, KEPT_SIDE);
  const thumb = blankCanvas(THUMB_SIDE, THUMB_SIDE);
  thumb.drawImage(square, 0, 0, THUMB_SIDE, THUMB_SIDE);
  const whole = jpeg(square, 0.92);
  release(square);
  return api.addPhoto(whole, jpeg(thumb.canvas, 0.85), bounds);
}

/** @type {typeof savePhoto} */
export const saveFace = (photo, framing) =>
  api.addFace(jpeg(cutSquare(photo, framing, FACE_SIDE).square, 0.88));

/**
 * Of the pixels that can be seen, from 0 to 1. It is null if there are none.
 * @param {Uint8ClampedArray} rgba
 */
function meanLightness(rgba) {
  let [seen, light] = [0, 0];
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] === 0) continue;
    seen++;
    light += rgba[at] + rgba[at + 1] + rgba[at + 2];
  }
  return seen > 0 ? light / (seen * 3 * 255) : null;
}

/** @param {string} dataUrl */
const payload = (dataUrl) => dataUrl.split(",")[1] ?? "";

/** @type {(canvas: HTMLCanvasElement, quality: number) => string} */
const jpeg = (canvas, quality) => payload(canvas.toDataURL("image/jpeg", quality));

/** @type {(blob: Blob) => Promise<string>} */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(payload(String(reader.result)));
    reader.onerror = () => reject(refusal("disk", String(reader.error)));
    reader.readAsDataURL(blob);
  });
}
