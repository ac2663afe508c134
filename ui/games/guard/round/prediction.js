// Where the hero will be once Rust has answered. It follows the steps of hero.rs, and is only ever drawn.

import { clamp } from "../../../canvas/motion.js";

/** @import { GuardField } from "../../../types" */
/** @import { Vector } from "../draw/projection.js" */

/** @type {Vector} Every step fills in this one place, so as to make no garbage. */
const goal = [0, 0];

/**
 * Moves `at` as the rules would move the hero towards `target`.
 * @param {GuardField} field
 * @param {Vector} at
 * @param {Vector | null} target
 * @param {number} steps It may have a fraction.
 */
export function walk(field, at, target, steps) {
  if (!target) return;
  goal[0] = clamp(target[0], field.heroRadius, field.width - field.heroRadius);
  goal[1] = clamp(target[1], field.heroRadius, field.height - field.heroRadius);
  // The very middle has no side, so the hero keeps to its own.
  if (fromMiddle(field, goal[0], goal[1]) === 0) putOnCircle(field, goal, at[0], at[1]);
  else if (isInside(field, goal[0], goal[1])) putOnCircle(field, goal, goal[0], goal[1]);
  for (let left = steps; left > 0; left--) step(field, at, Math.min(1, left));
}

/** @type {(field: GuardField, at: Vector, share: number) => void} */
function step(field, at, share) {
  const stride = field.heroStride * share;
  const x = at[0] + clamp(goal[0] - at[0], -stride, stride);
  const y = at[1] + clamp(goal[1] - at[1], -stride, stride);
  if (!isInside(field, x, y)) {
    at[0] = x;
    at[1] = y;
    return;
  }
  // The dumpling is in the way: go round it by the shorter side.
  const right = at[0] - field.width / 2;
  const down = at[1] - field.height / 2;
  const side = right * (goal[1] - at[1]) - down * (goal[0] - at[0]) < 0 ? -1 : 1;
  const turn = (side * (stride - share)) / fromMiddle(field, at[0], at[1]);
  putOnCircle(field, at, at[0] - down * turn, at[1] + right * turn);
}

/** @type {(field: GuardField, x: number, y: number) => number} */
export const fromMiddle = ({ width, height }, x, y) =>
  Math.sqrt((x - width / 2) ** 2 + (y - height / 2) ** 2);

/** @type {(field: GuardField, x: number, y: number) => boolean} */
const isInside = (field, x, y) => fromMiddle(field, x, y) < field.keepOut;

/**
 * Puts `spot` as near the dumpling as the hero can stand, on the side of `x` and `y`.
 * @type {(field: GuardField, spot: Vector, x: number, y: number) => void}
 */
export function putOnCircle(field, spot, x, y) {
  // A hair more keeps a rounding error from leaving it inside.
  const scale = (field.keepOut + 0.01) / fromMiddle(field, x, y);
  spot[0] = field.width / 2 + (x - field.width / 2) * scale;
  spot[1] = field.height / 2 + (y - field.height / 2) * scale;
}
