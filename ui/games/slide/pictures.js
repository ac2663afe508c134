// Slide's pictures: the bundled ones, and the player's photos, which Rust keeps.

import { api } from "../../api.js";
import { loadImage } from "../../canvas/sprites.js";
import { toast } from "../../parts/toast.js";
import { t } from "./words.js";

export const PICTURES = /** @type {const} */ ([
  "red-sails",
  "window-cat",
  "tea-house",
  "panda-grove",
  "koi-pond",
  "lantern-night",
  "dragon-boat",
  "moon-rabbit",
  "rice-terraces",
  "snow-temple",
]);

/** @typedef {{ id: string, name: string, image: HTMLImageElement }} Picture */

/** @param {typeof PICTURES[number]} id */
const bundled = async (id) => ({
  id,
  name: t(`picture.${id}`),
  image: await loadImage(`/pictures/${id}.svg`),
});

/**
 * A photo that is gone does not stop the round: a bundled picture stands in.
 * @param {string | null} id
 * @returns {Promise<Picture>}
 */
export async function loadPicture(id) {
  const known = PICTURES.find((name) => name === id);
  if (known || !id) return bundled(known ?? PICTURES[0]);
  try {
    return { id, name: t("slide.own"), image: await loadImage(await api.photo(id)) };
  } catch {
    toast(t("slide.photoGone"), "warning");
    return bundled(PICTURES[0]);
  }
}
