// The player's photos in Endless, which takes them in turn in place of its own pictures if a setting says so.

import { api } from "../../api.js";
import { go } from "../../core/go.js";
import { settings } from "../../core/settings.js";
import { settingSwitch } from "../../parts/setting-switch.js";
import { openPicture } from "./pictures.js";
import { t } from "./words.js";

/** @import { Pack } from "../../types" */

/** @type {string[]} As they were when a level of Endless was last opened. */
let photos = [];

/**
 * The photo whose turn it is. It is null if the level keeps its own picture, as it does if that photo is damaged.
 * @param {{ pack: Pack | null, level: number | null }} round
 * @param {number} shape
 */
export async function photoInTurn({ pack, level }, shape) {
  if (pack !== "endless" || level === null) return null;
  photos = await api.photos().catch(() => []);
  if (!settings.endlessPhotos || photos.length === 0) return null;
  return openPicture(photos[(level - 1) % photos.length], shape).catch(() => null);
}

/**
 * Only a player who has photos is offered them. The round is then shown again, with its new picture.
 * @param {{ pack: Pack | null }} round
 */
export const photosSwitch = ({ pack }) =>
  pack === "endless" &&
  photos.length > 0 &&
  settingSwitch("endlessPhotos", t("settings.endlessPhotos"), {
    detail: t("settings.endlessPhotosDetail"),
    changed: async () => go.round(await api.tick("slide", 0)),
  });
