// Turns pointers into taps, swipes, pans and pinches. Each finger is judged by itself, unless two pinch.

import { isBehindSheet } from "../core/sheet-stack.js";
import { FAR, TOGETHER_MS, preventFlings } from "../core/touch-presses.js";

/** @import { Stage } from "./stage.js" */
/** @typedef {{ x: number, y: number }} Point */

/** In CSS pixels: how far a finger travels before it drags, and how much the gap between two may change. */
const SLOP = 12;
/** Two fingers pinch when this much of their travel changes the gap between them. */
const PINCH_SHARE = 0.7;
/** A finger is resting, and does not tap, if it lies this long beside another or before another lands. */
const REST_MS = 500;
const HOLD_MS = 400;

/**
 * Follows a finger that drags something. Distances are the whole way from where it landed.
 * @typedef {object} Swipe
 * @property {(dx: number, dy: number) => boolean} move Says whether letting go here would make a move.
 * @property {(how: SwipeEnd) => void} end
 */

/** @typedef {"cancelled" | "released" | "tapped"} SwipeEnd It is tapped if the finger lifts as a tap would. */

/**
 * What lies under a finger as it lands.
 * @typedef {object} Target
 * @property {(point: Point) => boolean} contains
 * @property {() => void} tap
 * @property {() => boolean} [hold] Hears of a long press, and says whether lifting the finger still taps.
 * @property {Swipe} [swipe] Without this, a drag pans.
 */

/**
 * All in the canvas's pixels.
 * @typedef {object} Gestures
 * @property {(point: Point) => Target | null} [targetAt] Without this, any two fingers pinch.
 * @property {{ canPan: boolean, canZoom: boolean }} [camera] Without this, it can always do both.
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, point: Point) => void} zoom
 */

/**
 * @typedef {object} Finger
 * @property {"press" | "swipe" | "pan" | "pinch" | "spent"} doing What it is, as far as can be told yet.
 * @property {boolean} mayTap Whether nothing has shown yet that it is no tap.
 * @property {Target | null} target
 * @property {Point} start
 * @property {Point} at
 * @property {Point} followed How far a pan or a pinch has followed it.
 * @property {Point} paired Where it was when the latest finger landed.
 * @property {number} since
 * @property {number} sharedSince From when its time counts as resting, or Infinity if it does not.
 * @property {boolean} pulls Whether its swipe would make a move.
 * @property {Finger} [partner] The other finger of its pinch.
 */

/**
 * @param {Stage} stage
 * @param {Gestures} on
 */
