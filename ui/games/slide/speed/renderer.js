// Draws Speed's plain tiles, each in the colour of the row where it belongs.

import { Tracks } from "../../../board/tracks.js";
import { INK, label, paintTile } from "../../../canvas/shapes.js";
import { reducesMotion, settings } from "../../../core/settings.js";
import { pieceName } from "../names.js";

/** @import { MakeRenderer, Renderer } from "../../../board/board.js" */
/** @import { Position } from "../../../board/position.js" */
/** @import { Tween } from "../../../canvas/motion.js" */

/** @typedef {Renderer & { cheer(fromRow: number, toRow: number): void }} SpeedRenderer */

/** Each row's face and lip. Rows that touch differ in lightness as well as in hue. */
const ROWS = [
  ["#FF8F7D", "#C95C4C"],
  ["#FFDB6E", "#D1A22E"],
  ["#6CC888", "#3C9459"],
  ["#B5E6FA", "#6FB0CC"],
  ["#B49BF2", "#7F65C4"],
  ["#FFF4E0", "#CDB792"],
];
/** A tile lands before the next move, even at fifteen a second. */
const SLIDE_MS = 60;
const CHEER_MS = 260;
const CHEER_STAGGER_MS = 30;

/** @type {(piece: number, row: number) => (ctx: CanvasRenderingContext2D, size: number) => void} */
const tilePainter = (piece, row) => (ctx, size) => {
  const [face, lip] = ROWS[row];
  paintTile(ctx, size, face, lip);
  const digits = size * (settings.largePrint ? 0.64 : 0.48);
  label(ctx, String(piece), { x: size / 2, y: size * 0.465, size: digits, colour: INK });
};

/** @type {MakeRenderer<Position, SpeedRenderer>} */
export async function speedRenderer({ cols }, timeline) {
  const tracks = new Tracks(cols);
  /** @type {Map<number, Tween>} By piece. */
  const cheers = new Map();

  return {
    margin: 0.025 * cols,
    largest: 220,
    ownsInput: true,
    nameOf: pieceName,

    animate(event) {
      if (event.type === "moved" && !reducesMotion()) tracks.move(event.tiles, timeline.tween(SLIDE_MS));
    },

    /** Sends a ripple along the rows from `fromRow`, up to but not including `toRow`. */
    cheer(fromRow, toRow) {
      if (reducesMotion()) return;
      for (let home = fromRow * cols; home < toRow * cols; home++) {
        const steps = (home % cols) + Math.floor(home / cols) - fromRow;
        cheers.set(home + 1, timeline.tween(CHEER_MS, SLIDE_MS + steps * CHEER_STAGGER_MS));
      }
    },

    draw(scene, view) {
      view.cells.forEach((piece, cell) => {
        if (piece === 0) return;
        const row = Math.floor((piece - 1) / cols);
        const scale = 1 - 0.12 * Math.sin(Math.PI * (cheers.get(piece)?.(scene.now) ?? 0));
        scene.sprite(
          `speed ${piece} ${row}`,
          tilePainter(piece, row),
          tracks.placeOf(cell, scene.now),
          scale,
        );
      });
    },
  };
}
