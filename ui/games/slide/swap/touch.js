// Swap's fingers. Each carries or taps a piece by itself, and nothing pinches, so that the rest of a small hand
// may lie on the glass, come down with the finger, or shift, and spoil nothing.

import { clamp } from "../../../canvas/motion.js";
import { isBehindSheet } from "../../../core/sheet-stack.js";
import { FAR, preventFlings } from "../../../core/touch-presses.js";

/** @import { Board } from "../../../board/board.js" */
/** @import { Point } from "../../../canvas/gestures.js" */
/** @import { SwapView } from "../../../types" */
/** @import { SwapRenderer } from "./renderer.js" */

/** In CSS pixels: how far a lone finger travels before its piece follows. Beside others it must go `FAR`. */
const SLOP = 6;
/** In CSS pixels: a piece that is dropped this far past the board's edge still lands on it. */
const OVERSHOOT = 48;
/** Touches that land within this time are one hand coming down. */
const SLAP_MS = 80;
/** A touch is resting if it has lain this long, and another has come since. */
const REST_MS = 500;

/**
 * @typedef {object} Finger
 * @property {number | null} cell Null if it landed off the board, or has turned out to be no move.
 * @property {Point} start
 * @property {number} since
 * @property {boolean} carries
 * @property {number | null} over The piece that it would swap with, were it lifted now.
 * @property {boolean} isJoined Whether another has landed since.
 * @property {Finger[]} fellows Those that landed together with it.
 */

/**
 * @param {Board<SwapView>} board
 * @param {SwapRenderer} renderer The board's.
 * @param {object} on
 * @param {() => boolean} on.land Says whether it used the touch, which then makes no move.
 * @param {(cell: number) => unknown} on.tap
 * @param {(from: number, to: number) => unknown} on.swap
 */
export function listenToFingers(board, { carry, drop }, on) {
  const { stage, camera } = board;
  /** @type {Map<number, Finger>} */
  const fingers = new Map();
  /** @type {(finger: Finger, at: Point) => number} In CSS pixels. */
  const travel = ({ start }, at) => Math.hypot(at.x - start.x, at.y - start.y) / stage.ratio;

  /** @param {PointerEvent} event */
  function land(event) {
    if (event.button !== 0) return;
    stage.canvas.setPointerCapture(event.pointerId);
    const [start, since, others] = [stage.pointOf(event), event.timeStamp, [...fingers.values()]];
    const fellows = others.filter((other) => since - other.since < SLAP_MS);
    const cell = on.land() ? null : camera.cellAt(start);
    const finger = { cell, start, since, carries: false, over: null, isJoined: false, fellows };
    for (const other of others) {
      other.isJoined = true;
      // It may be a palm that has crept a little. If it is a finger, it takes its piece up again as it goes on.
      if (other.over === null) putBack(other);
    }
    for (const fellow of fellows) fellow.fellows.push(finger);
    fingers.set(event.pointerId, finger);
  }

  /**
   * Where a finger holds its piece, and the loose piece that it lies most on.
   * @param {number} cell
   * @param {Point} start
   * @param {Point} at
   */
  function holdOf(cell, start, at) {
    const { cols, rows, placed } = board.position;
    const [{ corner, unit }, spare] = [camera, OVERSHOOT * stage.ratio];
    const x = clamp((cell % cols) + (at.x - start.x) / unit, -0.3, cols - 0.7);
    const y = clamp(Math.floor(cell / cols) + (at.y - start.y) / unit, -0.3, rows - 0.7);
    const [across, down] = [at.x - corner.x, at.y - corner.y];
    const isNear = Math.max(-across, -down, across - cols * unit, down - rows * unit) <= spare;
    const over = Math.round(y) * cols + Math.round(x);
    return { place: { x, y }, over: isNear && over !== cell && !placed[over] ? over : null };
  }

  /** @param {Finger} finger */
  function putBack(finger, swaps = false) {
    if (finger.carries && finger.cell !== null) drop(finger.cell, swaps);
    finger.carries = false;
    stage.redraw();
  }

  /** @param {Finger} finger */
  function letGo(finger, swaps = false) {
    putBack(finger, swaps);
    finger.cell = finger.over = null;
  }

  /** @param {Finger} finger */
  function pickUp(finger) {
    // A whole hand that wipes across the board carries nothing.
    if (finger.fellows.some(({ carries }) => carries))
      return [finger, ...finger.fellows].forEach((each) => letGo(each));
    const rivals = [...fingers.values()].filter((other) => other !== finger && other.cell === finger.cell);
    if (rivals.some(({ over }) => over !== null)) return letGo(finger);
    for (const rival of rivals) letGo(rival);
    finger.carries = true;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const [finger, at] = [fingers.get(event.pointerId), stage.pointOf(event)];
    if (!finger || finger.cell === null) return;
    if (board.position.placed[finger.cell]) return letGo(finger);
    const isAlone = fingers.size === 1 && !finger.isJoined;
    if (
      !finger.carries &&
      travel(finger, at) >= (isAlone ? SLOP : Math.min(FAR, camera.unit / stage.ratio / 2))
    )
      pickUp(finger);
    if (!finger.carries || finger.cell === null) return;
    const hold = holdOf(finger.cell, finger.start, at);
    finger.over = hold.over;
    carry(finger.cell, hold);
    stage.redraw();
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    const counts = event.type === "pointerup" && !isBehindSheet(stage.canvas);
    // A quick flick may be over before any move is reported.
    if (counts) move(event);
    const [finger, at] = [fingers.get(event.pointerId), stage.pointOf(event)];
    fingers.delete(event.pointerId);
    if (!finger || finger.cell === null) return;
    const { cell, since, isJoined, fellows } = finger;
    const over = counts ? finger.over : null;
    const isHand = fellows.length > 0 || (isJoined && event.timeStamp - since >= REST_MS);
    letGo(finger, over !== null);
    if (over !== null) {
      // Whatever lay on these two cells has lost its piece.
      for (const other of fingers.values()) if (other.cell === cell || other.cell === over) letGo(other);
      on.swap(cell, over);
    } else if (counts && !isHand && (camera.cellAt(at) === cell || travel(finger, at) < 2 * SLOP)) {
      // A knuckle that brushes the glass in the middle of a drag is no tap.
      if (![...fingers.values()].some((other) => other.over !== null)) on.tap(cell);
    }
  }

  stage.canvas.addEventListener("pointerdown", land);
  stage.canvas.addEventListener("pointermove", move);
  stage.canvas.addEventListener("pointerup", lift);
  stage.canvas.addEventListener("pointercancel", lift);
  preventFlings(stage.canvas);
}
