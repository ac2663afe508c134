// Short visual effects: splats, bursts, rings, pop-ups and the shake.

import { Timeline, clamp, easeOut } from "../../../canvas/motion.js";
import { CREAM, GOLD, INK, boldFont, dot, label, sparkle } from "../../../canvas/shapes.js";
import { spriteCache } from "../../../canvas/sprites.js";
import { reducesMotion } from "../../../core/settings.js";
import { h } from "../../../parts/dom.js";
import { t } from "../words.js";
import { memo } from "./memo.js";
import { pose, put, putRotated } from "./sprites.js";

/** @import { Tween } from "../../../canvas/motion.js" */
/** @import { BossMoveKind, GuardEffect } from "../../../types" */
/** @import { Projection, Vector } from "./projection.js" */
/** @typedef {{ x: number, y: number, wide: number, high: number }} Room A middle and a size, in pixels. */
/** @typedef {{ tween: Tween, draw(done: number): void, room?: Room }} Effect */
/** @typedef {{ ctx: CanvasRenderingContext2D, projection: Projection, effects: Effects }} Easel What a part of the scene draws with. */

/** How many of each kind are kept. Beyond that, the oldest is dropped. */
const MOST = { splats: 12, blasts: 3, bursts: 8, emblems: 3, words: 8 };
const MOST_TEXT_SPRITES = 100;
/** In units: how far words drift up. */
const DRIFT = 60;
/** The lines, counted down from their own, that words try when others are in their place. */
const LINES = [0, -1, 1, -2, 2];

const glint = spriteCache((ctx, colour, size) => sparkle(ctx, size / 2, size / 2, size / 2, colour));

/** @type {(one: Room, other?: Room) => boolean} */
const overlap = (one, other) =>
  other !== undefined &&
  Math.abs(one.x - other.x) < (one.wide + other.wide) / 2 &&
  Math.abs(one.y - other.y) < (one.high + other.high) / 2;

export class Effects {
  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {Projection} projection
   */
  constructor(ctx, projection) {
    this.ctx = ctx;
    this.projection = projection;
    this.timeline = new Timeline();
    /** @type {Record<keyof MOST, Effect[]>} */
    this.layers = { splats: [], blasts: [], bursts: [], emblems: [], words: [] };
    /** @type {{ units: number, tween: Tween }} */
    this.shaking = { units: 0, tween: () => 1 };
    /** @type {Map<string, { size: number, colour: string, image: HTMLCanvasElement }[]>} By their text. */
    this.textSprites = new Map();
    /** The words that stay on the field from frame to frame. The language cannot change under a run's screen. */
    this.words = {
      pickup: memo((/** @type {GuardEffect["kind"]} */ kind) => t(`guard.pickup.${kind}`)),
      move: memo((/** @type {BossMoveKind} */ kind) => t(`guard.move.${kind}`)),
      hitNow: t("guard.hitNow"),
    };
  }

  /**
   * @param {keyof MOST} layer
   * @param {number} ms
   * @param {Effect["draw"]} draw
   * @param {Room} [room]
   */
  add(layer, ms, draw, room) {
    if (this.layers[layer].push({ tween: this.timeline.tween(ms), draw, room }) > MOST[layer]) {
      this.layers[layer].shift();
    }
  }

  /**
   * @param {keyof MOST} layer
   * @param {number} now
   */
  draw(layer, now) {
    const effects = this.layers[layer];
    if (effects.length === 0) return;
    let kept = 0;
    for (const effect of effects) {
      const done = effect.tween(now);
      if (done === 1) continue;
      effects[kept++] = effect;
      effect.draw(done);
    }
    effects.length = kept;
    this.ctx.globalAlpha = 1;
  }

  /**
   * @param {Vector} at
   * @param {number} heading
   * @param {"flour" | "sauce"} stuff
   */
  splat(at, heading, stuff) {
    const { ctx, projection } = this;
    const name = stuff === "flour" ? "guard/splat-flour" : "guard/splat-sauce";
    this.add("splats", 3000, (done) => {
      const image = pose(name, projection.pixels(200), projection.angle(heading));
      const zoom = reducesMotion() ? 1 : easeOut(Math.min(1, 0.3 + done * 25));
      ctx.globalAlpha = Math.min(0.85, 1.7 * (1 - done));
      putRotated(ctx, image, projection.x(at), projection.y(at), 0, zoom);
    });
  }

  /**
   * A star, and glints that fly out from it.
   * @param {Vector} at
   * @param {number} reach
   */
  burst(at, reach) {
    if (reducesMotion()) return;
    const { ctx, projection } = this;
    const first = Math.random() * Math.PI;
    this.add("bursts", 200 + reach, (done) => {
      const x = projection.x(at);
      const y = projection.y(at);
      const far = easeOut(done) * reach * projection.scale;
      // It shrinks in a few stages, each of which is painted once.
      const left = Math.ceil((1 - done * done) * 5) / 5;
      for (let ray = 0; ray < 6; ray++) {
        const angle = first + (ray * Math.PI) / 3;
        const image = glint(ray % 2 ? GOLD : CREAM, projection.pixels(52 * left));
        put(ctx, image, x + Math.cos(angle) * far, y + Math.sin(angle) * far);
      }
      put(ctx, pose("rewards/star", projection.pixels(96 * left)), x, y);
    });
  }

