// The points that rise from a match, and the glints where its tiles were. They are elements over the canvas, which
// the compositor moves, so the board can stop painting as soon as its tiles are still.

import { reducesMotion } from "../../core/settings.js";
import { h, styled } from "../../parts/dom.js";

/** @import { Scene } from "../../board/scene.js" */
/** @import { Point } from "../../canvas/gestures.js" */

const EASE_OUT = "cubic-bezier(0.33, 1, 0.68, 1)";

/**
 * Shows an element around a point of the canvas until its animation is over.
 * @param {Scene} scene
 * @param {HTMLElement} element
 * @param {Point & { size: number }} box In the canvas's pixels.
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function flourish({ stage }, element, { x, y, size }, keyframes, timing) {
  const px = (/** @type {number} */ length) => `${length / stage.ratio}px`;
  element.setAttribute("aria-hidden", "true");
  stage.canvas.parentElement?.append(styled(element, { x: px(x), y: px(y), size: px(size) }));
  const animation = element.animate(keyframes, timing);
  animation.onfinish = animation.oncancel = () => element.remove();
}

/**
 * @param {Scene} scene
 * @param {number} points
 * @param {Point & { size: number }} from Where they rise from, and the size of their type.
 */
export function raisePoints(scene, points, { x, y, size }) {
  // They stay within the canvas.
  const at = (/** @type {number} */ cells) =>
    `translateY(${-Math.min(y - size * 0.6, scene.unit * (reducesMotion() ? 0.7 : cells)) / scene.stage.ratio}px)`;
  const keyframes = [
    { opacity: 1, transform: at(0.3), easing: EASE_OUT },
    { opacity: 1, transform: at(0.88), offset: 2 / 3 },
    { opacity: 0, transform: at(0.9) },
  ];
  flourish(scene, h("span", "flourish points", `+${points}`), { x, y, size }, keyframes, { duration: 800 });
}

/**
 * @param {Scene} scene
 * @param {import("../../board/facing.js").Place} place
 * @param {number} delay In milliseconds.
 */
export function throwGlints(scene, place, delay) {
  if (reducesMotion()) return;
  const at = (/** @type {number} */ scale) => `rotate(${place.x + place.y}rad) scale(${scale})`;
  const keyframes = [
    { opacity: 1, transform: at(0.45), easing: EASE_OUT },
    { opacity: 1, transform: at(0.92), offset: 0.55 },
    { opacity: 0, transform: at(1) },
  ];
  const box = { ...scene.middle(place), size: 2.4 * scene.unit };
  flourish(scene, h("span", "flourish glints"), box, keyframes, { duration: 360, delay });
}
