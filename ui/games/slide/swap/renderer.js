// Draws Swap's pieces: loose, in hand, or clicked in. It also acts out a swap, for a player who cannot read.

import { Tracks } from "../../../board/tracks.js";
import { easeOut, mix } from "../../../canvas/motion.js";
import { CREAM, GOLD, INK, RED, dot, sparkle, strokeEdged } from "../../../canvas/shapes.js";
import { reducesMotion, settings } from "../../../core/settings.js";
import { picturePainter } from "../painter.js";

/** @import { MakeRenderer, Renderer } from "../../../board/board.js" */
/** @import { Place } from "../../../board/facing.js" */
/** @import { Scene } from "../../../board/scene.js" */
/** @import { Tween } from "../../../canvas/motion.js" */
/** @import { SwapView } from "../../../types" */
/** @import { Previewing } from "../painter.js" */

/**
 * @typedef {object} Carrying
 * @property {(cell: number, hold: { place: Place, over: number | null }) => void} carry
 * @property {(cell: number, swaps: boolean) => void} drop
 * @property {(delayMs: number) => void} demonstrate Acts out the marked swap a few times.
 */
/** @typedef {Renderer<SwapView> & Previewing & Carrying} SwapRenderer */

const MOVE_MS = 180;
const [DEMOS, DEMO_MS] = [3, 1700];
/** A loose piece stands well clear of its neighbours, and one that is about to be swapped makes way. */
const SCALES = { loose: 0.96, held: 1.04, yielding: 0.82 };

/** @type {MakeRenderer<SwapView, SwapRenderer>} */
export async function swapRenderer(first, timeline) {
  const painter = await picturePainter(first, timeline);
  const tracks = new Tracks(first.cols);
  /** @type {Map<number, number | null>} The cells whose pieces are carried, and the cell that each lies over. */
  const carried = new Map();
  /** @type {{ cells: number[], click: Tween }} The last swap. */
  let last = { cells: [], click: () => 1 };
  /** @type {Tween} */
  let demo = () => 1;
  /** Whether the first swap is being acted out, which its marks would only crowd. */
  let isCoaching = false;

  /** @type {(scene: Scene, place: Place) => void} */
  function drawFrame(scene, place) {
    const width = (settings.largePrint ? 6 : 4) * scene.stage.ratio;
    const draw = () => {
      scene.frame(place, SCALES.held);
      strokeEdged(scene.ctx, width, RED, CREAM);
    };
    scene.part(scene.near([place], scene.unit * 0.55 + width), draw, "frame");
  }

  /** @type {(scene: Scene, cell: number, t: number) => void} Sparks fly to the corners of a piece that clicks in. */
  function drawClick(scene, cell, t) {
    const [place, { unit }] = [scene.placeOf(cell), scene];
    const [{ x, y }, out] = [scene.middle(place), unit * mix(0.15, 0.4, easeOut(t))];
    const draw = () => {
      for (const dx of [-out, out])
        for (const dy of [-out, out]) sparkle(scene.ctx, x + dx, y + dy, unit * 0.15 * (1 - t), GOLD);
    };
    scene.part(scene.near([place], unit * 0.6), draw);
  }

  /** @type {(scene: Scene, piece: number, cells: number[], t: number) => void} A fingertip takes a piece home. */
  function drawDemo(scene, piece, cells, t) {
    const [from, to] = cells.map((cell) => scene.placeOf(cell));
    const way = (1 - Math.cos(Math.PI * Math.min(1, Math.max(0, (t - 0.15) / 0.5)))) / 2;
    const place = { x: mix(from.x, to.x, way), y: mix(from.y, to.y, way) };
    const [{ ctx, stage }, { x, y }] = [scene, scene.middle(place)];
    const radius = Math.min(scene.unit * 0.2, 22 * stage.ratio);
    ctx.globalAlpha = Math.max(0, Math.min(1, t * 10, (0.9 - t) * 10));
    painter.drawPiece(scene, piece, false, place, 0.72);
    scene.frame(place, 0.74);
    strokeEdged(ctx, 3 * stage.ratio, CREAM, INK);
    dot(ctx, x, y, radius, "#FFFFFFD0");
    dot(ctx, x, y, radius * 0.55, RED);
    ctx.globalAlpha = 1;
  }

  return {
    ...painter.basics,
    largest: 400,
    ownsInput: true,
    selected: ({ selected }) => selected,
    hidesCells: () => painter.basics.hidesCells() || carried.size > 0 || isCoaching,

    carry(cell, { place, over }) {
      demo = () => 1;
      carried.set(cell, over);
      tracks.hold(cell, place);
    },

    drop(cell, swaps) {
      if (!carried.delete(cell)) return;
      // The piece waits where it is for Rust's answer, and goes back if that does not move it.
      tracks.hold(cell, tracks.placeOf(cell, performance.now()), timeline.tween(MOVE_MS, swaps ? 300 : 0));
    },

    demonstrate(delayMs) {
      if (!reducesMotion()) demo = timeline.tween(DEMOS * DEMO_MS, delayMs);
    },

    animate(event, before) {
      if (event.type !== "swapped") return;
      const [a, b] = event.cells;
      if (before.left === 2) painter.revealAfter(MOVE_MS + 250);
      if (reducesMotion()) return event.cells.forEach((cell) => tracks.moving.delete(cell));
      last = { cells: event.cells, click: timeline.tween(450, MOVE_MS) };
      tracks.move(
        [
          [a, b],
          [b, a],
        ],
        timeline.tween(MOVE_MS),
      );
    },

    draw(scene, { cells, placed, selected, status }, { taps, pointer }) {
      const isHeld = (/** @type {number} */ cell) => cell === selected || carried.has(cell);
      const isMoving = (/** @type {number} */ cell) => (tracks.moving.get(cell)?.tween(scene.now) ?? 1) < 1;
      const height = (/** @type {number} */ cell) => Number(isHeld(cell)) + Number(isMoving(cell));
      const yielding = [...carried.values()];
      for (const cell of [...cells.keys()].sort((a, b) => height(a) - height(b))) {
        const place = tracks.placeOf(cell, scene.now);
        const scale = SCALES[isHeld(cell) ? "held" : yielding.includes(cell) ? "yielding" : "loose"];
        if (placed[cell] && !isMoving(cell)) painter.drawSeamless(scene, cells[cell]);
        else painter.drawPiece(scene, cells[cell], settings.numbers, place, scale);
        if (isHeld(cell)) drawFrame(scene, place);
      }
      const [click, shown] = [last.click(scene.now), demo(scene.now) * DEMOS];
      isCoaching = pointer === "touch" && shown < DEMOS;
      for (const cell of last.cells) if (placed[cell] && click % 1 > 0) drawClick(scene, cell, click);
      if (taps.length > 0 && selected === null && shown % 1 > 0)
        drawDemo(scene, cells[taps[0]], taps, shown % 1);
      painter.drawWhole(scene, status === "won");
    },
  };
}