  /**
   * A ring that spreads.
   * @param {Vector} at
   * @param {number} reach
   * @param {string} colour
   */
  ripple(at, reach, colour) {
    if (reducesMotion()) return;
    const { ctx, projection } = this;
    this.add("bursts", 350 + reach / 4, (done) => {
      ctx.beginPath();
      ctx.arc(projection.x(at), projection.y(at), easeOut(done) * reach * projection.scale, 0, 2 * Math.PI);
      ctx.strokeStyle = colour;
      ctx.lineWidth = (6 + reach / 30) * projection.scale * (1 - done);
      ctx.stroke();
    });
  }

  /**
   * The area that a treat has struck. It tells what happened, so with reduced motion it still fades.
   * @param {Vector} at
   * @param {number} reach
   * @param {string} colour
   */
  blast(at, reach, colour) {
    const { ctx, projection } = this;
    this.add("blasts", 420, (done) => {
      const grown = reducesMotion() ? 1 : easeOut(Math.min(1, done * 3));
      ctx.globalAlpha = 0.5 * (1 - done);
      dot(ctx, projection.x(at), projection.y(at), grown * reach * projection.scale, colour);
      ctx.globalAlpha = 1 - done;
      ctx.strokeStyle = colour;
      ctx.lineWidth = projection.pixels(12);
      ctx.stroke();
    });
  }

  /**
   * A picture that pops up beside a spot, to show whose work that was.
   * @param {Vector} at
   * @param {string} name
   */
  emblem(at, name) {
    const { ctx, projection } = this;
    this.add("emblems", 700, (done) => {
      const x = projection.x(at);
      const y = projection.y(at);
      const risen = (30 + (reducesMotion() ? 0 : 50 * easeOut(done))) * projection.scale;
      ctx.globalAlpha = Math.min(1, 4 * (1 - done));
      put(ctx, pose(name, projection.pixels(110)), x - projection.pixels(110), y - risen);
    });
  }

  /**
   * Words that pop up above a spot, and drift off. They take the nearest line that no others have.
   * @param {Vector} at
   * @param {string} text
   * @param {{ size?: number, colour?: string, above?: number, ms?: number }} [style] Lengths are in units.
   */
  pop(at, text, { size = 52, colour = CREAM, above = 110, ms = 700 } = {}) {
    const { ctx, projection } = this;
    const { scale } = projection;
    const image = this.textSprite(text, size, colour);
    const [wide, high] = [image.width, (size + DRIFT) * scale];
    const x = clamp(projection.x(at), wide / 2, ctx.canvas.width - wide / 2);
    const usual = projection.y(at) - (above + DRIFT / 2) * scale;
    const rooms = LINES.map((line) => {
      const y = clamp(usual + line * (high + 1), high / 2, ctx.canvas.height - high / 2);
      return { x, y, wide, high };
    });
    const { words } = this.layers;
    const room = rooms.find((each) => !words.some((other) => overlap(each, other.room))) ?? rooms[0];
    this.layers.words = words.filter((other) => !overlap(room, other.room));
    const draw = (/** @type {number} */ done) => {
      const risen = reducesMotion() ? 0 : DRIFT * (easeOut(done) - 0.5) * scale;
      ctx.globalAlpha = Math.min(1, 4 * (1 - done));
      this.write(text, x, room.y - risen, size, colour);
    };
    this.add("words", ms, draw, room);
  }

  /**
   * Words at a point of the canvas, or as near it as keeps them whole.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} units Their size.
   * @param {string} colour
   */
  write(text, x, y, units, colour) {
    const image = this.textSprite(text, units, colour);
    const halfWide = image.width / 2;
    const halfHigh = image.height / 2;
    const { width, height } = this.ctx.canvas;
    put(this.ctx, image, clamp(x, halfWide, width - halfWide), clamp(y, halfHigh, height - halfHigh));
  }

  /**
   * Edged text is slow to draw, so each is painted once.
   * @param {string} text
   * @param {number} units
   * @param {string} colour
   */
  textSprite(text, units, colour) {
    const size = this.projection.pixels(units);
    const kept = this.textSprites.get(text) ?? [];
    for (const each of kept) if (each.size === size && each.colour === colour) return each.image;

    if (this.textSprites.size >= MOST_TEXT_SPRITES) this.textSprites.clear();
    this.ctx.font = boldFont(size);
    const [width, height] = [this.ctx.measureText(text).width + size / 2, size * 1.6].map(Math.ceil);
    const image = h("canvas", { width, height });
    const ctx = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
    label(ctx, text, { x: width / 2, y: height / 2, size, colour, edge: INK });
    // A text has few looks at once, so any older ones are from another size of window.
    this.textSprites.set(text, [{ size, colour, image }, ...kept.slice(0, 2)]);
    return image;
  }

  /**
   * @param {number} units
   * @param {number} ms
   */
  shake(units, ms) {
    const stronger = units >= this.shaking.units * (1 - this.shaking.tween(performance.now()));
    if (stronger && !reducesMotion()) this.shaking = { units, tween: this.timeline.tween(ms) };
  }

  /**
   * Moves all that is drawn next by as far as the shake has thrown the field, in whole pixels.
   * @param {number} now
   */
  applyShake(now) {
    const far = this.shaking.units * (1 - this.shaking.tween(now)) * this.projection.scale;
    this.ctx.setTransform(
      1,
      0,
      0,
      1,
      Math.round(Math.sin(now / 9) * far),
      Math.round(Math.cos(now / 13) * far),
    );
  }
}
