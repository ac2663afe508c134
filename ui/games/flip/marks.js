// Marks where Flip's advice says to look.

import { beatOf, drawRings } from "../../board/marks.js";
import { CREAM, INK, rounded, strokeEdged } from "../../canvas/shapes.js";

/**
 * A region gets one frame, so that it is not taken for a cross, whose cells each get a ring.
 * @type {NonNullable<import("../../board/board.js").Renderer["drawAdvice"]>}
 */
export function drawAdvice(scene, { kind, cells }, pulse) {
  const places = cells.map((cell) => scene.placeOf(cell));
  if (kind !== "region") return drawRings(scene, places, pulse);
  const { ctx, unit } = scene;
  const middles = places.map((place) => scene.middle(place));
  const [xs, ys] = [middles.map(({ x }) => x), middles.map(({ y }) => y)];
  const reach = unit * (0.5 + 0.08 * beatOf(pulse));
  const [left, top] = [Math.min(...xs) - reach, Math.min(...ys) - reach];
  rounded(ctx, left, top, Math.max(...xs) + reach - left, Math.max(...ys) + reach - top, unit * 0.22);
  strokeEdged(ctx, unit * 0.1, CREAM, INK);
}
