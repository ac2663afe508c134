// Ignores the second tap of a double tap when the first has removed its button, so that it does not press
// whatever has appeared in the same place.

import { swallow } from "./settling.js";
import { isBehindSheet } from "./sheet-stack.js";

export const DOUBLE_TAP_MS = 350;
const NEAR_PX = 30;

export function ignoreStrayDoubleTaps() {
  /** @type {{ target: Element, x: number, y: number, at: number } | null} */
  let pressed = null;
  let stray = false;

  /** @param {PointerEvent} event */
  function down(event) {
    stray =
      pressed !== null &&
      event.timeStamp - pressed.at < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < NEAR_PX &&
      (!pressed.target.isConnected || isBehindSheet(pressed.target));
    if (stray) swallow(event);
  }

  /** @param {MouseEvent} event */
  function click(event) {
    // A click made by a key has a `detail` of 0, and is never part of a double tap.
    if (event.detail === 0) return;
    if (stray) return swallow(event);
    const target = /** @type {Element} */ (event.target).closest("button, .scrim");
    pressed = target && { target, x: event.clientX, y: event.clientY, at: event.timeStamp };
  }

  document.addEventListener("pointerdown", down, true);
  document.addEventListener("click", click, true);
}
