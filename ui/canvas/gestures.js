// Turns pointers into taps, swipes, pans and pinches. Each finger is judged by itself, unless two pinch.

import { preventFlings } from "../core/touch-presses.js";

/** @import { Stage } from "./stage.js" */
/** @typedef {{ x: number, y: number }} Point */

/** In CSS pixels: how far a finger may wander and still tap, and how much the gap between two may change. */
const SLOP = 12;
/** Two fingers pinch when this much of their travel changes the gap between them. */
const PINCH_SHARE = 0.7;
/** Fingers that stay down together for this long are resting, and do not tap. */
const REST_MS = 500;
const HOLD_MS = 400;

/**
 * Follows a finger that drags something. Distances are the whole way from where it landed.
 * @typedef {object} Swipe
 * @property {(dx: number, dy: number) => boolean} move Says whether letting go here would make a move.
 * @property {(cancelled: boolean) => void} end
 */

/**
 * What lies under a finger as it lands.
 * @typedef {object} Target
 * @property {() => void} tap
 * @property {() => void} [hold] Hears of a long press. Lifting the finger still taps, so that a slow tap counts.
 * @property {Swipe} [swipe] Without this, a drag pans.
 */

/**
 * All in the canvas's pixels.
 * @typedef {object} Gestures
 * @property {(point: Point) => Target | null} [targetAt] Without this, any two fingers pinch.
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, point: Point) => void} zoom
 */

/**
 * @typedef {object} Finger
 * @property {"tap" | "swipe" | "pan" | "pinch" | "spent"} doing What it is, as far as can be told yet.
 * @property {Target | null} target
 * @property {Point} start
 * @property {Point} at
 * @property {Point} followed How far a pan or a pinch has followed it.
 * @property {Point} paired Where it was when the latest finger landed.
 * @property {number} since
 * @property {number} sharedSince From when its time counts as resting, or Infinity while it is alone.
 * @property {boolean} pulls Whether its swipe would make a move.
 */

/**
 * @param {Stage} stage
 * @param {Gestures} on
 */
export function listenForGestures(stage, on) {
  /** @type {Map<number, Finger>} */
  const fingers = new Map();
  const { canvas } = stage;
  const slop = () => SLOP * stage.ratio;
  const othersOf = (/** @type {Finger} */ finger) => [...fingers.values()].filter((each) => each !== finger);

  /** @param {PointerEvent} event */
  function land(event) {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const at = stage.pointOf(event);
    const others = [...fingers.values()];
    for (const other of others) {
      other.paired = other.at;
      other.sharedSince = Math.min(other.sharedSince, event.timeStamp);
      // The next move has begun, so the one before it is made now, and they stay in order.
      if (other.doing === "swipe" && other.pulls) become(other, "spent", false);
    }
    const joinsPinch = others.filter(({ doing }) => doing === "pinch").length > 1;
    /** @type {Finger} */
    const finger = {
      doing: joinsPinch ? "spent" : "tap",
      target: on.targetAt?.(at) ?? null,
      start: at,
      at,
      followed: at,
      paired: at,
      since: event.timeStamp,
      sharedSince: others.length > 0 ? event.timeStamp : Infinity,
      pulls: false,
    };
    fingers.set(event.pointerId, finger);
    setTimeout(() => {
      const isAlone = fingers.size === 1 && fingers.get(event.pointerId) === finger;
      if (isAlone && finger.doing === "tap") finger.target?.hold?.();
    }, HOLD_MS);
  }

  /**
   * @param {Finger} finger
   * @param {Finger["doing"]} doing
   * @param {boolean} [cancelled] Whether a swipe that this ends makes no move.
   */
  function become(finger, doing, cancelled = true) {
    if (finger.doing === "swipe") finger.target?.swipe?.end(cancelled);
    finger.doing = doing;
  }

  /**
   * @param {Finger} mover
   * @param {Finger} other
   * @param {number} now
   */
  function arePinching(mover, other, now) {
    if (other.doing === "spent") return false;
    if (!on.targetAt || (mover.doing === "pinch" && other.doing === "pinch")) return true;
    const [moved, otherMoved] = [mover, other].map(({ at, paired }) => distance(at, paired));
    const both = Math.min(moved, otherMoved) >= slop() / 2;
    const pans = (/** @type {Finger} */ { doing }) => doing === "pan" || doing === "pinch";
    if (pans(mover) && pans(other)) return true;
    // A thumb may tap while the other drags a piece, or in the middle of a pan, whichever way that goes.
    const [older, newer] = mover.since <= other.since ? [mover, other] : [other, mover];
    const midPan =
      pans(older) && distance(older.paired, older.start) >= slop() && now - newer.since < REST_MS;
    const dragging = [mover, other].some((each) => each.doing === "swipe" && each.pulls);
    if (!both && (midPan || dragging)) return false;
    const spread = Math.abs(distance(mover.at, other.at) - distance(mover.paired, other.paired));
    return spread >= Math.max(slop(), PINCH_SHARE * (moved + otherMoved));
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger || finger.doing === "spent") return;
    const at = (finger.at = stage.pointOf(event));
    if (finger.doing === "tap" && distance(at, finger.start) >= slop())
      finger.doing = finger.target?.swipe ? "swipe" : "pan";
    if (finger.doing === "swipe")
      finger.pulls = Boolean(finger.target?.swipe?.move(at.x - finger.start.x, at.y - finger.start.y));

    const other = othersOf(finger).find((each) => arePinching(finger, each, event.timeStamp));
    if (other) pinch(finger, other);
    else if (finger.doing === "pan" || finger.doing === "pinch") {
      on.pan(at.x - finger.followed.x, at.y - finger.followed.y);
      finger.followed = at;
    }
  }

  /**
   * @param {Finger} a
   * @param {Finger} b
   */
  function pinch(a, b) {
    const [from, to] = [middle(a.followed, b.followed), middle(a.at, b.at)];
    on.zoom(distance(a.at, b.at) / (distance(a.followed, b.followed) || 1), from);
    on.pan(to.x - from.x, to.y - from.y);
    for (const finger of [a, b]) {
      become(finger, "pinch");
      finger.followed = finger.at;
    }
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const cancelled = event.type === "pointercancel";
    // A quick flick may be over before any move is reported.
    if (!cancelled) move(event);
    fingers.delete(event.pointerId);
    const rested = event.timeStamp - finger.sharedSince >= REST_MS;
    if (finger.doing === "tap" && !cancelled && !rested) finger.target?.tap();
    become(finger, "spent", cancelled);
    // Thumbs that merely overlap, one landing before the other lifts, do not make the later one rest.
    for (const other of fingers.values()) {
      const overlapped = other.since > finger.since && event.timeStamp - other.sharedSince < REST_MS;
      if (overlapped && fingers.size === 1) other.sharedSince = Infinity;
    }
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    event.preventDefault();
    const [dx, dy] = [event.deltaX, event.deltaY].map((delta) =>
      event.deltaMode === 0 ? delta : delta * 30,
    );
    if (event.shiftKey || Math.abs(dx) > Math.abs(dy)) on.pan(-dx * stage.ratio, -dy * stage.ratio);
    // A touchpad's pinch arrives as small turns of the wheel with Control held.
    else on.zoom(Math.exp(-dy / (event.ctrlKey ? 100 : 400)), stage.pointOf(event));
  }

  canvas.addEventListener("pointerdown", land);
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
  canvas.addEventListener("wheel", wheel, { passive: false });
  preventFlings(canvas);
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(a: Point, b: Point) => Point} */
const middle = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
