// Draws the boss. Red marks on the cloth announce its next move, and gold shows where and when to hit it.

import { CREAM, GOLD, INK, RED, dot, strokeEdged } from "../../../canvas/shapes.js";
import { reducesMotion } from "../../../core/settings.js";
import { dashedRing, gauge } from "./gauges.js";
import { LOOKS, facing, pose, put, putRotated } from "./sprites.js";
import { HEADING, KIND, X, Y, placeOf, rowOf } from "./walkers.js";

/** @import { BossMoveKind, GuardBoss, WalkerKind } from "../../../types" */
/** @import { Moment } from "../round/ticker.js" */
/** @import { Easel } from "./effects.js" */
/** @typedef {"king" | "trolley" | "wok"} BossKind */
/** @typedef {NonNullable<GuardBoss["move"]>} Move */

/**
 * A boss as it stands in one frame. Lengths are in pixels.
 * @typedef {object} Figure
 * @property {GuardBoss} boss
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {number} angle The way that it looks.
 * @property {number} step
 */

const DANGER = `${RED}44`;
const OPENING = `${GOLD}77`;
const SHADOW = `${INK}33`;
/** In units: the top of a leap, and the gap between a lane's arrows. */
const LEAP_HEIGHT = 170;
const ARROWS_APART = 90;
const WORD_SIZE = 56;
/** In units: how far a late answer lets a boss be drawn on, which may have just stopped. */
const MOST_GUESSED = 40;

/** The types let a boss be any kind of walker. */
export const asBoss = (/** @type {WalkerKind} */ kind) => /** @type {BossKind} */ (kind);

/** Every frame fills in this one figure, so as to make no garbage. */
const current = /** @type {Figure} */ ({});

/**
 * @param {Easel} easel
 * @param {Moment} moment
 */
export function bossFigure({ projection }, moment) {
  const { view, before, step } = moment;
  const { boss, walkers, stride } = view;
  const row = boss ? rowOf(walkers, stride, boss.id) : -1;
  if (!boss || row < 0 || view.status !== "playing") return null;
  const was = rowOf(before.walkers, stride, boss.id);
  // A move ends where it was announced to, however late the answer that says so.
  const to = boss.move?.acting && boss.move.kind !== "turn" ? boss.move.to : null;
  const most = to ? Math.hypot(to[0] - walkers[row + X], to[1] - walkers[row + Y]) : MOST_GUESSED;
  const at = placeOf(moment, row, was, most);
  current.boss = boss;
  current.x = projection.x(at);
  current.y = projection.y(at);
  current.radius = view.field.kinds[walkers[row + KIND]].radius * projection.scale;
  current.angle = projection.angle(boss.shield ?? walkers[row + HEADING]);
  current.step = step;
  return current;
}

/** @typedef {(easel: Easel, figure: Figure, move: Move, done: number) => void} Mark `done` is the share of the warning that has passed. */

/** @type {Mark} Where the pups will be. */
function markSpots({ ctx, projection }, _figure, { spots }, done) {
  const radius = projection.pixels(52);
  for (const spot of spots) {
    const x = projection.x(spot);
    const y = projection.y(spot);
    dot(ctx, x, y, radius, DANGER);
    ctx.globalAlpha = 0.5;
    put(ctx, pose(LOOKS.pup.steps[0], projection.pixels(170)), x, y);
    ctx.globalAlpha = 1;
    gauge(ctx, x, y, radius, done, projection.pixels(8), RED, CREAM);
  }
}

/** @type {Mark} Where the boss will come down or pull up, and the way there. */
function markLanding(easel, figure, { to }, done) {
  const { ctx, projection } = easel;
  const x = projection.x(to);
  const y = projection.y(to);
  drawArrows(easel, figure, x, y, 0.22);
  dot(ctx, x, y, figure.radius, DANGER);
  dashedRing(ctx, x, y, figure.radius, projection.pixels(6), CREAM);
  gauge(ctx, x, y, figure.radius, done, projection.pixels(9), RED, CREAM);
}

/** @type {Mark} The lane of a charge, which fills from the boss's end. */
function markLane(easel, figure, { to }, done) {
  const { ctx, projection } = easel;
  const x = projection.x(to);
  const y = projection.y(to);
  ctx.lineCap = "butt";
  ctx.lineWidth = 2 * figure.radius;
  ctx.strokeStyle = DANGER;
  for (let coat = 0; coat < 2; coat++) {
    const share = coat === 0 ? 1 : done;
    ctx.beginPath();
    ctx.moveTo(figure.x, figure.y);
    ctx.lineTo(figure.x + (x - figure.x) * share, figure.y + (y - figure.y) * share);
    ctx.stroke();
  }
  drawArrows(easel, figure, x, y, 0.55);
}

/** @type {Mark} The side that the wok is about to cover. */
function markTurn({ ctx, projection }, { x, y, radius }, { to }, done) {
  const toX = projection.x(to);
  const toY = projection.y(to);
  const angle = Math.atan2(toY - y, toX - x);
  ctx.beginPath();
  ctx.moveTo(x, y);
  ctx.arc(x, y, radius * 2.2, angle - 1.2, angle + 1.2);
  ctx.fillStyle = DANGER;
  ctx.fill();
  ctx.beginPath();
  ctx.arc(x, y, radius * 2.2, angle - 1.2 * done, angle + 1.2 * done);
  strokeEdged(ctx, projection.pixels(9), RED, CREAM);
}

/** @type {Record<BossMoveKind, Mark>} */
const MARKS = { summon: markSpots, leap: markLanding, wheel: markLanding, charge: markLane, turn: markTurn };

/** @type {(easel: Easel, figure: Figure) => void} */
function drawMark(easel, figure) {
  const { move } = figure.boss;
  if (move) MARKS[move.kind](easel, figure, move, move.acting ? 1 : 1 - move.left / move.steps);
}

