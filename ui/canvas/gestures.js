// Turns pointers into taps, drags and pinches. A pinch or a drag is never a tap; two thumbs tapping are two taps.

/** @import { Stage } from "./stage.js" */
/** @typedef {{ x: number, y: number }} Point */

/** How far a finger may wander, in CSS pixels, and still be tapping. */
const SLOP = 12;

/**
 * @typedef {object} Drag
 * @property {(dx: number, dy: number) => void} move By the whole way from where it began.
 * @property {(cancelled: boolean) => void} end
 */

/**
 * All in the canvas's pixels.
 * @typedef {object} Gestures
 * @property {(point: Point) => void} [tap]
 * @property {(point: Point) => Drag | null} [grab] Takes hold of something. Other drags pan.
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, point: Point) => void} zoom
 */

/**
 * @param {Stage} stage
 * @param {Gestures} on
 */
export function listenForGestures(stage, on) {
  /** @type {Map<number, { start: Point, at: Point, tapping: boolean, drag: Drag | null }>} */
  const fingers = new Map();
  const { canvas } = stage;

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const at = stage.pointOf(event);
    // A finger that joins a pan or a pinch is part of it.
    const tapping = [...fingers.values()].every((finger) => finger.tapping || finger.drag);
    fingers.set(event.pointerId, { start: at, at, tapping, drag: null });
  });

  canvas.addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const at = stage.pointOf(event);
    const other = [...fingers.values()].find((each) => each !== finger && !each.drag);
    if (finger.tapping) {
      if (distance(at, finger.start) < SLOP * stage.ratio) return;
      for (const each of fingers.values()) each.tapping = false;
      if (fingers.size === 1) finger.drag = on.grab?.(finger.start) ?? null;
    }
    if (finger.drag) {
      finger.drag.move(at.x - finger.start.x, at.y - finger.start.y);
    } else if (other) {
      const middle = { x: (finger.at.x + other.at.x) / 2, y: (finger.at.y + other.at.y) / 2 };
      on.zoom(distance(at, other.at) / (distance(finger.at, other.at) || 1), middle);
      on.pan((at.x - finger.at.x) / 2, (at.y - finger.at.y) / 2);
    } else {
      on.pan(at.x - finger.at.x, at.y - finger.at.y);
    }
    finger.at = at;
  });

  /** @param {PointerEvent} event */
  const lift = (event) => {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    const cancelled = event.type === "pointercancel";
    if (finger?.tapping && !cancelled) on.tap?.(finger.start);
    finger?.drag?.end(cancelled);
  };
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    const [dx, dy] = [event.deltaX, event.deltaY].map((delta) =>
      event.deltaMode === 0 ? delta : delta * 30,
    );
    if (event.shiftKey || Math.abs(dx) > Math.abs(dy)) on.pan(-dx * stage.ratio, -dy * stage.ratio);
    // A touchpad's pinch arrives as small turns of the wheel with Control held.
    else on.zoom(Math.exp(-dy / (event.ctrlKey ? 100 : 400)), stage.pointOf(event));
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
