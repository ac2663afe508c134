// Draws a moment of a run, from the cloth up.

import { isCalm } from "../../app/settings.js";
import { easeOut } from "../../canvas/motion.js";
import { CREAM, GOLD, INK, RED, dot, strokeEdged } from "../../canvas/shapes.js";
import { drawArt, sprite } from "../../canvas/sprites.js";
import { t } from "../../words/index.js";
import { CHICK, facing, pose, put } from "./cast.js";
import { HEM, paintCloth, roundCorners } from "./cloth.js";
import { anyWithin, drawWalkers, drawWarnings } from "./crowd.js";
import { Effects } from "./effects.js";
import { along, between, towards } from "./lens.js";

/** @import { Tween } from "../../canvas/motion.js" */
/** @import { Stage } from "../../canvas/stage.js" */
/** @import { GuardEffect, GuardView } from "../../types" */
/** @import { Lens, Spot } from "./lens.js" */
/** @import { Moment } from "./ticker.js" */
/** @typedef {{ target: Spot | null, finger: Spot | null }} Hand Where the hero is sent, and from where. */

/** In units. */
export const HERO_SIZE = 220;
const WARD_SIZE = 340;
/** The hero leans this far towards the finger at once, while Rust is still being told. */
const LEAN = 22;
/** The dumpling frets when a walker is this near its ring. */
const TOO_NEAR = 170;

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
   * @param {Lens} lens
   */
  constructor(stage, lens) {
    this.stage = stage;
    this.ctx = stage.ctx;
    this.lens = lens;
    this.effects = new Effects(stage.ctx, lens);
    /** @type {HTMLCanvasElement | undefined} */
    this.cloth = undefined;
    /** @type {{ face: string, tween: Tween }} */
    this.mood = { face: "", tween: () => 1 };
    /** @type {Spot} */
    this.lean = [0, 0];
  }

  resized() {
    this.lens.fit(this.stage.canvas);
    this.cloth = paintCloth(this.stage, this.lens);
  }

  /**
   * Makes the dumpling wince or cheer.
   * @param {"ouch" | "joy"} feeling
   */
  feel(feeling) {
    this.mood = { face: `-${feeling}`, tween: this.effects.timeline.tween(feeling === "joy" ? 1200 : 480) };
  }

  /**
   * @param {Moment} moment
   * @param {Hand} hand
   * @param {number} now
   * @param {boolean} spinning
   */
  draw(moment, hand, now, spinning) {
    const { ctx, lens, effects, cloth } = this;
    const { view } = moment;
    const [right, down] = effects.jolt(now);
    ctx.setTransform(1, 0, 0, 1, right, down);
    if (cloth) ctx.drawImage(cloth, -lens.pixels(HEM), -lens.pixels(HEM));
    effects.draw("splats", now);
    this.drawPickups(view, moment.step);
    this.drawWard(view, now);
    drawWalkers(ctx, lens, moment);
    this.drawFriend(moment);
    if (view.status === "playing") drawWarnings(ctx, lens, view);
    effects.draw("bursts", now);
    if (hand.finger) this.drawFinger(hand.finger);
    this.drawHero(moment, hand.target, spinning && !isCalm() ? now : 0);
    effects.draw("words", now);
    view.effects.forEach((effect, nth) =>
      this.drawTimed(effect, lens.pixels(70 + 115 * nth), lens.pixels(70)),
    );
    roundCorners(this.stage);
  }

  /**
   * @param {GuardView} view
   * @param {number} now
   */
  drawWard(view, now) {
    const { lens, mood } = this;
    const done = mood.tween(now);
    const resting = anyWithin(view, view.field.ring + TOO_NEAR) ? "-worry" : "";
    const face = { lost: "-gone", won: "-joy", playing: done < 1 ? mood.face : resting }[view.status];
    const swing = isCalm() ? 0 : Math.sin(done * 4 * Math.PI) * (1 - done);
    const [x, y] = lens.toCanvas(lens.centre);
    const image = pose(`characters/steamer${face}`, lens.pixels(WARD_SIZE));
    if (face === "-ouch") put(this.ctx, image, x + swing * lens.pixels(22), y);
    else put(this.ctx, image, x, y - Math.abs(swing) * lens.pixels(36));
  }

  /**
   * @param {Moment} moment
   * @param {Spot | null} target
   * @param {number} spunMs
   */
  drawHero({ view, before, blend }, target, spunMs) {
    const { ctx, lens } = this;
    const at = between(before.hero, view.hero, Math.min(1, blend));
    this.lean = between(this.lean, along(towards(at, target ?? at, LEAN), at, -1), 0.6);
    const [x, y] = lens.toCanvas(along(at, this.lean, 1));
    const big = view.reach > view.field.heroRadius;
    if (big) {
      const radius = view.reach * 1.3 * lens.scale;
      dot(ctx, x, y, radius, `${GOLD}55`);
      for (const side of [0, Math.PI]) {
        const from = side + (spunMs / TURN_MS) * 2 * Math.PI;
        ctx.beginPath();
        ctx.arc(x, y, radius, from, from + 2);
        strokeEdged(ctx, lens.pixels(8), RED, CREAM);
      }
    }
    const [layers, mirrored] = SPIN[Math.floor((spunMs / TURN_MS) * SPIN.length) % SPIN.length];
    const image = sprite(
      `hero ${layers} ${mirrored}`,
      lens.pixels(HERO_SIZE * (big ? 1.2 : 1)),
      (paint, size) => {
        paint.translate(size / 2, size / 2);
        paint.scale(mirrored ? -1 : 1, 1);
        for (const layer of layers) drawArt(paint, `characters/${layer}`, 0, 0, size);
      },
    );
    put(ctx, image, x, y);
  }

  /** @param {Spot} finger */
  drawFinger(finger) {
    const image = sprite("finger", this.lens.pixels(120), (ctx, size) => {
      dot(ctx, size / 2, size / 2, size / 2, `${CREAM}88`);
      dot(ctx, size / 2, size / 2, size / 5.5, RED);
    });
    put(this.ctx, image, ...this.lens.toCanvas(finger));
  }

  /** @param {Moment} moment */
  drawFriend({ view: { friend }, before, blend, step }) {
    if (!friend) return;
    const { lens } = this;
    const size = lens.pixels(CHICK.size);
    const frame = CHICK.steps[Math.floor(Math.abs(step) / CHICK.pace) % 2];
    const image = friend.dizzy ? pose(CHICK.hit, size) : facing(frame, size, lens.angle(friend.heading), 0);
    put(this.ctx, image, ...lens.toCanvas(between(before.friend?.at ?? friend.at, friend.at, blend)));
  }

  /**
   * @param {GuardView} view
   * @param {number} step
   */
  drawPickups({ pickups }, step) {
    const { ctx, lens } = this;
    for (const pickup of pickups) {
      const [x, y] = lens.toCanvas(pickup.at);
      const falling = 1 - easeOut(Math.min(1, (pickup.steps - pickup.left) / 15));
      const lift = isCalm() ? 0 : 90 * falling + 6 * Math.sin(step / 10);
      this.drawTimed(pickup, x, y - lift * lens.scale);
      put(ctx, this.effects.lettering(t(`guard.pickup.${pickup.kind}`), 38, CREAM), x, y + lens.pixels(88));
    }
  }

  /**
   * A pick-up inside a ring that shows the time that it has left.
   * @param {GuardEffect} pickup
   * @param {number} x
   * @param {number} y
   */
  drawTimed({ kind, left, steps }, x, y) {
    const { ctx, lens } = this;
    const radius = lens.pixels(lens.field.pickupRadius);
    put(ctx, pose(`guard/pickup-${kind}`, 2 * radius), x, y);
    ctx.beginPath();
    ctx.arc(x, y, radius * 1.1, -Math.PI / 2, ((2 * left) / steps - 0.5) * Math.PI);
    strokeEdged(ctx, lens.pixels(8), GOLD, INK);
  }
}
