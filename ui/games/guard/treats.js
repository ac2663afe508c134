// Draws the treats that are held, each at its work: on the cloth, on the dumpling, on the chick or round the shiba.

import { CREAM, INK, dot } from "../../canvas/shapes.js";
import { drawArt, sprite } from "../../canvas/sprites.js";
import { reducesMotion } from "../../core/settings.js";
import { dashedRing, gauge } from "./gauges.js";
import { between } from "./projection.js";
import { facing, pose, put } from "./sprites.js";

/** @import { GuardView, TreatKind } from "../../types" */
/** @import { Easel } from "./effects.js" */
/** @import { Moment } from "./ticker.js" */

/** It shows on every cloth. */
const AMBER = "#EDA426";
const FLAMES = 14;
/** In units: the side of a treat in the row along the cloth's foot. */
const ROW_ITEM = 70;
/** A puddle dries through this last share of its time. */
const DRYING = 0.35;

/** @type {(view: GuardView, kind: TreatKind) => GuardView["treats"]["meters"][number] | undefined} */
const meterOf = ({ treats }, kind) => treats.meters.find((meter) => meter.kind === kind);

/** @type {(view: GuardView, meter: { charge: number }) => boolean} */
const isReady = ({ treats }, { charge }) => charge >= 1 && !treats.giddy;

/** @type {(view: GuardView, kind: TreatKind) => number} */
const helpings = ({ treats }, kind) => treats.held.reduce((count, each) => count + Number(each === kind), 0);

/**
 * All that lies under the walkers.
 * @param {Easel} easel
 * @param {Moment} moment
 */
export function drawOnCloth(easel, { view, step }) {
  if (view.treats.held.length === 0) return;
  drawPuddles(easel, view);
  drawFlames(easel, view, step);
  // An offer may lie along the same edge.
  if (view.treats.offered.length === 0) drawRow(easel, view);
}

/**
 * @param {Easel} easel
 * @param {GuardView} view
 */
function drawPuddles({ ctx, projection }, { treats: { puddles, puddleRadius, puddleSteps } }) {
  if (puddles.length === 0) return;
  const image = pose("guard/puddle", projection.pixels(2.1 * puddleRadius));
  for (let row = 0; row < puddles.length; row += 3) {
    ctx.globalAlpha = 0.6 * Math.min(1, puddles[row + 2] / puddleSteps / DRYING);
    put(ctx, image, ...projection.toCanvas([puddles[row], puddles[row + 1]]));
  }
  ctx.globalAlpha = 1;
}

/**
 * The hot ring's flames are lit one by one, and stand tall once it is ready.
 * @param {Easel} easel
 * @param {GuardView} view
 * @param {number} step
 */
function drawFlames({ ctx, projection }, view, step) {
  const meter = meterOf(view, "chilli");
  if (!meter) return;
  const [x, y] = projection.toCanvas(projection.centre);
  const ready = isReady(view, meter);
  const radius = projection.pixels(view.field.ring + 12);
  const image = pose("guard/flame", projection.pixels(ready ? 74 : 46));
  for (let flame = 0; flame < FLAMES; flame++) {
    const angle = (2 * Math.PI * flame) / FLAMES;
    const flicker = ready && !reducesMotion() ? Math.sin(step / 4 + flame * 2) * projection.pixels(4) : 0;
    ctx.globalAlpha = flame < meter.charge * FLAMES ? 1 : 0.25;
    put(ctx, image, x + Math.sin(angle) * radius, y - Math.cos(angle) * radius + flicker);
  }
  ctx.globalAlpha = 1;
}

/**
 * What the run has collected. A second helping lies on the first.
 * @param {Easel} easel
 * @param {GuardView} view
 */
function drawRow({ ctx, projection }, view) {
  const size = projection.pixels(ROW_ITEM);
  const y = ctx.canvas.height - size * 0.75;
  let x = size * 0.9;
  ctx.globalAlpha = view.treats.giddy ? 0.35 : 1;
  view.treats.held.forEach((kind, nth, held) => {
    if (held.indexOf(kind) < nth) return;
    const image = sprite(`saucer ${kind}`, size, (paint) => {
      dot(paint, size / 2, size / 2, size / 2, `${INK}66`);
      dot(paint, size / 2, size / 2, size * 0.46, CREAM);
      drawArt(paint, `treats/${kind}`, size / 2, size / 2, size * 0.74);
    });
    for (let helping = helpings(view, kind); helping > 0; helping--, x += size * 0.22) put(ctx, image, x, y);
    x += size * 0.86;
  });
  ctx.globalAlpha = 1;
}

/**
 * The red packet against the steamer, and the lid on the dumpling's head or, once used, beside it.
 * @param {Easel} easel
 * @param {GuardView} view
 */
