// Slide's pictures: the bundled ones, and the player's photos, which Rust keeps.

import { api } from "../../api.js";
import { loadImage, loadScenery } from "../../canvas/sprites.js";
import { recall, remember } from "../../core/remembered.js";
import { toast } from "../../parts/toast.js";
import { tKey } from "../../words/index.js";
import { WORDS, t } from "./words.js";

/** @import { Refusal } from "../../types" */
/** @typedef {{ id: string, name: string, image: HTMLImageElement }} Picture */

/** @type {string[] | undefined} */
let bundledIds;

const bundledPictures = async () => (bundledIds = bundledIds ?? (await api.options("slide")).pictures);

/** @param {string} id Of a bundled picture. */
export const pictureName = (id) => tKey(`picture.${id}`, WORDS);

/**
 * Refuses a photo that is gone or cannot be drawn.
 * @param {string} id
 * @returns {Promise<Picture>}
 */
export async function openPicture(id) {
  if ((await bundledPictures()).includes(id))
    return { id, name: pictureName(id), image: await loadScenery(`pictures/${id}`) };
  const image = await loadImage(await api.photo(id)).catch((error) => {
    throw /** @type {Refusal} */ ({ kind: "photoMissing", message: String(error) });
  });
  return { id, name: t("slide.own"), image };
}

/**
 * A photo that is gone does not stop its round: a bundled picture stands in, and the player is told once.
 * @param {string | null} id
 */
export async function loadPicture(id) {
  const [standIn] = await bundledPictures();
  return openPicture(id ?? standIn).catch(() => {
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
