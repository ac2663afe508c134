// Draws Slide's pieces, and lets them follow a finger.

import { Tracks } from "../../board/tracks.js";
import { reducesMotion, settings } from "../../core/settings.js";
import { drawAdvice } from "./advice.js";
import { numberPainter, picturePainter } from "./painter.js";
import { movablePieces } from "./pieces.js";

/** @import { MakeRenderer, Renderer } from "../../board/board.js" */
/** @import { Advice, SlideView } from "../../types" */
/** @import { Previewing } from "./painter.js" */

/** @typedef {Renderer<SlideView> & Previewing} SlideRenderer */

/** @type {MakeRenderer<SlideView, SlideRenderer>} */
export async function slideRenderer(first, timeline, isLesson) {
  const painter = await picturePainter(first, timeline);
  const tracks = new Tracks(first.cols);

  /** @type {(piece: number, advice: Advice | null) => boolean} Lessons and advice speak of pieces by their numbers. */
  const isNumbered = (piece, advice) =>
    Boolean(settings.numbers || isLesson || advice?.numbers.includes(piece));

  return {
    ...painter.basics,
    pieces: movablePieces(first, tracks, timeline),

    animate(event, before) {
      if (event.type !== "moved") return;
      if (reducesMotion()) tracks.moving.clear();
      else tracks.move(event.tiles, timeline.tween(110));
      // If this move wins, the missing piece appears once it has landed.
      if (before.status === "playing" && before.left <= event.tiles.length) painter.revealAfter(110);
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
        if (piece !== 0)
          painter.drawPiece(scene, piece, isNumbered(piece, advice), tracks.placeOf(cell, scene.now));
      });
      painter.drawWhole(scene, view.status === "won");
    },
  };
}
