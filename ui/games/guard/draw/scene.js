// Draws a moment of a run, one layer after another.

import { clamp, easeOut, mix } from "../../../canvas/motion.js";
import { CREAM, GOLD, RED, dot, strokeEdged } from "../../../canvas/shapes.js";
import { spriteCache } from "../../../canvas/sprites.js";
import { reducesMotion } from "../../../core/settings.js";
import { paintArt } from "./art.js";
import { bossFigure, drawBoss, drawBossMarks, drawBossWord } from "./bosses.js";
import { SHAKE_MARGIN, paintCloth, roundCorners, wantTable } from "./cloth.js";
import { Effects } from "./effects.js";
import { dashedRing, gauge } from "./gauges.js";
import { memo } from "./memo.js";
import { drawOffer } from "./offer.js";
import { CHICK, MOODS, facing, pose, put } from "./sprites.js";
import { drawOnCloth, drawOnDumpling, drawOnFriend, drawOnHero, drawRoundHero } from "./treats.js";
import { anyWithin, drawWalkers, drawWarnings } from "./walkers.js";

/** @import { Tween } from "../../../canvas/motion.js" */
/** @import { Stage } from "../../../canvas/stage.js" */
/** @import { GuardEffect, GuardTable, GuardView } from "../../../types" */
/** @import { Moment } from "../round/ticker.js" */
/** @import { Projection, Vector } from "./projection.js" */

/**
 * A view with nothing in motion.
 * @type {(view: GuardView, step?: number) => Moment}
 */
export const stillMoment = (view, step = view.step) => ({
  view,
  before: view,
  blend: 1,
  step,
  hero: view.hero,
});

/** In units. */
export const HERO_SIZE = 220;
/** How far the shiba itself reaches from the middle of its art, as a share of that art's side. */
const HERO_REACH = { across: 0.4, down: 0.48 };
const DUMPLING_SIZE = 340;
/** The dumpling looks worried when a walker is this near its ring. */
const TOO_NEAR = 170;
/** A pick-up falls from this high, and its name is written this far below it. */
export const PICKUP_FALL = 90;
export const PICKUP_LABEL = 88;

/** How long one table takes to fade into the next. */
const TABLE_MS = 700;
const LANDING_MS = 350;

const BIG_SPIN = `${GOLD}55`;
const TURN_MS = 360;
/** @type {[layers: string[], mirrored: boolean][]} */
const SPIN = [
  [["shiba", "shiba-swoosh"], false],
  [["shiba-side"], false],
  [["shiba-back"], false],
  [["shiba-side"], true],
];

const heroSprite = spriteCache((ctx, _name, size, turn) => {
  const [layers, mirrored] = SPIN[turn];
  ctx.translate(size / 2, size / 2);
  ctx.scale(mirrored ? -1 : 1, 1);
  for (const layer of layers) paintArt(ctx, `characters/${layer}`, 0, 0, size);
});

const fingerSprite = spriteCache((ctx, _name, size) => {
  dot(ctx, size / 2, size / 2, size / 2, `${CREAM}88`);
  dot(ctx, size / 2, size / 2, size / 5.5, RED);
});

const pickupArt = memo((/** @type {GuardEffect["kind"]} */ kind) => `guard/pickup-${kind}`);

/** @param {GuardEffect} effect */
const isBig = ({ kind }) => kind === "big";

export class Scene {
  /**
   * @param {Stage} stage
   * @param {Projection} projection
   * @param {GuardTable} table
   */
  constructor(stage, projection, table) {
    this.stage = stage;
    this.ctx = stage.ctx;
    this.projection = projection;
    this.effects = new Effects(stage.ctx, projection);
    /** @type {HTMLCanvasElement | undefined} The next frame paints it, since a screen may be resized twice before that. */
    this.cloth = undefined;
    this.table = table;
    /** @type {{ cloth: HTMLCanvasElement, tween: Tween } | null} The last table, while it fades. */
    this.leaving = null;
    /** @type {{ face: string, tween: Tween }} */
    this.mood = { face: MOODS.calm, tween: () => 1 };
    /** @type {Tween} An offer that is there when the screen opens has landed already. */
    this.landing = () => 1;
  }

