// Draws Flip's suns and moons, and how they turn over.

import { paintTile } from "../../canvas/shapes.js";
import { drawArt, loadArt } from "../../canvas/sprites.js";
import { reducesMotion } from "../../core/settings.js";
import { t } from "./words.js";

/** @import { MakeRenderer } from "../../board/board.js" */
/** @import { Tween } from "../../canvas/motion.js" */

/** By a cell's value. */
const FACES = [
  { name: "flip/sun", face: "#e8bb39", lip: "#B98A1C" },
  { name: "flip/moon", face: "#6060e0", lip: "#4343B4" },
].map(({ name, face, lip }) => ({
  name,
  /** @type {(ctx: CanvasRenderingContext2D, size: number) => void} */
  paint(ctx, size) {
    paintTile(ctx, size, face, lip);
    drawArt(ctx, name, size / 2, size * 0.465, size * 0.68);
  },
}));

/** @type {MakeRenderer} */
export async function flipRenderer(first, timeline) {
  await loadArt(FACES.map(({ name }) => name));
  /** @type {Map<number, Tween>} */
  const turning = new Map();

  return {
    margin: 0.08 + 0.012 * Math.max(first.cols, first.rows),
    largest: 132,
    nameOf: ({ cells }, cell) => t(cells[cell] ? "flip.moon" : "flip.sun"),

    animate(event) {
      if (event.type !== "flipped" || reducesMotion()) return;
      event.cells.forEach((cell, at) => turning.set(cell, timeline.tween(180, at === 0 ? 0 : 40)));
    },

    draw(scene, view) {
      view.cells.forEach((value, cell) => {
        const turn = turning.get(cell)?.(scene.now) ?? 1;
        // Until it is edge on, a turning cell still shows the face that it had.
        const { name, paint } = FACES[turn < 0.5 ? 1 - value : value];
        scene.sprite(name, paint, scene.placeOf(cell), 0.97 * Math.abs(Math.cos(turn * Math.PI)), 0.97);
      });
    },
  };
}
