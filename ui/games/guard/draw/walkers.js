// Draws the walkers (the mice), and the warnings of those that are about to enter.

import { clamp, easeOut, mix } from "../../../canvas/motion.js";
import { CREAM, RED, dot, fillWith } from "../../../canvas/shapes.js";
import { spriteCache } from "../../../canvas/sprites.js";
import { reducesMotion } from "../../../core/settings.js";
import { fromMiddle } from "../round/prediction.js";
import { paintArt } from "./art.js";
import { LOOKS, facing, portraitOf, pose, put, putRotated } from "./sprites.js";

/** @import { GuardView, WalkerKind } from "../../../types" */
/** @import { Moment } from "../round/ticker.js" */
/** @import { Projection, Vector } from "./projection.js" */

/** Where each number is within a walker's part of `view.walkers`. */
export const [X, Y, STATE, ID, KIND, HEALTH, HEADING] = [0, 1, 2, 3, 4, 5, 6];
/** The steps of one somersault. */
const TUMBLE_STEPS = 24;
const WARNING_SIZE = 150;

/** @type {Vector[]} The places of this frame's pins. Frames share the list, and each writes over the last one's. */
const pinned = [];

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Projection} projection
 * @param {Moment} moment
 * @param {number} [bossId] The walker that bosses.js draws.
 */
export function drawWalkers(ctx, projection, moment, bossId) {
  const { view, before, step } = moment;
  const { walkers, stride, field } = view;
  const earlier = before.walkers;
  const { width, height } = ctx.canvas;
  const reducedMotion = reducesMotion();
  let was = 0;
  for (let row = 0; row < walkers.length; row += stride) {
    const id = walkers[row + ID];
    if (id === bossId) continue;
    // Both lists are in the order of their ids.
    while (was < earlier.length && earlier[was + ID] < id) was += stride;
    const isNew = was >= earlier.length || earlier[was + ID] !== id;
    const at = placeOf(moment, row, isNew ? -1 : was);
    const x = projection.x(at);
    const y = projection.y(at);

    const kind = field.kinds[walkers[row + KIND]];
    const own = LOOKS[kind.name];
    const look = own.hurt && walkers[row + HEALTH] < kind.health ? LOOKS[own.hurt] : own;
    const size = projection.pixels(look.size);
    const margin = size / 3;
    if (x < -margin || y < -margin || x > width + margin || y > height + margin) continue;

    const state = field.states[walkers[row + STATE]];
    const angle = projection.angle(walkers[row + HEADING]);
    // The id offsets each walker's animation, so that a crowd does not march in step.
    const beat = Math.abs(step + id * 3.7) / look.pace;
    if (state === "walking") {
      const hop = reducedMotion ? 0 : Math.abs(Math.sin(beat * Math.PI)) * size * 0.02;
      put(ctx, facing(look.steps[Math.floor(beat) % 2], size, angle), x, y - hop);
    } else if (state === "biting") {
      const lunge = reducedMotion ? 0 : Math.sin(beat * 2) * size * 0.035;
      const image = facing(look.bite ?? look.steps[0], size, angle);
      put(ctx, image, x + Math.cos(angle) * lunge, y + Math.sin(angle) * lunge);
    } else {
      const turn = reducedMotion ? 0 : ((step + id * 7) / TUMBLE_STEPS) * 2 * Math.PI;
      const rotation = state === "flying" ? turn : Math.sin(turn * 3) * 0.35;
      const mirrored = Math.cos(angle) > 0;
      if (state === "flying" && view.treats.flyerReach > 0) {
        const side = 2.3 * (kind.radius + view.treats.flyerReach);
        put(ctx, pose("guard/noodle-loop", projection.pixels(side)), x, y);
      }
      // Only the plain mouse comes in crowds, so only its rotations are painted in advance.
      if (look.hit) put(ctx, pose(look.hit, size, rotation, mirrored), x, y);
      else putRotated(ctx, pose(look.dazed ?? look.steps[1], size, 0, mirrored), x, y, rotation);
    }
  }
}

/** @type {Vector} */
const place = [0, 0];