export function drawOnDumpling({ ctx, projection }, view) {
  if (view.treats.held.length === 0 || view.status !== "playing") return;
  const [x, y] = projection.toCanvas(projection.centre);
  const { scale } = projection;
  if (view.treats.held.includes("packet"))
    put(ctx, pose("treats/packet", projection.pixels(96)), x - 122 * scale, y + 92 * scale);
  const lid = meterOf(view, "lid");
  if (!lid) return;
  if (isReady(view, lid)) return put(ctx, pose("treats/lid", projection.pixels(210)), x, y - 112 * scale);
  put(ctx, pose("treats/lid", projection.pixels(76)), x + 122 * scale, y + 92 * scale);
  gauge(ctx, x + 122 * scale, y + 92 * scale, 46 * scale, lid.charge, projection.pixels(7));
}

/**
 * A chick that pecks wears a headband, and shows how far it reaches while it is ready.
 * @param {Easel} easel
 * @param {GuardView} view
 * @param {number} x
 * @param {number} y
 * @param {number} size The side of the chick's art.
 */
export function drawOnFriend({ ctx, projection }, view, x, y, size) {
  const meter = meterOf(view, "sesame");
  if (!meter || !view.friend || view.friend.dizzy) return;
  put(ctx, facing("guard/headband", size, projection.angle(view.friend.heading), 0), x, y);
  if (!isReady(view, meter)) gauge(ctx, x, y, size * 0.32, meter.charge, projection.pixels(5));
  else dashedRing(ctx, x, y, meter.radius * projection.scale, projection.pixels(6), AMBER);
}

/**
 * What whirls with the shiba, and is drawn under it.
 * @param {Easel} easel
 * @param {Moment} moment
 * @param {number} x
 * @param {number} y
 * @param {number} angle How far it has spun.
 */
export function drawRoundHero(easel, moment, x, y, angle) {
  const { view } = moment;
  if (view.treats.held.length === 0 || view.treats.giddy) return;
  const { ctx, projection } = easel;
  /** @type {(name: string, side: number, away: number, count: number, from: number, tilt: number) => void} */
  const whirl = (name, side, away, count, from, tilt) => {
    for (let nth = 0; nth < count; nth++) {
      const turn = (from + (2 * Math.PI * nth) / count) % (2 * Math.PI);
      const image = pose(name, projection.pixels(side), turn + tilt);
      const far = away * projection.scale;
      put(ctx, image, x + Math.cos(turn) * far, y + Math.sin(turn) * far);
    }
  };
  const sticks = 2 * helpings(view, "chopsticks");
  // Their tips reach a mouse's body just as the spin does.
  if (sticks > 0) dashedRing(ctx, x, y, projection.pixels(view.reach + 55), projection.pixels(5), AMBER);
  whirl("guard/chopstick", 110, view.reach + 15, sticks, angle / 2, 0);
  // The rolling pin is swung only while its blow is saved up.
  const pins = meterOf(view, "pin")?.charge === 1 ? helpings(view, "pin") : 0;
  whirl("treats/pin", 130, 100, pins, angle / 2 + Math.PI / 4, 0.65);
  drawBalls(easel, moment);
}

/**
 * @param {Easel} easel
 * @param {Moment} moment
 */
function drawBalls({ ctx, projection }, { view, before, blend }) {
  const { balls, ballRadius } = view.treats;
  const earlier = before.treats.balls.length === balls.length ? before.treats.balls : balls;
  balls.forEach((ball, nth) => {
    const image = pose("guard/rice-ball", projection.pixels(2.1 * ballRadius));
    put(ctx, image, ...projection.toCanvas(between(earlier[nth], ball, Math.min(1, blend))));
  });
}

/**
 * What the shiba's hits are charging, at its shoulders, and how far a charged firecracker reaches. A giddy shiba
 * has swirls instead.
 * @param {Easel} easel
 * @param {GuardView} view
 * @param {number} x
 * @param {number} y
 */
export function drawOnHero({ ctx, projection }, view, x, y) {
  if (view.treats.held.length === 0) return;
  const { scale } = projection;
  if (view.treats.giddy) return put(ctx, pose("guard/giddy", projection.pixels(190)), x, y - 112 * scale);
  /** @type {(kind: TreatKind, charge: number, side: number) => void} */
  const charging = (kind, charge, side) => {
    put(ctx, pose(`treats/${kind}`, projection.pixels(66)), x + side * 88 * scale, y - 84 * scale);
    gauge(ctx, x + side * 88 * scale, y - 84 * scale, 40 * scale, charge, projection.pixels(6));
  };
  const [pin, cracker] = [meterOf(view, "pin"), meterOf(view, "cracker")];
  if (pin && pin.charge < 1) charging("pin", pin.charge, -1);
  if (!cracker) return;
  if (cracker.charge >= 1) dashedRing(ctx, x, y, cracker.radius * scale, projection.pixels(6), AMBER);
  charging("cracker", cracker.charge, 1);
}
