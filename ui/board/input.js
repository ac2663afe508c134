// A board's touches and keys: which cell they tap, in what order, and how they move the camera.

import { listenForGestures } from "../canvas/gestures.js";
import { ARROWS, keyName } from "../core/key-names.js";

/** @import { Swipe } from "../canvas/gestures.js" */
/** @import { Stage } from "../canvas/stage.js" */
/** @import { Camera } from "./camera.js" */
/** @import { CellGrid } from "./cells.js" */

/**
 * For a puzzle whose pieces follow a swipe or an arrow key.
 * @template P
 * @typedef {object} Pieces
 * @property {(position: P, cell: number) => [dx: number, dy: number] | null} wayOf The way that it can slide.
 * @property {(position: P, cell: number, cells: number) => void} pull Shows it dragged so far that way.
 * @property {(cell: number, slides: boolean) => void} release
 * @property {(position: P, dx: number, dy: number) => number | null} movedBy The cell that an arrow key taps.
 */

/**
 * What the input needs of its board.
 * @template P
 * @typedef {object} Board
 * @property {P} position
 * @property {number | null | undefined} selected
 * @property {Stage} stage
 * @property {Camera} camera
 * @property {CellGrid} grid
 * @property {{ pieces?: Pieces<P>, ownsInput?: boolean }} renderer
 * @property {(cell: number) => void} hold
 * @property {(move: () => void) => void} look
 */

/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4, 0: 0 };
/** A swipe counts once it covers this much of a cell, or half of the farthest that the finger went. */
const SWIPE = 0.2;
/** A piece that was pulled this much of a cell and then put back is meant to stay. */
const PUT_BACK = 0.5;

/** @template P */
export class BoardInput {
  /**
   * @param {Board<P>} board
   * @param {(cell: number) => unknown} send Makes the move. A promise that it returns waits for the new position.
   */
  constructor(board, send) {
    this.board = board;
    this.send = send;
    /** @type {Promise<unknown>} Settles once every move so far has been answered. */
    this.answered = Promise.resolve();
    /** How many moves are waiting for that. */
    this.waiting = 0;

    const { camera, stage, renderer } = board;
    if (renderer.ownsInput) return;
    listenForGestures(stage, {
      camera,
      targetAt: (point) => {
        const cell = camera.cellAt(point);
        if (cell === null) return null;
        // A zoomed board must be panned, so there only a piece that can slide is dragged.
        const { pieces } = renderer;
        const drags = pieces && (!camera.canPan || pieces.wayOf(board.position, cell));
        return {
          contains: (at) => camera.cellAt(at) === cell,
          tap: () => this.tap(cell),
          hold() {
            board.hold(cell);
            // A slow tap counts, but holding the selected tile to see its kind must not put it down.
            return cell !== board.selected;
          },
          swipe: drags ? this.swipe(pieces, cell) : undefined,
        };
      },
      pan: (dx, dy) => board.look(() => camera.pan(dx, dy)),
      zoom: (factor, point) => board.look(() => camera.zoomAt(factor, point)),
    });
  }

  /** @param {number} cell */
  tap(cell) {
    if (this.waiting > 0) this.tapInTurn(() => cell);
    else this.track(this.send(cell));
  }

  /**
   * What a swipe or an arrow means depends on the moves before it, so it waits for their answer.
   * @param {() => number | null} choose
   */
  tapInTurn(choose) {
    this.waiting += 1;
    const move = this.answered.then(() => {
      this.waiting -= 1;
      const cell = choose();
      return cell !== null && this.send(cell);
    });
    this.track(move);
  }

  /** @param {unknown} move A refusal is left unhandled, so that the player is told of it. */
  track(move) {
    this.answered = new Promise((done) => void Promise.resolve(move).finally(() => done(null)));
  }

  /**
   * @param {Pieces<P>} pieces
   * @param {number} cell
   * @returns {Swipe}
   */
  swipe(pieces, cell) {
    const { board } = this;
    let [across, down, farthest, mostPulled] = [0, 0, 0, 0];
    const pulled = () => {
      const way = pieces.wayOf(board.position, cell);
      return way ? across * way[0] + down * way[1] : 0;
    };
    const counts = () => pulled() >= Math.min(SWIPE, farthest / 2) && pulled() > 0;
    return {
      move(dx, dy) {
        [across, down] = [dx / board.camera.unit, dy / board.camera.unit];
        farthest = Math.max(farthest, Math.hypot(across, down));
        mostPulled = Math.max(mostPulled, pulled());
        pieces.pull(board.position, cell, pulled());
        board.stage.redraw();
        return counts();
      },
      end: (how) => {
        const moves = () => how !== "cancelled" && (counts() || (how === "tapped" && mostPulled < PUT_BACK));
        pieces.release(cell, how !== "cancelled" && counts());
        board.stage.redraw();
        this.tapInTurn(() => (moves() ? cell : null));
      },
    };
  }

  /**
   * Says whether it used the key.
   * @param {KeyboardEvent} event
   */
  key(event) {
    const { board } = this;
    const { camera, renderer } = board;
    if (renderer.ownsInput) return false;
    const [arrow, zoom] = [ARROWS[keyName(event)], ZOOM_KEYS[keyName(event)]];
    const holds = keyName(event) === "f";
    if (holds) {
      board.hold(board.grid.cursor);
    } else if (zoom !== undefined) {
      board.look(() => camera.zoomAt(zoom));
    } else if (arrow && event.shiftKey) {
      board.look(() => camera.pan(-arrow[0] * 3 * camera.unit, -arrow[1] * 3 * camera.unit));
    } else if (arrow && renderer.pieces) {
      this.tapInTurn(() => renderer.pieces?.movedBy(board.position, ...arrow) ?? null);
    } else if (arrow) {
      board.grid.step(...arrow);
    }
    return holds || zoom !== undefined || Boolean(arrow);
  }
}
