// Slide's pictures: the bundled ones, and the player's photos, which Rust keeps.

import { api } from "../../api.js";
import { loadImage, loadScenery } from "../../canvas/sprites.js";
import { recall, remember } from "../../core/remembered.js";
import { toast } from "../../parts/toast.js";
import { blankCanvas } from "../../photos/cut.js";
import { drawReal, openKept, realSquare } from "../../photos/kept.js";
import { tKey } from "../../words/index.js";
import { WORDS, t } from "./words.js";

/** @typedef {{ id: string, name: string, image: HTMLImageElement }} Picture */

/** @type {string[] | undefined} */
let bundledIds;

const bundledPictures = async () => (bundledIds = bundledIds ?? (await api.options("slide")).pictures);

/** @param {string} id Of a bundled picture. */
export const pictureName = (id) => tKey(`picture.${id}`, WORDS);

/**
 * Refuses a photo that is gone or cannot be drawn.
 * @param {string} id
 * @param {number} [shape] The width over the height of the board that will show its middle.
 * @returns {Promise<Picture>}
 */
export async function openPicture(id, shape) {
  if ((await bundledPictures()).includes(id))
    return { id, name: pictureName(id), image: await loadScenery(`pictures/${id}`) };
  const photo = await openKept(id);
  const real = shape && realSquare(photo.bounds, shape);
  if (!real) return { id, name: t("slide.own"), image: photo.image };
  const side = Math.ceil(photo.image.width * real.side);
  const ctx = blankCanvas(side, side);
  drawReal(ctx, photo, shape, { x: 0, y: 0, side });
  return {
    id,
    name: t("slide.own"),
    image: await loadImage(ctx.canvas.toDataURL("image/jpeg", 0.95)),
  };
}

/**
 * A photo that is gone does not stop its round: a bundled picture stands in, and the player is told once.
 * @param {string | null} id
 * @param {number} shape
 */
export async function loadPicture(id, shape) {
  const [standIn] = await bundledPictures();
  return openPicture(id ?? standIn, shape).catch(() => {
    if (recall("goneWarning") !== id) toast(t("slide.photoGone"), "warning");
    remember("goneWarning", id);
    return openPicture(standIn);
  });
}

/**
 * The picture for another round like one that had `id`: the same, if it can still be shown.
 * @param {string | null} id
 */
export async function usablePicture(id) {
  const isUsable = id !== null && (await openPicture(id).catch(() => null));
  return isUsable ? id : (await bundledPictures())[0];
}
