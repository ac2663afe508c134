// The setting that chooses the pictures on every board's tiles, and the way to the player's faces.

import { api } from "../../api.js";
import { loadArt } from "../../canvas/sprites.js";
import { go } from "../../core/go.js";
import { configure, settings } from "../../core/settings.js";
import { dropdown, pressable } from "../../parts/controls.js";
import { h, icon } from "../../parts/dom.js";
import { loadPhoto } from "./faces/beneath.js";
import { openFaces } from "./faces/index.js";
import { keptFaces, loadFaces } from "./faces/roster.js";
import { artOfBothSets } from "./kinds.js";
import { t } from "./words.js";

const CHOICES = /** @type {const} */ (["level", "fruit", "tea", "faces"]);

/** Opening the game instead would pass over a round that has ended. */
const backToRound = async () => go.round(await api.tick("link", 0), { paused: true });

/** @param {() => unknown} [changed] Redraws the round behind the pause sheet, if that is where the choice is. */
export function tileChoice(changed) {
  const open = () => openFaces(changed ? backToRound : go.settings, changed);
  const toFaces = pressable(
    { class: "field", "aria-haspopup": "dialog" },
    open,
    t("faces.title"),
    icon("next"),
  );
  const field = dropdown(
    h("span", "", t("settings.tiles"), h("small", "", t("settings.tilesDetail"))),
    CHOICES.map((choice) => [choice, t(`settings.tiles.${choice}`)]),
    settings.tiles,
    async (tiles) => {
      // A board behind the pause sheet draws the new pictures as soon as the setting changes.
      await Promise.all([loadArt(artOfBothSets()), ...(tiles === "faces" ? [loadFaces(), loadPhoto()] : [])]);
      await configure({ tiles });
      changed?.();
      if (tiles !== "faces") return toFaces.remove();
      field.after(toFaces);
      if (keptFaces().length === 0 && field.isConnected) await open();
    },
  );
  const both = new DocumentFragment();
  both.append(field, ...(settings.tiles === "faces" ? [toFaces] : []));
  return both;
}
