// Draws a moment of a run, one layer after another.

import { clamp, easeOut } from "../../canvas/motion.js";
import { CREAM, GOLD, RED, dot, strokeEdged } from "../../canvas/shapes.js";
import { drawArt, sprite } from "../../canvas/sprites.js";
import { reducesMotion } from "../../core/settings.js";
import { bossFigure, drawBoss, drawBossMarks, drawBossWord } from "./bosses.js";
import { SHAKE_MARGIN, paintCloth, roundCorners } from "./cloth.js";
import { Effects } from "./effects.js";
import { gauge } from "./gauges.js";
import { drawOffer } from "./offer.js";
import { along, between, towards } from "./projection.js";
import { CHICK, facing, pose, put } from "./sprites.js";
import { drawOnCloth, drawOnDumpling, drawOnFriend, drawOnHero, drawRoundHero } from "./treats.js";
import { anyWithin, drawWalkers, drawWarnings } from "./walkers.js";
import { t } from "./words.js";

/** @import { Tween } from "../../canvas/motion.js" */
/** @import { Stage } from "../../canvas/stage.js" */
/** @import { GuardEffect, GuardTable, GuardView } from "../../types" */
/** @import { Projection, Vector } from "./projection.js" */
/** @import { Moment } from "./ticker.js" */
/** @typedef {{ target: Vector | null, finger: Vector | null }} Input Where the hero is sent, and where the finger is. */

/** In units. */
export const HERO_SIZE = 220;
/** How far the shiba itself reaches from the middle of its art, as a share of that art's side. */
const HERO_REACH = { across: 0.4, down: 0.48 };
const DUMPLING_SIZE = 340;
/** The hero leans this far towards the finger at once, so that steering does not wait for Rust. */
const LEAN = 22;
/** The dumpling looks worried when a walker is this near its ring. */
const TOO_NEAR = 170;
/** A pick-up falls from this high, and its name is written this far below it. */
export const PICKUP_FALL = 90;
export const PICKUP_LABEL = 88;

/** How long one table takes to fade into the next. */
const TABLE_MS = 700;

