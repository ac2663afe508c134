// The sound, touch, motion and spoken words that answer a move in Speed.

import { buzz } from "../../../feedback/haptics.js";
import { play } from "../../../feedback/sound.js";
import { VOICES } from "../../../feedback/voices.js";
import { announce } from "../../../parts/toast.js";
import { placedText } from "../names.js";
import { SLIDE_VOICES } from "../voices.js";

/** @import { SpeedView } from "../../../types" */
/** @import { SpeedRenderer } from "./renderer.js" */

/**
 * @param {SpeedView} first
 * @param {SpeedRenderer} renderer
 * @returns {(view: SpeedView) => void}
 */
export function reactions(first, renderer) {
  /** A row that is broken and mended is not cheered again. */
  let cheered = first.run.rowsDone;
  return (view) => {
    const { rowsDone } = view.run;
    const won = view.status === "won";
    play(SLIDE_VOICES.click);
    buzz(won ? "success" : "light");
    announce(placedText(view));
    if (rowsDone <= cheered) return;
    play(won ? VOICES.win : VOICES.pluck, rowsDone);
    renderer.cheer(won ? 0 : cheered, rowsDone);
    cheered = rowsDone;
  };
}
