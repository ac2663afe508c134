// Paints a picture as a board's pieces, and whole: as a preview, and once it is won.

import { clamp, easeOut } from "../../canvas/motion.js";
import { CREAM, INK, dot, fillWith, label, rounded } from "../../canvas/shapes.js";
import { sprite } from "../../canvas/sprites.js";
import { reducesMotion, settings } from "../../core/settings.js";
import { photoInTurn } from "./endless.js";
import { pieceName } from "./names.js";
import { loadPicture } from "./pictures.js";

/** @import { Place } from "../../board/facing.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { Timeline, Tween } from "../../canvas/motion.js" */
/** @import { Pack } from "../../types" */
/** @import { Picture } from "./pictures.js" */

/** @typedef {{ picture: Picture, preview(on: boolean): void }} Previewing */
/** @typedef {(ctx: CanvasRenderingContext2D, size: number) => void} Paint */

/** @param {number} size */
const gapAround = (size) => Math.max(1, size * 0.02);

/** @type {(piece: number, ratio: number) => Paint} */
export const numberPainter = (piece, ratio) => (ctx, size) => {
  const usual = clamp(size * 0.15, Math.min(9.5 * ratio, size * 0.3), 22 * ratio);
  const radius = settings.largePrint ? Math.min(usual * 1.4, size * 0.33) : usual;
  const middle = gapAround(size) + radius * 1.25;
  dot(ctx, middle, middle, radius, CREAM);
  label(ctx, String(piece), { x: middle, y: middle, size: radius * 1.15, colour: INK });
};

/**
 * @param {{ cols: number, rows: number, picture: string | null, pack: Pack | null, level: number | null }} first
 * @param {Timeline} timeline
 */
export async function picturePainter(first, timeline) {
  const { cols, rows } = first;
  const picture = (await photoInTurn(first, cols / rows)) ?? (await loadPicture(first.picture, cols / rows));
  const [margin, name] = [0.025 * Math.max(cols, rows), `${picture.id} ${cols}x${rows}`];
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
    const whole = sprite(`picture ${name}`, side, (sheet) => {
      // A photo is several times the board's size, and would be jagged otherwise.
      sheet.imageSmoothingQuality = "high";
      sheet.drawImage(picture.image, 0, 0, side, side);
    });
    ctx.drawImage(whole, x - Math.round((side - cols * unit) / 2), y - Math.round((side - rows * unit) / 2));
  }

  /** @type {(piece: number, size: number) => [x: number, y: number]} The board's corner, seen from a piece's. */
  const cornerFrom = (piece, size) => [-((piece - 1) % cols) * size, -Math.floor((piece - 1) / cols) * size];

  /** @type {(piece: number, numbered: boolean, ratio: number) => Paint} */
  const piecePainter = (piece, numbered, ratio) => (ctx, size) => {
    const gap = gapAround(size);
    rounded(ctx, gap, gap, size - 2 * gap, size - 2 * gap, size * 0.11);
    ctx.clip();
    drawPicture(ctx, size, ...cornerFrom(piece, size));
    rounded(ctx, gap, -size, size - 2 * gap, 2 * size - gap - size * 0.04, size * 0.11);
    ctx.rect(0, 0, size, size);
    ctx.fillStyle = "#2A141040";
    ctx.fill("evenodd");
    if (numbered) numberPainter(piece, ratio)(ctx, size);
  };

  return {
    /** What every renderer of a picture has. */
    basics: {
      margin,
      largest: 220,
      picture,
      nameOf: pieceName,
      hidesCells: () => previewing,
      /** @param {boolean} on */
      preview(on) {
        if (on !== previewing) reveal = timeline.tween(reducesMotion() ? 100 : 160);
        previewing = on;
      },
    },

    /** @param {number} delayMs How long the winning move takes to land. */
    revealAfter: (delayMs) => void (reveal = timeline.tween(350, delayMs)),

    /** @type {(scene: Scene, piece: number, numbered: boolean, place: Place, scale?: number) => void} */
    drawPiece(scene, piece, numbered, place, scale) {
      const paint = piecePainter(piece, numbered, scene.stage.ratio);
      scene.sprite(`piece ${name} ${piece} ${numbered}`, paint, place, scale);
    },

    /** @type {(scene: Scene, piece: number) => void} Draws a piece at home, as a part of the whole picture. */
    drawSeamless(scene, piece) {
      /** @type {Paint} */
      const paint = (ctx, size) => {
        rounded(ctx, ...cornerFrom(piece, size), cols * size, rows * size, scene.tray(0).radius);
        ctx.clip();
        drawPicture(ctx, size, ...cornerFrom(piece, size));
      };
      scene.sprite(`seamless ${name} ${piece}`, paint, scene.placeOf(piece - 1));
    },

    /** @type {(scene: Scene, won: boolean) => void} Covers the pieces, if the board is won or in preview. */
    drawWhole(scene, won) {
      if (!won && !previewing) return;
      const { ctx } = scene;
      ctx.save();
      ctx.globalAlpha = easeOut(reveal(scene.now));
      scene.outline(margin);
      if (won) fillWith(ctx, CREAM);
      scene.outline(0);
      ctx.clip();
      drawPicture(ctx, scene.unit, scene.corner.x, scene.corner.y);
      ctx.restore();
    },
  };
}
