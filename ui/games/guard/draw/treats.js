// Draws the treats that are held, each at its work: on the cloth, on the dumpling, on the chick or round the shiba.

import { CREAM, INK, dot } from "../../../canvas/shapes.js";
import { spriteCache } from "../../../canvas/sprites.js";
import { reducesMotion } from "../../../core/settings.js";
import { paintArt } from "./art.js";
import { dashedRing, gauge } from "./gauges.js";
import { distance } from "./projection.js";
import { facing, pose, put, treatArt } from "./sprites.js";

/** @import { GuardView, TreatKind } from "../../../types" */
/** @import { Moment } from "../round/ticker.js" */
/** @import { Easel } from "./effects.js" */

/** The colour of a treat's reach, chosen to show on every table. */
const AMBER = "#EDA426";
const FLAMES = 14;
/** In units: the side of a treat in the row along the cloth's foot. */
const ROW_ITEM = 70;
/** A puddle dries through this last share of its time. */
const DRYING = 0.35;
/** What whirls round the shiba. `side` is in units, and `tilt` turns the art to lie along a radius. */
const CHOPSTICK = { name: "guard/chopstick", side: 110, tilt: 0 };
const ROLLING_PIN = { name: "treats/pin", side: 130, tilt: 0.65 };

/** @type {(view: GuardView, kind: TreatKind) => GuardView["treats"]["meters"][number] | null} */
function meterOf({ treats }, kind) {
  for (const meter of treats.meters) if (meter.kind === kind) return meter;
  return null;
}

/** @type {(view: GuardView, meter: { charge: number }) => boolean} */
const isReady = ({ treats }, { charge }) => charge >= 1 && !treats.giddy;

/** @type {(view: GuardView, kind: TreatKind) => number} */
function helpings({ treats }, kind) {
  let count = 0;
  for (const each of treats.held) if (each === kind) count++;
  return count;
}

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
    put(
      ctx,
      image,
      projection.xAt(puddles[row], puddles[row + 1]),
      projection.yAt(puddles[row], puddles[row + 1]),
    );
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
  const x = projection.x(projection.centre);
  const y = projection.y(projection.centre);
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

const saucer = spriteCache((ctx, /** @type {TreatKind} */ kind, size) => {
  dot(ctx, size / 2, size / 2, size / 2, `${INK}66`);
  dot(ctx, size / 2, size / 2, size * 0.46, CREAM);
  paintArt(ctx, treatArt(kind), size / 2, size / 2, size * 0.74);
});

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
  const { held } = view.treats;
  for (let nth = 0; nth < held.length; nth++) {
    const kind = held[nth];
    if (held.indexOf(kind) < nth) continue;
    const image = saucer(kind, size);
    for (let helping = helpings(view, kind); helping > 0; helping--, x += size * 0.22) put(ctx, image, x, y);
    x += size * 0.86;
  }
  ctx.globalAlpha = 1;
}

/**
 * The red packet against the steamer, and the lid on the dumpling's head or, once used, beside it.
 * @param {Easel} easel
 * @param {GuardView} view
 */
export function drawOnDumpling({ ctx, projection }, view) {
  if (view.treats.held.length === 0 || view.status !== "playing") return;
  const x = projection.x(projection.centre);
  const y = projection.y(projection.centre);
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
  const sticks = 2 * helpings(view, "chopsticks");
  // Their tips reach a mouse's body just as the spin does.
  if (sticks > 0) dashedRing(ctx, x, y, projection.pixels(view.reach + 55), projection.pixels(5), AMBER);
  whirl(easel, CHOPSTICK, sticks, x, y, view.reach + 15, angle / 2);
  // The rolling pin is swung only while its blow is saved up.
  const pins = meterOf(view, "pin")?.charge === 1 ? helpings(view, "pin") : 0;
  whirl(easel, ROLLING_PIN, pins, x, y, 100, angle / 2 + Math.PI / 4);
  drawBalls(easel, moment);
}

/**
 * Draws things evenly spaced round a point, each pointing outward.
 * @param {Easel} easel
 * @param {typeof CHOPSTICK} thing
 * @param {number} count
 * @param {number} x
 * @param {number} y
 * @param {number} away In units.
 * @param {number} from The angle of the first.
 */
function whirl({ ctx, projection }, { name, side, tilt }, count, x, y, away, from) {
  for (let nth = 0; nth < count; nth++) {
    const turn = from + (2 * Math.PI * nth) / count;
    const far = away * projection.scale;
    put(
      ctx,
      pose(name, projection.pixels(side), turn + tilt),
      x + Math.cos(turn) * far,
      y + Math.sin(turn) * far,
    );
  }
}

/**
 * They circle the shiba where it is drawn.
 * @param {Easel} easel
 * @param {Moment} moment
 */
function drawBalls({ ctx, projection }, { view, before, blend, hero }) {
  const { balls, ballRadius } = view.treats;
  if (balls.length === 0) return;
  const turned = bearing(balls[0], view.hero) - bearing(before.treats.balls[0] ?? balls[0], before.hero);
  const more = Math.atan2(Math.sin(turned), Math.cos(turned)) * (blend - 1);
  for (const ball of balls) {
    const angle = bearing(ball, view.hero) + more;
    const across = hero[0] + Math.cos(angle) * distance(ball, view.hero);
    const along = hero[1] + Math.sin(angle) * distance(ball, view.hero);
    const image = pose("guard/rice-ball", projection.pixels(2.1 * ballRadius));
    put(ctx, image, projection.xAt(across, along), projection.yAt(across, along));
  }
}

/** @type {(spot: number[], from: number[]) => number} */
const bearing = (spot, from) => Math.atan2(spot[1] - from[1], spot[0] - from[0]);

/**
 * What the shiba's hits are charging, at its shoulders, and how far a charged firecracker reaches. A giddy shiba
 * has swirls instead.
 * @param {Easel} easel
 * @param {GuardView} view
 * @param {number} x
 * @param {number} y
 */
export function drawOnHero(easel, view, x, y) {
  if (view.treats.held.length === 0) return;
  const { ctx, projection } = easel;
  const { scale } = projection;
  if (view.treats.giddy) return put(ctx, pose("guard/giddy", projection.pixels(190)), x, y - 112 * scale);
  const pin = meterOf(view, "pin");
  if (pin && pin.charge < 1) drawCharging(easel, pin, x - 88 * scale, y - 84 * scale);
  const cracker = meterOf(view, "cracker");
  if (!cracker) return;
  if (cracker.charge >= 1) dashedRing(ctx, x, y, cracker.radius * scale, projection.pixels(6), AMBER);
  drawCharging(easel, cracker, x + 88 * scale, y - 84 * scale);
}

/** @type {(easel: Easel, meter: { kind: TreatKind, charge: number }, x: number, y: number) => void} */
function drawCharging({ ctx, projection }, { kind, charge }, x, y) {
  put(ctx, pose(treatArt(kind), projection.pixels(66)), x, y);
  gauge(ctx, x, y, 40 * projection.scale, charge, projection.pixels(6));
}
