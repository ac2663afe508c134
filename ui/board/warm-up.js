// Paints a board where nobody sees it, so that its backdrop and sprites are ready when its round opens.

import { recall } from "../core/remembered.js";
import { h } from "../parts/dom.js";
import { Facing } from "./facing.js";

/** @import { Board } from "./board.js" */

/** No touch waits longer than this for the work, unless one part takes longer by itself. */
const SLICE_MS = 6;

/**
 * Paints a board that is on no screen, in the room that the game's last board had. If the next has other room, only
 * this work is lost.
 * @param {string} game
 * @param {Board<any>} board
 * @param {() => boolean} isWanted
 */
export async function warmUp(game, board, isWanted) {
  const room = recall(`${game}.room`);
  if (!room || !isWanted()) return;
  const { stage, camera, position } = board;
  Object.assign(stage.canvas, { width: room.width, height: room.height });
  stage.ratio = devicePixelRatio;
  camera.face(new Facing(position, room.turned));
  board.fit();
  // The theme's colours can be read only in the document.
  const holder = document.body.appendChild(h("div", { hidden: true, "data-game": game }, stage.canvas));
  const parts = board.compose(performance.now()).takeParts();
  holder.remove();

  let sliceEnd = 0;
  for (const part of parts) {
    if (performance.now() > sliceEnd) {
      await new Promise((done) => setTimeout(done));
      if (!isWanted()) break;
      sliceEnd = performance.now() + SLICE_MS;
    }
    part.draw();
  }
  stage.canvas.width = 0;
}