/**
 * Where to draw a walker. While an answer is late it goes on as it was going, but never into the dumpling's ring.
 * The next call overwrites what this gives.
 * @param {Moment} moment
 * @param {number} row
 * @param {number} was Its row in the earlier view, or -1.
 * @param {number} [most] The units that it may be taken on.
 */
export function placeOf({ view: { walkers, field }, before, blend }, row, was, most = Infinity) {
  const x = (place[0] = walkers[row + X]);
  const y = (place[1] = walkers[row + Y]);
  if (was < 0) return place;
  const fromX = before.walkers[was + X];
  const fromY = before.walkers[was + Y];
  let share = blend;
  const moved = Math.sqrt((x - fromX) ** 2 + (y - fromY) ** 2);
  if (blend > 1 && moved > 0) {
    const spare = fromMiddle(field, x, y) - field.ring - field.kinds[walkers[row + KIND]].radius;
    const isLeaving = fromMiddle(field, x, y) > fromMiddle(field, fromX, fromY);
    share = Math.min(blend, 1 + clamp(isLeaving ? Infinity : spare, 0, most) / moved);
  }
  place[0] = mix(fromX, x, share);
  place[1] = mix(fromY, y, share);
  return place;
}

/**
 * Where a walker's numbers begin in `walkers`, or -1.
 * @param {number[]} walkers
 * @param {number} stride
 * @param {number} id
 */
export function rowOf(walkers, stride, id) {
  for (let row = 0; row < walkers.length; row += stride) if (walkers[row + ID] === id) return row;
  return -1;
}

/**
 * Whether a walker has come within `distance` of the dumpling, and means to bite.
 * @param {GuardView} view
 * @param {number} distance
 */
export function anyWithin({ walkers, stride, field }, distance) {
  for (let row = 0; row < walkers.length; row += stride) {
    const squared = (walkers[row + X] - field.width / 2) ** 2 + (walkers[row + Y] - field.height / 2) ** 2;
    if (squared < distance ** 2 && field.states[walkers[row + STATE]] !== "flying") return true;
  }
  return false;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Projection} projection
 * @param {GuardView} view
 */
export function drawWarnings(ctx, projection, { warnings, field }) {
  const size = projection.pixels(WARNING_SIZE);
  const { width, height } = ctx.canvas;
  let pins = 0;
  for (const { kind, at, left } of warnings) {
    // One pin stands for all that enter at the same place.
    if (isPinned(at, pins)) continue;
    pinned[pins++] = at;
    const x = projection.x(at);
    const y = projection.y(at);
    const gap = Math.min(width - x, height - y, x, y);
    const side = gap === width - x ? 0 : gap === height - y ? 1 : gap === x ? 2 : 3;
    // It slides in from the edge, and back out as the walker comes.
    const shown = easeOut(clamp(Math.min(field.warningSteps - left, left) / 10, 0, 1));
    const inset = (size / 2) * (reducesMotion() ? 1 : 2 * shown - 1);
    put(ctx, pin(kind, size, side), clamp(x, inset, width - inset), clamp(y, inset, height - inset));
  }
}

/**
 * @param {Vector} at
 * @param {number} pins How many of `pinned` are this frame's.
 */
function isPinned(at, pins) {
  for (let nth = 0; nth < pins; nth++) {
    if ((pinned[nth][0] - at[0]) ** 2 + (pinned[nth][1] - at[1]) ** 2 < (WARNING_SIZE / 2) ** 2) return true;
  }
  return false;
}

/** A walker's portrait in a pin. `side` is the edge that it points to, in quarter turns from the right. */
const pin = spriteCache((ctx, /** @type {WalkerKind} */ kind, size, side) => {
  const angle = (side * Math.PI) / 2;
  ctx.translate(size / 2, size / 2);
  ctx.arc(0, 0, size * 0.33, angle + Math.PI / 4, angle - Math.PI / 4);
  ctx.lineTo(Math.cos(angle) * size * 0.48, Math.sin(angle) * size * 0.48);
  fillWith(ctx, RED);
  dot(ctx, 0, 0, size * 0.28, CREAM);
  ctx.clip();
  paintArt(ctx, portraitOf(kind), 0, 0, size * 0.85);
});