/**
 * Arrowheads from the boss to a point. They are counted from the point, so they stay put as the boss comes.
 * @param {Easel} easel
 * @param {Figure} figure
 * @param {number} toX
 * @param {number} toY
 * @param {number} spread Half an arrow's width, as a share of the boss's radius.
 */
function drawArrows({ ctx, projection }, { x, y, radius }, toX, toY, spread) {
  const length = Math.hypot(toX - x, toY - y);
  const dx = (toX - x) / length;
  const dy = (toY - y) / length;
  const half = radius * spread;
  ctx.beginPath();
  for (let far = length - radius / 3; far > radius * 1.3; far -= projection.pixels(ARROWS_APART)) {
    const backX = x + dx * (far - half * 0.7);
    const backY = y + dy * (far - half * 0.7);
    ctx.moveTo(backX - dy * half, backY + dx * half);
    ctx.lineTo(x + dx * far, y + dy * far);
    ctx.lineTo(backX + dy * half, backY - dx * half);
  }
  strokeEdged(ctx, projection.pixels(9), RED, CREAM);
}

/** @param {GuardBoss} boss */
const isCalling = ({ kind, move }) => kind === "king" && move?.kind === "summon" && !move.acting;

/**
 * What lies on the cloth: the announced move, and the opening.
 * @param {Easel} easel
 * @param {Figure} figure
 */
export function drawBossMarks(easel, figure) {
  const { ctx, projection } = easel;
  const { boss, x, y, radius, angle, step } = figure;
  const { move } = boss;
  if (move?.kind !== "summon") drawMark(easel, figure);

  const shielded = boss.shield !== null && boss.dazed === 0;
  if (!boss.open || !(shielded || boss.dazed > 0 || isCalling(boss))) return;
  const reach = radius * (1.7 + (reducesMotion() ? 0 : 0.06 * Math.sin(step / 5)));
  const half = shielded ? 1.2 : Math.PI;
  ctx.beginPath();
  ctx.moveTo(x, y);
  ctx.arc(x, y, reach, angle + Math.PI - half, angle + Math.PI + half);
  ctx.fillStyle = OPENING;
  ctx.fill();
  ctx.beginPath();
  ctx.arc(x, y, reach, angle + Math.PI - half, angle + Math.PI + half);
  strokeEdged(ctx, projection.pixels(10), GOLD, INK);
}

/**
 * @param {Easel} easel
 * @param {Figure} figure
 */
export function drawBoss(easel, figure) {
  const { ctx, projection } = easel;
  const { boss, x, y, radius, angle, step } = figure;
  const { kind, move, dazed, shield } = boss;
  const look = LOOKS[kind];
  const size = projection.pixels(look.size);
  const still = reducesMotion();
  const windingUp = move !== null && !move.acting;

  let lift = 0;
  if (move?.kind === "leap" && move.acting) {
    dot(ctx, x, y + radius * 0.6, radius * 0.7, SHADOW);
    lift = still ? 0 : Math.sin((Math.PI * move.left) / move.steps) * projection.pixels(LEAP_HEIGHT);
  }
  const tremble = windingUp && !still ? Math.sin(step * 1.3) * projection.pixels(5) : 0;
  const walk = look.steps[windingUp ? 0 : Math.floor(Math.abs(step) / look.pace) % 2];
  const name = dazed > 0 ? look.dazed : isCalling(boss) ? look.calling : null;
  const holdsWok = shield !== null && dazed === 0;
  // Held up the screen, the wok is behind the cook.
  const wokBehind = Math.sin(angle) < -0.3;
  if (holdsWok && wokBehind) drawWok(ctx, figure, size);
  put(ctx, facing(name ?? walk, size, angle, name || holdsWok ? 0 : 0.6), x + tremble, y - lift);
  if (holdsWok && !wokBehind) drawWok(ctx, figure, size);
  // A boss at the ring calls its pups right under itself, where it would hide their marks.
  if (move?.kind === "summon") drawMark(easel, figure);

  for (let star = 0; dazed > 0 && star < 3; star++) {
    const turn = (still ? 0 : step / 9) + (star * 2 * Math.PI) / 3;
    const across = Math.cos(turn) * radius * 0.8;
    const down = (Math.sin(turn) * 0.22 - 1.25) * radius;
    put(ctx, pose("rewards/star", projection.pixels(54)), x + across, y + down);
  }
}

/** @type {(ctx: CanvasRenderingContext2D, figure: Figure, size: number) => void} */
function drawWok(ctx, { x, y, radius, angle }, size) {
  const out = radius * 0.2;
  putRotated(ctx, pose("guard/wok", size), x + Math.cos(angle) * out, y + Math.sin(angle) * out, angle);
}

/**
 * A word by the boss, for the move that it announces or for the opening that it leaves.
 * @param {Easel} easel
 * @param {Figure} figure
 */
export function drawBossWord({ ctx, effects }, { boss: { dazed, move }, x, y, radius }) {
  const warning = move && !move.acting && effects.words.move(move.kind);
  const word = dazed > 0 ? effects.words.hitNow : warning;
  if (!word) return;
  const colour = dazed > 0 ? GOLD : CREAM;
  // The marks lie towards the dumpling, so it goes on the far side, or with no room there, beside the boss.
  const { width, height } = ctx.canvas;
  const wordY = y + (y < height / 2 ? -2 : 1.9) * radius;
  if (wordY > 0 && wordY < height) return effects.write(word, x, wordY, WORD_SIZE, colour);
  const away = radius * 1.5 + effects.textSprite(word, WORD_SIZE, colour).width / 2;
  effects.write(word, x + (x < width / 2 ? away : -away), y, WORD_SIZE, colour);
}
