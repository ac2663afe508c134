// Marks where advice says to look on a board with holes. Its cells are small, and gold rings would be lost among suns.

import { beatOf } from "../../board/marks.js";
import { CREAM, INK, strokeEdged } from "../../canvas/shapes.js";

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * Draws one line around all the marked cells.
 * @type {NonNullable<import("../../board/board.js").Renderer["drawAdvice"]>}
 */
export function outlineAdvice(scene, { cells }, pulse) {
  const { ctx, unit } = scene;
  const places = cells.map((cell) => scene.placeOf(cell));
  ctx.beginPath();
  for (const { x, y } of places) {
    for (const [dx, dy] of SIDES) {
      if (places.some((other) => other.x === x + dx && other.y === y + dy)) continue;
      const [from, to] = [-1, 1].map((end) =>
        scene.middle({ x: x + (dx + end * dy) / 2, y: y + (dy + end * dx) / 2 }),
      );
      ctx.moveTo(from.x, from.y);
      ctx.lineTo(to.x, to.y);
    }
  }
  strokeEdged(ctx, unit * (0.1 + 0.05 * beatOf(pulse)), CREAM, INK);
}
