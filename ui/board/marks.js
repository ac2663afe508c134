// Points at the cells of a hint, or of a lesson's next tap.

import { CREAM, GOLD, INK, RED, dot, strokeEdged } from "../canvas/shapes.js";
import { drawArt } from "../canvas/sprites.js";

/** @import { Scene } from "./scene.js" */

export const MARK_ART = "icons/hint";

/**
 * @param {Scene} scene
 * @param {number[]} cells
 * @param {number} pulse Goes from 0 to 1, during which the mark swells twice.
 * @param {"hint" | "finger"} kind
 */
export function drawMarks(scene, cells, pulse, kind) {
  const { ctx, unit, stage } = scene;
  const beat = Math.sin(pulse * 2 * Math.PI) ** 2;
  // On a huge board the mark stays large enough to find.
  const size = Math.max(28 * stage.ratio, Math.min(unit, 64 * stage.ratio));
  const places = cells.map((cell) => scene.placeOf(cell));
  for (const place of places) {
    const crowded = places.some(
      (other) => other !== place && Math.abs(other.x - place.x) <= 1 && Math.abs(other.y - place.y) <= 1,
    );
    const { x, y } = scene.middle(place);
    // Beside another mark, a ring stays within its cell and beats inwards, where cream would not show.
    scene.frame(
      place,
      crowded ? 1.03 - ((0.14 + beat * 0.08) * size) / unit : 1 + (beat * 0.14 * size) / unit,
    );
    strokeEdged(ctx, size * 0.075, kind === "hint" || crowded ? GOLD : CREAM, INK);
    if (kind === "hint") {
      const out = Math.max(unit * 0.5 - size * 0.14, size * 0.3);
      dot(ctx, x + out, y - out, size * 0.23, INK);
      dot(ctx, x + out, y - out, size * 0.2, GOLD);
      drawArt(ctx, MARK_ART, x + out, y - out, size * 0.3);
    } else {
      const [left, top] = [x + unit * 0.21, y + unit * 0.21];
      dot(ctx, left, top, size * (0.21 + beat * 0.06), "#FFFFFFB0");
      dot(ctx, left, top, size * 0.12, RED);
    }
  }
}