export function listenForGestures(stage, on) {
  /** @type {Map<number, Finger>} */
  const fingers = new Map();
  const { canvas } = stage;
  const { camera = { canPan: true, canZoom: true } } = on;
  const slop = () => SLOP * stage.ratio;
  const far = () => FAR * stage.ratio;
  const othersOf = (/** @type {Finger} */ finger) => [...fingers.values()].filter((each) => each !== finger);
  const isPinching = (/** @type {Finger} */ { doing, partner }) =>
    doing === "pinch" && partner?.doing === "pinch";

  /**
   * Where nothing can be panned, a finger may wander all over its target.
   * @param {Finger} finger
   */
  const isInPlace = ({ at, start, target }) =>
    distance(at, start) < slop() || (!camera.canPan && Boolean(target?.contains(at)));

  /**
   * Whether it has gone somewhere since the latest finger landed.
   * @param {Finger} finger
   */
  const hasTravelled = (finger) => distance(finger.at, finger.paired) >= (isInPlace(finger) ? far() : slop());

  /** @param {PointerEvent} event */
  function land(event) {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const [at, now, others] = [stage.pointOf(event), event.timeStamp, [...fingers.values()]];
    for (const other of others) makeWay(other, now);
    /** @type {Finger} */
    const finger = {
      doing: others.some(isPinching) ? "spent" : "press",
      mayTap: true,
      target: on.targetAt?.(at) ?? null,
      start: at,
      at,
      followed: at,
      paired: at,
      since: now,
      // Beside a palm that was there already, a press may be as slow as it likes.
      sharedSince: others.some(({ since }) => now - since < TOGETHER_MS) ? now : Infinity,
      pulls: false,
    };
    fingers.set(event.pointerId, finger);
    setTimeout(() => fingers.get(event.pointerId) === finger && hold(finger), HOLD_MS);
  }

  /**
   * Settles what a finger was doing, now that another lands.
   * @param {Finger} finger
   * @param {number} now
   */
  function makeWay(finger, now) {
    finger.paired = finger.at;
    finger.sharedSince = Math.min(finger.sharedSince, now);
    if (now - finger.since >= REST_MS && distance(finger.at, finger.start) < far()) {
      finger.mayTap = false;
      // On a board that zooms, it may yet be the still half of a pinch.
      if (!camera.canZoom || finger.doing === "swipe") become(finger, "spent");
    } else if (finger.doing === "swipe" && finger.pulls) {
      // The next move has begun, so the one before it is made now, and they stay in order.
      become(finger, "spent", "released");
    }
  }

  /** @param {Finger} finger */
  function hold(finger) {
    const isAlone = othersOf(finger).every(({ mayTap }) => !mayTap);
    const isPressing = finger.doing === "press" && finger.mayTap && isInPlace(finger);
    if (isAlone && isPressing && finger.target?.hold) finger.mayTap = finger.target.hold();
  }

  /**
   * @param {Finger} finger
   * @param {Finger["doing"]} doing
   * @param {SwipeEnd} [how] How a swipe ends, if this ends one.
   */
  function become(finger, doing, how = "cancelled") {
    if (finger.doing === "swipe") finger.target?.swipe?.end(how);
    finger.doing = doing;
  }

  /**
   * The one finger that it could pinch with. That is the nearest in time, so that a resting palm takes no part.
   * @param {Finger} finger
   */
  function partnerOf(finger) {
    if (isPinching(finger)) return finger.partner;
    const wait = (/** @type {Finger} */ other) => Math.abs(other.since - finger.since);
    const free = othersOf(finger).filter((other) => other.doing !== "spent" && !isPinching(other));
    return free.sort((a, b) => wait(a) - wait(b))[0];
  }

  /**
   * Whether `finger` came to tap in the middle of the pan of `panner`.
   * @param {Finger} finger
   * @param {Finger} panner
   * @param {number} now
   */
  const tapsInMidPan = (finger, panner, now) =>
    camera.canPan &&
    isPanning(panner) &&
    distance(panner.paired, panner.start) >= slop() &&
    panner.since <= finger.since &&
    now - finger.since < REST_MS;

  /**
   * @param {Finger} mover
   * @param {Finger} other
   * @param {number} now
   */
  function arePinching(mover, other, now) {
    if (!on.targetAt || (isPanning(mover) && isPanning(other))) return true;
    const [moved, otherMoved] = [mover, other].map(({ at, paired }) => distance(at, paired));
    const both = Math.min(moved, otherMoved) >= slop() / 2;
    // A thumb may tap while the other drags a piece, or in the middle of a pan, whichever way that goes.
    const midPan = tapsInMidPan(mover, other, now) || tapsInMidPan(other, mover, now);
    const pulling = [mover, other].filter((each) => each.doing === "swipe" && each.pulls).length;
    if (!both && (midPan || pulling > 0)) return false;
    // The later of two fingers that landed apart is on its own, unless it sets off to zoom.
    if (Math.abs(mover.since - other.since) >= TOGETHER_MS) return camera.canZoom && hasTravelled(mover);
    const spread = Math.abs(distance(mover.at, other.at) - distance(mover.paired, other.paired));
    if (spread >= Math.max(slop(), PINCH_SHARE * (moved + otherMoved))) return true;
    return hasTravelled(mover) && pulling === 0;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger || finger.doing === "spent") return;
    const [at, now] = [(finger.at = stage.pointOf(event)), event.timeStamp];
    if (finger.doing === "press" && distance(at, finger.start) >= slop()) {
      if (finger.target?.swipe) finger.doing = "swipe";
      else if (camera.canPan) finger.doing = "pan";
    }
    if (finger.doing === "swipe")
      finger.pulls = Boolean(finger.target?.swipe?.move(at.x - finger.start.x, at.y - finger.start.y));

    // A finger that lay still meanwhile was holding the device or half of a pinch. An old palm's drift tells nothing.
    if (finger.mayTap && hasTravelled(finger))
      for (const other of othersOf(finger)) if (!tapsInMidPan(other, finger, now)) other.mayTap = false;

    const partner = partnerOf(finger);
    if (partner && arePinching(finger, partner, now)) pinch(finger, partner);
    else if (isPanning(finger) && !othersOf(finger).some(isPinching)) {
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
    [a.partner, b.partner] = [b, a];
    for (const finger of [a, b]) {
      // Where nothing zooms, the two may be a palm that has shifted, and must not keep other fingers from tapping.
      become(finger, camera.canZoom ? "pinch" : "spent");
      finger.followed = finger.at;
    }
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const cancelled = event.type === "pointercancel" || isBehindSheet(canvas);
    // A quick flick may be over before any move is reported.
    if (!cancelled) move(event);
    fingers.delete(event.pointerId);
    const rested = event.timeStamp - finger.sharedSince >= REST_MS;
    const taps = finger.mayTap && !cancelled && !rested && isInPlace(finger);
    const tapped = taps && finger.doing === "press";
    if (tapped) finger.target?.tap();
    become(finger, "spent", cancelled ? "cancelled" : taps ? "tapped" : "released");
    for (const other of fingers.values()) {
      // A finger that has rested through another's tap is a palm, which must not pan or zoom later.
      if (tapped && other.doing === "press" && !other.mayTap) other.doing = "spent";
      // Thumbs that merely overlap, one landing before the other lifts, do not make the later one rest.
      const overlapped = other.since > finger.since && event.timeStamp - other.sharedSince < REST_MS;
      if (overlapped && othersOf(other).every(({ mayTap }) => !mayTap)) other.sharedSince = Infinity;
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

/** @param {Finger} finger */
const isPanning = ({ doing }) => doing === "pan" || doing === "pinch";

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(a: Point, b: Point) => Point} */
const middle = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
