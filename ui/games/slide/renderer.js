// Draws Slide's pieces, and lets them follow a finger.

import { Tracks } from "../../board/tracks.js";
import { clamp, easeOut } from "../../canvas/motion.js";
import { CREAM, INK, dot, fillWith, label, rounded } from "../../canvas/shapes.js";
import { sprite } from "../../canvas/sprites.js";
import { reducesMotion, settings } from "../../core/settings.js";
import { loadPicture } from "./pictures.js";
import { t } from "./words.js";

/** @import { MakeRenderer, Renderer } from "../../board/board.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { Tween } from "../../canvas/motion.js" */
/** @import { PuzzleView } from "../../types" */
/** @import { Picture } from "./pictures.js" */

/** @typedef {Renderer & { picture: Picture, preview(on: boolean): void }} SlideRenderer */

/** How much of a cell a swipe must cover to count. */
const SWIPE = 0.2;

/** @type {MakeRenderer<SlideRenderer>} */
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
    const gap = Math.max(1, size * 0.02);
    rounded(ctx, gap, gap, size - 2 * gap, size - 2 * gap, size * 0.11);
    ctx.clip();
    drawPicture(ctx, size, -((piece - 1) % cols) * size, -Math.floor((piece - 1) / cols) * size);
    rounded(ctx, gap, -size, size - 2 * gap, 2 * size - gap - size * 0.04, size * 0.11);
    ctx.rect(0, 0, size, size);
    ctx.fillStyle = "#2A141040";
    ctx.fill("evenodd");
    if (!numbered) return;
    const radius = clamp(size * 0.15, Math.min(9.5 * ratio, size * 0.3), 16 * ratio);
    const middle = gap + radius * 1.25;
    dot(ctx, middle, middle, radius, CREAM);
    label(ctx, String(piece), { x: middle, y: middle, size: radius * 1.15, colour: INK });
  };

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
    nameOf: ({ cells }, cell) =>
      cells[cell] === 0
        ? t("slide.gap")
        : t(cells[cell] === cell + 1 ? "slide.pieceHome" : "slide.piece", { n: cells[cell] }),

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

    draw(scene, view) {
      // A lesson speaks of pieces by their numbers.
      const numbered = settings.numbers || Boolean(isLesson);
      view.cells.forEach((piece, cell) => {
        if (piece === 0) return;
        const key = `piece ${picture.id} ${cols}x${rows} ${piece} ${numbered}`;
        scene.sprite(key, piecePainter(piece, numbered, scene.stage.ratio), tracks.placeOf(cell, scene.now));
      });
      const won = view.status === "won";
      if (won || previewing) drawWhole(scene, easeOut(reveal(scene.now)), won);
    },

    arrow({ cells }, dx, dy) {
      const gap = cells.indexOf(0);
      const [col, row] = [(gap % cols) - dx, Math.floor(gap / cols) - dy];
      return col >= 0 && col < cols && row >= 0 && row < rows ? row * cols + col : null;
    },

    grab(view, cell, tap) {
      const run = runTowardGap(view, cell);
      if (!run) return null;
      let pulled = 0;
      /** @param {Tween} [tween] */
      const hold = (tween) => {
        for (const each of run.cells) {
          tracks.hold(
            each,
            { x: (each % cols) + run.dx * pulled, y: Math.floor(each / cols) + run.dy * pulled },
            tween,
          );
        }
      };
      return {
        move(dx, dy) {
          pulled = clamp(dx * run.dx + dy * run.dy, 0, 1);
          hold();
        },
        end(cancelled) {
          const slides = !cancelled && pulled >= SWIPE;
          // The pieces wait where they are for Rust's answer, and go back if it does not move them.
          hold(timeline.tween(110, slides ? 150 : 0));
          if (slides) tap();
        },
      };
    },
  };
}

/**
 * The pieces that a finger on `cell` would push, and which way. It is only for show: Rust decides the move.
 * @param {PuzzleView} view
 * @param {number} cell
 */
function runTowardGap({ cells, cols, status }, cell) {
  const gap = cells.indexOf(0);
  const [across, down] = [(gap % cols) - (cell % cols), Math.floor(gap / cols) - Math.floor(cell / cols)];
  if (status !== "playing" || (across === 0) === (down === 0)) return null;
  const [dx, dy] = [Math.sign(across), Math.sign(down)];
  return {
    dx,
    dy,
    cells: Array.from({ length: Math.abs(across + down) }, (_, at) => cell + at * (dx + dy * cols)),
  };
}
