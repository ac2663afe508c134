// Speed's fingers. A tile slides as a finger lands on it, and so does each tile that the finger then passes
// through. Nothing waits to see whether a touch is a tap, and every finger counts by itself.
//
// A mouse can also hover: a click on the gap picks it up, and it follows the pointer until the next click.

import { clamp, mix } from "../../../canvas/motion.js";
import { sheetsOpened } from "../../../core/sheet-stack.js";
import { preventFlings } from "../../../core/touch-presses.js";
import { runTowardGap } from "../pieces.js";
import { t } from "../words.js";

/** @import { Board } from "../../../board/board.js" */
/** @import { SpeedSession } from "./session.js" */
/** @typedef {[x: number, y: number]} Pair A point in cells from the board's corner, a cell's place, or a way. */

/** In cells: how far a finger may roll and still only tap. */
const SLOP = 0.35;
/** In cells: how far into the next tile a finger must be, so that one which runs along an edge keeps its line. */
const DEPTH = 0.15;
/** In cells: a quick finger is reported only here and there, and is followed in steps of this length. */
const STEP = 0.05;
/** The second half of a double click on a tile lands on the gap, and must not pick that up. */
const DOUBLE_CLICK_MS = 500;

/**
 * @param {Board<import("../../../types").SpeedView>} board
 * @param {SpeedSession} session
 */
export function listenToFingers({ stage, camera }, session) {
  const { canvas } = stage;
  /** @type {Map<number, (to: Pair, at: number) => void>} */
  const fingers = new Map();

  /** The mouse's last press, and whether that will pick up the gap if it ends there. */
  let press = { cell: -1, at: -Infinity, picksUp: false };
  /** @type {number | null} While the gap is picked up, how many sheets had been opened by then. */
  let hoversSince = null;

  /** @type {(event: PointerEvent) => Pair} */
  function pointOf(event) {
    const [{ x, y }, { corner, unit }] = [stage.pointOf(event), camera];
    return [(x - corner.x) / unit, (y - corner.y) / unit];
  }

  /** @type {(event: PointerEvent) => number} It is -1 off the board. */
  const cellOf = (event) => camera.cellAt(stage.pointOf(event)) ?? -1;
  const isOnGap = (/** @type {PointerEvent} */ event) => session.view.cells[cellOf(event)] === 0;

  /** @param {PointerEvent} event */
  function startFollowing(event) {
    fingers.set(event.pointerId, landFinger(session, pointOf(event), event.timeStamp));
  }

  /** @param {PointerEvent} event */
  function land(event) {
    if (event.pointerType === "mouse") {
      const [cell, at, wasHovering] = [cellOf(event), event.timeStamp, hoversSince !== null];
      const isDouble = cell === press.cell && at - press.at < DOUBLE_CLICK_MS;
      press = { cell, at, picksUp: event.button === 0 && !wasHovering && !isDouble && isOnGap(event) };
      putDown(event);
    }
    if (event.button !== 0 || cellOf(event) < 0) return;
    canvas.setPointerCapture(event.pointerId);
    startFollowing(event);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerType === "mouse") watchMouse(event);
    const follow = fingers.get(event.pointerId);
    // A pointer that has come back to the gap is followed from there, and not along its way to it.
    if (!follow) return followFromGap(event);
    // The points between two frames hold the corners of a quick drag, and their own times.
    const between = event.getCoalescedEvents?.() ?? [];
    for (const each of between.length > 0 ? between : [event]) follow(pointOf(each), each.timeStamp);
  }

  /** @param {PointerEvent} event */
  function watchMouse(event) {
    if (cellOf(event) !== press.cell) press.picksUp = false;
    // A pause puts the gap down, for the pointer comes back from the sheet across the tiles.
    if (hoversSince !== null && hoversSince !== sheetsOpened()) putDown(event);
    canvas.style.cursor = hoversSince !== null ? "grabbing" : isOnGap(event) ? "grab" : "";
    canvas.title = canvas.style.cursor === "grab" && session.view.moves === 0 ? t("speed.hover") : "";
  }

  /** @param {PointerEvent} event */
  function followFromGap(event) {
    if (event.pointerType === "mouse" && hoversSince !== null && isOnGap(event)) startFollowing(event);
  }

  /** @param {PointerEvent} event */
  function putDown(event) {
    hoversSince = null;
    fingers.delete(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (event.type === "pointerup") move(event);
    fingers.delete(event.pointerId);
    if (event.type !== "pointerup" || event.pointerType !== "mouse" || !press.picksUp) return;
    hoversSince = sheetsOpened();
    move(event);
  }

  /**
   * A hovering pointer that overshoots the board moves nothing more until it is back on the gap.
   * @param {PointerEvent} event
   */
  function leave(event) {
    if (hoversSince === sheetsOpened()) fingers.get(event.pointerId)?.(pointOf(event), event.timeStamp);
    fingers.delete(event.pointerId);
  }

  canvas.addEventListener("pointerdown", land);
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
  canvas.addEventListener("pointerleave", leave);
  preventFlings(canvas);
}

/**
 * Taps the cell under a new finger, and gives the function that follows it from there.
 * @param {SpeedSession} session
 * @param {Pair} start
 * @param {number} landedAt
 * @returns {(to: Pair, at: number) => void}
 */
function landFinger(session, start, landedAt) {
  const side = session.view.cols;
  const place = start.map(Math.floor);
  const cellNow = () => place[1] * side + place[0];
  let from = start;
  /** @type {Pair | undefined} The way that its landing slid tiles. */
  let pushed;
  /** @type {Pair | undefined} The way that it set off. */
  let heading;

  const landedOn = cellNow();
  session.move(landedAt, (view) => {
    pushed = runTowardGap(view, landedOn)?.way;
    return pushed ? landedOn : null;
  });

  /** @type {(point: Pair, at: number) => void} */
  function reach(point, at) {
    for (const axis of [0, 1]) {
      const beyond = point[axis] - (place[axis] + 0.5);
      const next = clamp(place[axis] + Math.sign(beyond), 0, side - 1);
      if (Math.abs(beyond) < 0.5 + DEPTH || next === place[axis]) continue;
      place[axis] = next;
      const cell = cellNow();
      // A finger that goes along with the tiles that it slid is swiping them, and must not slide them back.
      session.move(at, () => (String(heading) === String(pushed) ? null : cell));
    }
  }

  return (to, at) => {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const far = Math.hypot(dx, dy);
    if (!heading && far < SLOP) return;
    heading = heading ?? (Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)]);
    const steps = Math.ceil(far / STEP);
    for (let step = 1; step <= steps; step++)
      reach([mix(from[0], to[0], step / steps), mix(from[1], to[1], step / steps)], at);
    from = to;
  };
}
