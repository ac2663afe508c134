// The photo that a win offers next. Photos follow in the order in which they were added, and then go round.

import { api } from "../../api.js";
import { go } from "../../core/go.js";
import { pressable } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { thumbnail } from "./gallery.js";
import { usablePicture } from "./pictures.js";
import { t } from "./words.js";

/** @import { Custom, View } from "../../types" */

/** @type {string | undefined} The one after the photo of the round on screen. */
let next;

/** @param {View} view A round that is about to be shown. */
export async function findNextPhoto(view) {
  const id = view.custom && "picture" in view ? view.picture : null;
  const newestFirst = id ? await api.photos() : [];
  const at = newestFirst.findIndex((each) => each === id);
  next = at >= 0 && newestFirst.length > 1 ? (newestFirst[at - 1] ?? newestFirst.pop()) : undefined;
}

/** @param {Custom} custom */
export function nextPhotoButton(custom) {
  const picture = next;
  if (!picture) return undefined;
  const play = () => go.start("slide", { custom, picture });
  const label = h("span", "label", t("slide.nextPhoto"));
  return pressable("button primary", play, h("span", "thumb", thumbnail(picture)), label);
}

/** @type {(picture: string | null, custom: Custom) => Promise<import("../../types").Setup>} */
export const samePicture = async (picture, custom) => ({ custom, picture: await usablePicture(picture) });
