// Draws Slide's pieces, and lets them follow a finger.

import { Tracks } from "../../board/tracks.js";
import { clamp, easeOut } from "../../canvas/motion.js";
import { CREAM, INK, dot, fillWith, label, rounded } from "../../canvas/shapes.js";
import { sprite } from "../../canvas/sprites.js";
import { reducesMotion, settings } from "../../core/settings.js";
import { drawAdvice } from "./advice.js";
import { pieceName } from "./names.js";
import { loadPicture } from "./pictures.js";
import { movablePieces } from "./pieces.js";

/** @import { MakeRenderer, Renderer } from "../../board/board.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { Tween } from "../../canvas/motion.js" */
/** @import { Advice, SlideView } from "../../types" */
/** @import { Picture } from "./pictures.js" */

/** @typedef {Renderer<SlideView> & { picture: Picture, preview(on: boolean): void }} SlideRenderer */

/** @param {number} size */
const gapAround = (size) => Math.max(1, size * 0.02);

/** @type {(piece: number, ratio: number) => (ctx: CanvasRenderingContext2D, size: number) => void} */
const numberPainter = (piece, ratio) => (ctx, size) => {
  const usual = clamp(size * 0.15, Math.min(9.5 * ratio, size * 0.3), 22 * ratio);
  const radius = settings.largePrint ? Math.min(usual * 1.4, size * 0.33) : usual;
  const middle = gapAround(size) + radius * 1.25;
  dot(ctx, middle, middle, radius, CREAM);
  label(ctx, String(piece), { x: middle, y: middle, size: radius * 1.15, colour: INK });
};

/** @type {MakeRenderer<SlideView, SlideRenderer>} */
export async function slideRenderer(first, timeline, isLesson) {
  const { cols, rows } = first;
  const picture = await loadPicture(first.picture);
  const tracks = new Tracks(cols);
  const margin = 0.025 * Math.max(cols, rows);
  let previewing = false;
  /** @type {Tween} How far the whole picture has come in or gone. */
  let reveal = () => 1;

  /**
   * Draws the square picture so that it covers a board of `unit` cells whose corner is at `x`, `y`.
   * @param {CanvasRenderingContext2D} ctx
   * @param {number} unit
   * @param {number} x
   * @param {number} y
   */
  function drawPicture(ctx, unit, x, y) {
    const side = unit * Math.max(cols, rows);
    const whole = sprite(`picture ${picture.id}`, side, (sheet) => {
      // A photo is several times the board's size, and would be jagged otherwise.
      sheet.imageSmoothingQuality = "high";
      sheet.drawImage(picture.image, 0, 0, side, side);
    });
    ctx.drawImage(whole, x - Math.round((side - cols * unit) / 2), y - Math.round((side - rows * unit) / 2));
  }

  /** @type {(piece: number, numbered: boolean, ratio: number) => (ctx: CanvasRenderingContext2D, size: number) => void} */
  const piecePainter = (piece, numbered, ratio) => (ctx, size) => {
    const gap = gapAround(size);
    rounded(ctx, gap, gap, size - 2 * gap, size - 2 * gap, size * 0.11);
    ctx.clip();
    drawPicture(ctx, size, -((piece - 1) % cols) * size, -Math.floor((piece - 1) / cols) * size);
    rounded(ctx, gap, -size, size - 2 * gap, 2 * size - gap - size * 0.04, size * 0.11);
    ctx.rect(0, 0, size, size);
    ctx.fillStyle = "#2A141040";
    ctx.fill("evenodd");
    if (numbered) numberPainter(piece, ratio)(ctx, size);
  };

  /** @type {(piece: number, advice: Advice | null) => boolean} Lessons and advice speak of pieces by their numbers. */
  const isNumbered = (piece, advice) =>
    Boolean(settings.numbers || isLesson || advice?.numbers.includes(piece));

  /**
   * @param {Scene} scene
   * @param {number} opacity
   * @param {boolean} framed
   */
  function drawWhole(scene, opacity, framed) {
    const { ctx } = scene;
    ctx.save();
    ctx.globalAlpha = opacity;
    scene.outline(margin);
    if (framed) fillWith(ctx, CREAM);
    scene.outline(0);
    ctx.clip();
    drawPicture(ctx, scene.unit, scene.corner.x, scene.corner.y);
    ctx.restore();
  }

  return {
    margin,
    largest: 220,
    picture,
    hidesCells: () => previewing,
    pieces: movablePieces(first, tracks, timeline),
    nameOf: pieceName,

    preview(on) {
      if (on !== previewing) reveal = timeline.tween(reducesMotion() ? 100 : 160);
      previewing = on;
    },

    animate(event, before) {
      if (event.type !== "moved") return;
      if (reducesMotion()) tracks.moving.clear();
      else tracks.move(event.tiles, timeline.tween(110));
      // If this move wins, the missing piece appears once it has landed.
      if (before.status === "playing" && before.left <= event.tiles.length) reveal = timeline.tween(350, 110);
    },

    drawAdvice(scene, advice, pulse, view) {
      /** @param {number} cell */
      const placeOf = (cell) => tracks.placeOf(cell, scene.now);
      drawAdvice(scene, view, advice, placeOf, pulse);
      // The marks cross the corner that holds a piece's number, so it goes on top again.
      for (const cell of advice.cells) {
        const piece = view.cells[cell];
        if (piece !== 0 && isNumbered(piece, advice))
          scene.sprite(`number ${piece}`, numberPainter(piece, scene.stage.ratio), placeOf(cell));
      }
    },

    draw(scene, view, { advice }) {
      view.cells.forEach((piece, cell) => {
        if (piece === 0) return;
        const numbered = isNumbered(piece, advice);
        const key = `piece ${picture.id} ${cols}x${rows} ${piece} ${numbered}`;
        scene.sprite(key, piecePainter(piece, numbered, scene.stage.ratio), tracks.placeOf(cell, scene.now));
      });
      const won = view.status === "won";
      if (won || previewing) drawWhole(scene, easeOut(reveal(scene.now)), won);
    },
  };
}
