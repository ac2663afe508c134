// A board with holes: the tray that follows its outline, its marks, and the wave of colour that crosses it at a win.

import { beatOf } from "../../board/marks.js";
import { CREAM, INK, fillWith, paintTile, rounded, sparkle, strokeEdged } from "../../canvas/shapes.js";
import { reducesMotion } from "../../core/settings.js";

/** @import { Scene } from "../../board/scene.js" */
/** @import { Timeline, Tween } from "../../canvas/motion.js" */
/** @import { FlipView } from "../../types" */
/** @import { Picture } from "./pictures.js" */

/** A hole's value in a view's `cells`. */
export const HOLE = -1;

/** The wave waits for the winning tap's own cells to turn, and then reaches one diagonal after another. */
const WAVE = { waitMs: 240, stepMs: 40, popMs: 260, glintMs: 520 };

/** @type {(scene: Scene, view: FlipView, margin: number) => void} */
export function drawSilhouette(scene, { cells }, margin) {
  const { unit, stage } = scene;
  const [side, colour] = [unit * (1 + 2 * margin), stage.colour("silhouette")];
  cells.forEach((value, cell) => {
    if (value === HOLE) return;
    const box = scene.near([scene.placeOf(cell)], side / 2);
    const draw = () => {
      // A wider curve would leave a notch between neighbours.
      rounded(scene.ctx, box.x, box.y, side, side, unit * margin);
      fillWith(scene.ctx, colour);
    };
    scene.part(box, draw, "tray");
  });
}

/** @type {(colour: string) => (ctx: CanvasRenderingContext2D, size: number) => void} */
const plainTile = (colour) => (ctx, size) => {
  paintTile(ctx, size, colour, colour);
  paintTile(ctx, size, colour, "#00000030");
};

/**
 * Turns a won board's moons into its picture. A board that came from a code has no picture, and only glints.
 * @param {FlipView} first
 * @param {Picture | undefined} picture
 * @param {Timeline} timeline
 */
export function reveal(first, picture, timeline) {
  /** @type {(value: number, cell: number) => { pop: Tween, glint: Tween } | null} */
  function animated(value, cell) {
    const delay = WAVE.waitMs + WAVE.stepMs * ((cell % first.cols) + Math.floor(cell / first.cols));
    const [pop, glint] = [timeline.tween(WAVE.popMs, delay), timeline.tween(WAVE.glintMs, delay)];
    return value === HOLE ? null : { pop, glint };
  }

  let isWon = first.status === "won";
  /** @type {ReturnType<typeof animated>[]} By cell. It is empty where the picture shows at once. */
  let wave = [];

  return {
    /** @param {FlipView} view */
    follow({ status, cells }) {
      if (isWon === (status === "won")) return;
      isWon = !isWon;
      wave = isWon && !reducesMotion() ? cells.map(animated) : [];
    },

    /**
     * Says whether it drew the cell, which otherwise shows its sun or moon.
     * @param {Scene} scene
     * @param {number} cell
     */
    drawCell(scene, cell) {
      const [colour, pop] = [picture?.colours[cell], wave[cell]?.pop(scene.now) ?? 1];
      if (!isWon || !colour || pop === 0) return false;
      scene.sprite(
        `flip/${colour}`,
        plainTile(colour),
        scene.placeOf(cell),
        1 + 0.2 * Math.sin(pop * Math.PI),
      );
      return true;
    },

    /** @param {Scene} scene */
    drawGlints(scene) {
      wave.forEach((part, cell) => {
        const glint = part?.glint(scene.now) ?? 0;
        if (glint === 0 || glint === 1) return;
        const { x, y } = scene.middle(scene.placeOf(cell));
        sparkle(
          scene.ctx,
          x,
          y - scene.unit * 0.3 * glint,
          scene.unit * 0.3 * Math.sin(glint * Math.PI),
          CREAM,
        );
      });
    },
  };
}

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * Draws one line around all the marked cells. They are too small for a ring each.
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