const TURN_MS = 360;
/** @type {[layers: string[], mirrored: boolean][]} */
const SPIN = [
  [["shiba", "shiba-swoosh"], false],
  [["shiba-side"], false],
  [["shiba-back"], false],
  [["shiba-side"], true],
];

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
    /** @type {HTMLCanvasElement | undefined} */
    this.cloth = undefined;
    this.table = table;
    /** @type {{ cloth: HTMLCanvasElement, tween: Tween } | null} The last table, while it fades. */
    this.leaving = null;
    /** @type {{ face: string, tween: Tween }} */
    this.mood = { face: "", tween: () => 1 };
    /** @type {Vector} */
    this.lean = [0, 0];
  }

  resized() {
    this.projection.fit(this.stage.canvas);
    this.cloth = paintCloth(this.stage, this.projection, this.table);
    this.leaving = null;
  }

  /**
   * @param {GuardTable} table
   * @param {number} now
   */
  drawTable(table, now) {
    const { ctx, projection } = this;
    if (!this.cloth) return;
    if (table !== this.table) {
      this.table = table;
      this.leaving = { cloth: this.cloth, tween: this.effects.timeline.tween(TABLE_MS) };
      this.cloth = paintCloth(this.stage, projection, table);
    }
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
    this.mood = { face: `-${feeling}`, tween: this.effects.timeline.tween(feeling === "joy" ? 1200 : 480) };
  }

  /**
   * @param {Moment} moment
   * @param {Input} input
   * @param {number} now
   * @param {boolean} spinning
   */
  draw(moment, input, now, spinning) {
    const { ctx, projection, effects } = this;
    const { view } = moment;
    const [right, down] = effects.shakeOffset(now);
    ctx.setTransform(1, 0, 0, 1, right, down);
    const boss = bossFigure(this, moment);
    this.drawTable(view.table, now);
    effects.draw("splats", now);
    drawOnCloth(this, moment);
    effects.draw("blasts", now);
    if (boss) drawBossMarks(this, boss);
    this.drawPickups(view, moment.step);
    if (view.status === "playing") drawOffer(this, view, moment.step);
    this.drawDumpling(view, now);
    drawOnDumpling(this, view);
    drawWalkers(ctx, projection, moment, boss?.boss.id);
    if (boss) drawBoss(this, boss);
    this.drawFriend(moment);
    if (view.status === "playing") drawWarnings(ctx, projection, view);
    effects.draw("bursts", now);
    if (input.finger) this.drawFinger(input.finger);
    this.drawHero(moment, input.target, spinning && !reducesMotion() ? now : 0);
    effects.draw("emblems", now);
    effects.draw("words", now);
    if (boss) drawBossWord(this, boss);
    view.effects.forEach((effect, nth) => this.drawTimed(effect, ...this.effectSpot(nth)));
    roundCorners(this.stage);
  }

  /**
   * @param {GuardView} view
   * @param {number} now
   */
  drawDumpling(view, now) {
    const { projection, mood } = this;
    const done = mood.tween(now);
    const resting = anyWithin(view, view.field.ring + TOO_NEAR) ? "-worry" : "";
    const face = { lost: "-gone", won: "-joy", playing: done < 1 ? mood.face : resting }[view.status];
    const swing = reducesMotion() ? 0 : Math.sin(done * 4 * Math.PI) * (1 - done);
    const [x, y] = projection.toCanvas(projection.centre);
    const image = pose(`characters/steamer${face}`, projection.pixels(DUMPLING_SIZE));
    if (face === "-ouch") put(this.ctx, image, x + swing * projection.pixels(22), y);
    else put(this.ctx, image, x, y - Math.abs(swing) * projection.pixels(36));
  }

  /**
   * @param {Moment} moment
   * @param {Vector | null} target
   * @param {number} spunMs
   */
  drawHero(moment, target, spunMs) {
    const { view, before, blend } = moment;
    const { ctx, projection } = this;
    const at = between(before.hero, view.hero, Math.min(1, blend));
    this.lean = between(this.lean, along(towards(at, target ?? at, LEAN), at, -1), 0.6);
    const [x, y] = projection.toCanvas(along(at, this.lean, 1));
    const big = view.effects.some(({ kind }) => kind === "big");
    const size = projection.pixels(HERO_SIZE * (big ? 1.2 : 1));
    if (big) {
      const radius = view.reach * 1.3 * projection.scale;
      dot(ctx, x, y, radius, `${GOLD}55`);
      for (const side of [0, Math.PI]) {
        const from = side + (spunMs / TURN_MS) * 2 * Math.PI;
        ctx.beginPath();
        ctx.arc(x, y, radius, from, from + 2);
        strokeEdged(ctx, projection.pixels(8), RED, CREAM);
      }
    }
    const [layers, mirrored] = SPIN[Math.floor((spunMs / TURN_MS) * SPIN.length) % SPIN.length];
    const image = sprite(`hero ${layers} ${mirrored}`, size, (paint, size) => {
      paint.translate(size / 2, size / 2);
      paint.scale(mirrored ? -1 : 1, 1);
      for (const layer of layers) drawArt(paint, `characters/${layer}`, 0, 0, size);
    });
    // The art is larger than the hero's body in the rules, so at an edge it is drawn a little further in.
    const [across, down] = [size * HERO_REACH.across, size * HERO_REACH.down];
    const { width, height } = ctx.canvas;
    const [shownX, shownY] = [clamp(x, across, width - across), clamp(y, down, height - down)];
    drawRoundHero(this, moment, x, y, (spunMs / TURN_MS) * 2 * Math.PI);
    put(ctx, image, shownX, shownY);
    drawOnHero(this, view, shownX, shownY);
  }

  /** @param {Vector} finger */
  drawFinger(finger) {
    const image = sprite("finger", this.projection.pixels(120), (ctx, size) => {
      dot(ctx, size / 2, size / 2, size / 2, `${CREAM}88`);
      dot(ctx, size / 2, size / 2, size / 5.5, RED);
    });
    put(this.ctx, image, ...this.projection.toCanvas(finger));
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
    const [x, y] = projection.toCanvas(between(before.friend?.at ?? friend.at, friend.at, blend));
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
      const [x, y] = projection.toCanvas(pickup.at);
      const falling = 1 - easeOut(Math.min(1, (pickup.steps - pickup.left) / 15));
      const lift = reducesMotion() ? 0 : PICKUP_FALL * falling + 6 * Math.sin(step / 10);
      this.drawTimed(pickup, x, y - lift * projection.scale);
      put(
        ctx,
        this.effects.textSprite(t(`guard.pickup.${pickup.kind}`), 38, CREAM),
        x,
        y + projection.pixels(PICKUP_LABEL),
      );
    }
  }

  /**
   * Where a pick-up that is at work is shown.
   * @param {number} nth
   * @returns {[x: number, y: number]}
   */
  effectSpot(nth) {
    return [this.projection.pixels(70 + 115 * nth), this.projection.pixels(70)];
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
    put(ctx, pose(`guard/pickup-${kind}`, 2 * radius), x, y);
    gauge(ctx, x, y, radius * 1.1, left / steps, projection.pixels(8));
  }
}
