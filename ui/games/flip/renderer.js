// Draws Flip's suns and moons, and how they turn over.

import { CREAM, INK, RED, dot, paintTile } from "../../canvas/shapes.js";
import { drawArt, loadArt } from "../../canvas/sprites.js";
import { reducesMotion, settings } from "../../core/settings.js";
import { shownDots } from "./dots.js";
import { pictureOf } from "./pictures.js";
import { HOLE, drawSilhouette, outlineAdvice, reveal } from "./silhouette.js";
import { t } from "./words.js";

/** @import { MakeRenderer } from "../../board/board.js" */
/** @import { Tween } from "../../canvas/motion.js" */
/** @import { FlipView } from "../../types" */

/** By a cell's value. */
const FACES = [
  { name: "flip/sun", face: "#e8bb39", lip: "#B98A1C" },
  { name: "flip/moon", face: "#6060e0", lip: "#4343B4" },
].map(({ name, face, lip }) => ({
  name,
  /** @type {(ctx: CanvasRenderingContext2D, size: number) => void} */
  paint(ctx, size) {
    // The room between cells is painted in, so that a still cell is copied with no scaling.
    ctx.translate(size * 0.015, size * 0.015);
    ctx.scale(0.97, 0.97);
    paintTile(ctx, size, face, lip);
    drawArt(ctx, name, size / 2, size * 0.465, size * (settings.largePrint ? 0.86 : 0.68));
  },
}));

/** @type {(ctx: CanvasRenderingContext2D, size: number) => void} */
function paintDot(ctx, size) {
  dot(ctx, size * 0.19, size * 0.19, size * 0.135, INK);
  dot(ctx, size * 0.19, size * 0.19, size * 0.1, CREAM);
}

/** @type {MakeRenderer<FlipView>} */
export async function flipRenderer(first, timeline, isLesson) {
  await loadArt(FACES.map(({ name }) => name));
  /** @type {Map<number, Tween>} */
  const turning = new Map();
  const dotsOf = (/** @type {FlipView} */ view) => (isLesson ? [] : shownDots(view));
  const hasHoles = first.cells.includes(HOLE);
  const win = hasHoles ? reveal(first, pictureOf(first.pack, first.level), timeline) : null;

  return {
    // A wide rim would close up a hole of one cell.
    margin: hasHoles ? 0.1 : 0.08 + 0.012 * Math.max(first.cols, first.rows),
    drawTray: hasHoles ? drawSilhouette : undefined,
    drawAdvice: hasHoles ? outlineAdvice : undefined,
    // Gold would be lost on a sun. Red shows there, and its edge shows on a moon and on the tray.
    ringColours: { alone: RED, beside: RED, edge: CREAM },
    largest: 132,
    nameOf(view, cell) {
      if (view.cells[cell] === HOLE) return t("flip.hole");
      const name = t(view.cells[cell] ? "flip.moon" : "flip.sun");
      return dotsOf(view).includes(cell) ? t("flip.dotted", { name }) : name;
    },

    animate(event) {
      if (event.type !== "flipped" || reducesMotion()) return;
      event.cells.forEach((cell, at) => turning.set(cell, timeline.tween(180, at === 0 ? 0 : 40)));
    },

    draw(scene, view) {
      win?.follow(view);
      view.cells.forEach((value, cell) => {
        if (value === HOLE || win?.drawCell(scene, cell)) return;
        const turn = turning.get(cell)?.(scene.now) ?? 1;
        // Until it is edge on, a turning cell still shows the face that it had.
        const { name, paint } = FACES[turn < 0.5 ? 1 - value : value];
        scene.sprite(name, paint, scene.placeOf(cell), Math.abs(Math.cos(turn * Math.PI)), 1);
      });
      win?.drawGlints(scene);
      for (const cell of dotsOf(view)) scene.sprite("flip/dot", paintDot, scene.placeOf(cell));
    },
  };
}
