// The setting that chooses the pictures on every board's tiles.

import { loadArt } from "../../canvas/sprites.js";
import { configure, settings } from "../../core/settings.js";
import { dropdown } from "../../parts/controls.js";
import { artOfBothSets } from "./kinds.js";
import { t } from "./words.js";

const CHOICES = /** @type {const} */ (["level", "fruit", "tea"]);

/** @param {() => unknown} [changed] Runs once Rust has the new value. */
export const tileChoice = (changed) =>
  dropdown(
    t("settings.tiles"),
    CHOICES.map((choice) => [choice, t(`settings.tiles.${choice}`)]),
    settings.tiles,
    async (tiles) => {
      // A board behind the pause sheet draws the new pictures as soon as the setting changes.
      await loadArt(artOfBothSets());
      await configure({ tiles });
      changed?.();
    },
  );