  resized() {
    this.projection.fit(this.stage.canvas);
    this.cloth = undefined;
    this.leaving = null;
    this.effects.textSprites.clear();
  }

  /**
   * @param {GuardTable} table
   * @param {number} now
   */
  drawTable(table, now) {
    const { ctx, projection } = this;
    if (table !== this.table && wantTable(table)) {
      this.table = table;
      if (this.cloth) this.leaving = { cloth: this.cloth, tween: this.effects.timeline.tween(TABLE_MS) };
      this.cloth = undefined;
    }
    if (!wantTable(this.table)) return;
    this.cloth = this.cloth ?? paintCloth(this.stage, projection, this.table);
    const corner = -projection.pixels(SHAKE_MARGIN);
    ctx.drawImage(this.cloth, corner, corner);
    if (!this.leaving) return;
    const done = this.leaving.tween(now);
    ctx.globalAlpha = 1 - done;
    ctx.drawImage(this.leaving.cloth, corner, corner);
    ctx.globalAlpha = 1;
    if (done === 1) this.leaving = null;
  }

  /**
   * Makes the dumpling wince or cheer.
   * @param {"ouch" | "joy"} feeling
   */
  setMood(feeling) {
    this.mood = { face: MOODS[feeling], tween: this.effects.timeline.tween(feeling === "joy" ? 1200 : 480) };
  }

  landOffer() {
    this.landing = this.effects.timeline.tween(LANDING_MS);
  }

  /**
   * @param {Moment} moment
   * @param {Vector | null} finger
   * @param {number} now
   * @param {boolean} spinning
   */
  draw(moment, finger, now, spinning) {
    const { ctx, projection, effects } = this;
    const { view } = moment;
    effects.applyShake(now);
    const boss = bossFigure(this, moment);
    this.drawTable(view.table, now);
    effects.draw("splats", now);
    drawOnCloth(this, moment);
    effects.draw("blasts", now);
    if (boss) drawBossMarks(this, boss);
    this.drawPickups(view, moment.step);
    if (view.status === "playing") drawOffer(this, view, this.landing(now));
    this.drawDumpling(view, now);
    drawOnDumpling(this, view);
    drawWalkers(ctx, projection, moment, boss?.boss.id);
    if (boss) drawBoss(this, boss);
    this.drawFriend(moment);
    if (view.status === "playing") drawWarnings(ctx, projection, view);
    effects.draw("bursts", now);
    if (finger) this.drawFinger(finger);
    this.drawHero(moment, spinning && !reducesMotion() ? now : 0);
    effects.draw("emblems", now);
    effects.draw("words", now);
    if (boss) drawBossWord(this, boss);
    for (let nth = 0; nth < view.effects.length; nth++)
      this.drawTimed(view.effects[nth], this.effectX(nth), this.effectX(0));
    roundCorners(this.stage);
  }

  /**
   * @param {GuardView} view
   * @param {number} now
   */
  drawDumpling(view, now) {
    const { projection, mood } = this;
    const done = mood.tween(now);
    const face = faceOf(view, done < 1 ? mood.face : null);
    const swing = reducesMotion() ? 0 : Math.sin(done * 4 * Math.PI) * (1 - done);
    const x = projection.x(projection.centre);
    const y = projection.y(projection.centre);
    const image = pose(face, projection.pixels(DUMPLING_SIZE));
    if (face === MOODS.ouch) put(this.ctx, image, x + swing * projection.pixels(22), y);
    else put(this.ctx, image, x, y - Math.abs(swing) * projection.pixels(36));
  }

