// Presses a button for the taps that a browser sends no click for: while another finger is down, held long, or
// with a finger that wanders on the button.

import { isBehindSheet } from "./sheet-stack.js";

/** In CSS pixels: a finger that travels this far may be scrolling or pinching. */
const SLOP = 16;
/** In CSS pixels: every browser still takes a touch that travels less for a tap. */
const STILL = 6;
/** In CSS pixels: a finger that travels this far makes any finger that landed with it part of a gesture. */
export const FAR = 32;
/** Two fingers that land within this time may be one gesture. */
export const TOGETHER_MS = 300;
/** Browsers stop counting a touch as a tap at some time after this. */
const LONG_MS = 300;

/**
 * @typedef {object} Press
 * @property {HTMLElement | null} button Null if it landed on none, or has turned out to be no press.
 * @property {Touch} start
 * @property {number} since
 * @property {number} travel The farthest that it has been from its start.
 * @property {number} scrolled The same, counting only the ways in which the button can be scrolled.
 * @property {boolean} shared Whether another finger has been down with it.
 * @property {boolean} outlasting Whether another finger has come and gone since it landed.
 * @property {Press[]} fellows The fingers that landed together with it.
 */

export function pressWithAnyFinger() {
  /** @type {Map<number, Press>} */
  const presses = new Map();

  /** @param {TouchEvent} event */
  function down(event) {
    const [shared, since] = [event.touches.length > 1, event.timeStamp];
    // A finger whose element was removed lifts unheard.
    if (!shared) presses.clear();
    for (const start of event.changedTouches) {
      presses.delete(start.identifier);
      const button = /** @type {Element} */ (start.target).closest("button");
      const fellows = [...presses.values()].filter((other) => since - other.since < TOGETHER_MS);
      const press = { button, start, since, travel: 0, scrolled: 0, shared, outlasting: false, fellows };
      for (const other of presses.values()) other.shared = true;
      for (const fellow of fellows) fellow.fellows.push(press);
      presses.set(start.identifier, press);
    }
  }

  /** @param {TouchEvent} event */
  function move(event) {
    for (const { identifier, clientX, clientY } of event.changedTouches) {
      const press = presses.get(identifier);
      if (!press) continue;
      const [dx, dy] = [clientX - press.start.clientX, clientY - press.start.clientY];
      press.travel = Math.max(press.travel, Math.hypot(dx, dy));
      if (press.button && press.travel >= STILL)
        press.scrolled = Math.max(press.scrolled, scrollable(press.button, dx, dy));
      const pinches = press.travel >= SLOP && press.fellows.length > 0;
      if (pinches || press.scrolled >= SLOP) press.button = null;
    }
  }

  /** @param {TouchEvent} event */
  function up(event) {
    move(event);
    for (const touch of event.changedTouches) {
      const press = presses.get(touch.identifier);
      presses.delete(touch.identifier);
      if (!press || event.type === "touchcancel") continue;
      for (const other of presses.values()) if (other.since < press.since) other.outlasting = true;
      // The still half of a pinch does not press by lifting late.
      if (press.travel >= FAR) for (const fellow of press.fellows) fellow.button = null;
      if (!press.button || !liftsOn(press.button, press.start, touch)) continue;
      const [long, wandered] = [event.timeStamp - press.since > LONG_MS, press.travel >= STILL];
      if (!press.shared && !long && !wandered) continue;
      // This stops the browser's own click, where it would have sent one after all.
      if (event.cancelable) event.preventDefault();
      // A lone touch cannot be cancelled once the browser has tried to scroll, even with nothing to scroll.
      const wasScrolling = !event.cancelable && !press.shared && (!wandered || press.scrolled >= STILL);
      // A thumb that lay on a button while the other played was only resting.
      if (!wasScrolling && !(long && press.outlasting)) click(press.button, press.start);
    }
  }

  document.addEventListener("touchstart", down, { capture: true, passive: true });
  document.addEventListener("touchmove", move, { capture: true, passive: true });
  document.addEventListener("touchcancel", up, true);
  document.addEventListener("touchend", up, { capture: true, passive: false });
}

/**
 * How much of a finger's travel goes a way in which something around the button scrolls.
 * @param {Element} button
 * @param {number} dx
 * @param {number} dy
 */
function scrollable(button, dx, dy) {
  let [across, down] = [0, 0];
  for (let box = button.parentElement; box; box = box.parentElement) {
    const { overflowX, overflowY } = getComputedStyle(box);
    if (/auto|scroll/.test(overflowX) && box.scrollWidth > box.clientWidth) across = dx;
    if (/auto|scroll/.test(overflowY) && box.scrollHeight > box.clientHeight) down = dy;
  }
  return Math.hypot(across, down);
}

/**
 * @param {Element} button
 * @param {Touch} start
 * @param {Touch} end
 */
function liftsOn(button, start, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const isInside = x >= left && x <= right && y >= top && y <= bottom;
  return isInside || Math.hypot(x - start.clientX, y - start.clientY) < SLOP;
}

/**
 * @param {HTMLElement} button
 * @param {Touch} start
 */
function click(button, { clientX, clientY }) {
  // The other finger may have opened a sheet over it.
  if (isBehindSheet(button)) return;
  button.focus({ preventScroll: true });
  button.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
}

/**
 * Chromium takes a flick for a fling even where nothing can scroll, and then spends the next tap on stopping it.
 * @param {HTMLElement} surface Where fingers play.
 */
export function preventFlings(surface) {
  /** @param {TouchEvent} event */
  function claim(event) {
    const plays = !(/** @type {Element} */ (event.target).closest("button, .result"));
    if (plays && event.cancelable) event.preventDefault();
  }
  surface.addEventListener("touchmove", claim, { passive: false });
}