  /**
   * @param {Moment} moment
   * @param {number} spunMs
   */
  drawHero(moment, spunMs) {
    const { view, hero } = moment;
    const { ctx, projection } = this;
    const x = projection.x(hero);
    const y = projection.y(hero);
    const big = view.effects.some(isBig);
    const size = projection.pixels(HERO_SIZE * (big ? 1.2 : 1));
    if (big) {
      const radius = view.reach * 1.3 * projection.scale;
      dot(ctx, x, y, radius, BIG_SPIN);
      for (let side = 0; side < 2; side++) {
        const from = side * Math.PI + (spunMs / TURN_MS) * 2 * Math.PI;
        ctx.beginPath();
        ctx.arc(x, y, radius, from, from + 2);
        strokeEdged(ctx, projection.pixels(8), RED, CREAM);
      }
    }
    const image = heroSprite("hero", size, Math.floor((spunMs / TURN_MS) * SPIN.length) % SPIN.length);
    // The art is larger than the hero's body in the rules, so at an edge it is drawn a little further in.
    const shownX = clamp(x, size * HERO_REACH.across, ctx.canvas.width - size * HERO_REACH.across);
    const shownY = clamp(y, size * HERO_REACH.down, ctx.canvas.height - size * HERO_REACH.down);
    drawRoundHero(this, moment, x, y, (spunMs / TURN_MS) * 2 * Math.PI);
    put(ctx, image, shownX, shownY);
    drawOnHero(this, view, shownX, shownY);
  }

  /** @param {Vector} finger */
  drawFinger(finger) {
    const { ctx, projection } = this;
    put(ctx, fingerSprite("finger", projection.pixels(120)), projection.x(finger), projection.y(finger));
  }

  /** @param {Moment} moment */
  drawFriend({ view, before, blend, step }) {
    const { friend } = view;
    if (!friend) return;
    const { projection } = this;
    const size = projection.pixels(CHICK.size);
    const frame = CHICK.steps[Math.floor(Math.abs(step) / CHICK.pace) % 2];
    const image = friend.dizzy
      ? pose(CHICK.hit, size)
      : facing(frame, size, projection.angle(friend.heading), 0);
    const from = before.friend?.at ?? friend.at;
    const x = mix(projection.x(from), projection.x(friend.at), blend);
    const y = mix(projection.y(from), projection.y(friend.at), blend);
    if (view.wave?.rest && view.wave.intro === "friend")
      dashedRing(this.ctx, x, y, size / 2, projection.pixels(9), RED);
    put(this.ctx, image, x, y);
    drawOnFriend(this, view, x, y, size);
  }

  /**
   * @param {GuardView} view
   * @param {number} step
   */
  drawPickups({ pickups }, step) {
    const { ctx, projection } = this;
    for (const pickup of pickups) {
      const x = projection.x(pickup.at);
      const y = projection.y(pickup.at);
      const falling = 1 - easeOut(Math.min(1, (pickup.steps - pickup.left) / 15));
      const lift = reducesMotion() ? 0 : PICKUP_FALL * falling + 6 * Math.sin(step / 10);
      this.drawTimed(pickup, x, y - lift * projection.scale);
      put(
        ctx,
        this.effects.textSprite(this.effects.words.pickup(pickup.kind), 38, CREAM),
        x,
        y + projection.pixels(PICKUP_LABEL),
      );
    }
  }

  /**
   * How far from the left a pick-up that is at work is shown. They lie in a row, as far from the top as the first is.
   * @param {number} nth
   */
  effectX(nth) {
    return this.projection.pixels(70 + 115 * nth);
  }

  /**
   * A pick-up inside a ring that shows the time that it has left.
   * @param {GuardEffect} pickup
   * @param {number} x
   * @param {number} y
   */
  drawTimed({ kind, left, steps }, x, y) {
    const { ctx, projection } = this;
    const radius = projection.pixels(projection.field.pickupRadius);
    put(ctx, pose(pickupArt(kind), 2 * radius), x, y);
    gauge(ctx, x, y, radius * 1.1, left / steps, projection.pixels(8));
  }
}

/**
 * @param {GuardView} view
 * @param {string | null} passing The face of a wince or a cheer that is not over yet.
 */
function faceOf(view, passing) {
  if (view.victory === "fresh") return MOODS.joy;
  if (view.status !== "playing") return view.status === "won" ? MOODS.joy : MOODS.gone;
  return passing ?? (anyWithin(view, view.field.ring + TOO_NEAR) ? MOODS.worry : MOODS.calm);
}
