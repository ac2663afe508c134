// Turns a finger, the mouse or the keys into the spot that the hero is sent to.

import { clamp } from "../../../canvas/motion.js";
import { WAYS } from "../../../core/key-names.js";
import { settings } from "../../../core/settings.js";
import { preventFlings } from "../../../core/touch-presses.js";
import { along, distance, towards } from "../draw/projection.js";
import { HERO_SIZE } from "../draw/scene.js";
import { putOnCircle } from "./prediction.js";

/** @import { Stage } from "../../../canvas/stage.js" */
/** @import { Projection, Vector } from "../draw/projection.js" */

/** In CSS pixels: the room between a finger's middle and the hero's feet. */
const FINGERTIP = 24;
/** Dragging from anywhere, the hero goes this much further than the finger, to spare the thumb. */
const GAIN = 1.25;
/** The keys move the target this many units in a millisecond, and never further than `KEY_REACH` from the hero. */
const KEY_SPEED = 0.95;
const KEY_REACH = 120;

export class Steering {
  /**
   * @param {HTMLElement} surface All of it takes a finger, so that the hero can reach the field's edge.
   * @param {Stage} stage
   * @param {Projection} projection
   * @param {() => Vector} hero
   */
  constructor(surface, stage, projection, hero) {
    this.stage = stage;
    this.projection = projection;
    this.hero = hero;
    /** @type {Vector | null} */
    this.target = null;
    /** @type {Vector | null} */
    this.finger = null;
    /** @type {number | null} The pointer that is steering, until it lifts. */
    this.pointerId = null;
    /** @type {Set<string>} */
    this.keys = new Set();
    this.keysMoved = 0;

    preventFlings(surface);
    surface.addEventListener("pointerdown", (event) => this.point(event));
    surface.addEventListener("pointermove", (event) => this.point(event));
    // `pointerleave` also fires when a touch lifts or is cancelled. A mouse that leaves still points the way.
    surface.addEventListener("pointerleave", (event) => {
      if (event.pointerId !== this.pointerId) return;
      if (event.pointerType === "mouse") this.point(event);
      else this.letGo();
    });
  }

  /** Whether the player has a finger or a key down. */
  get inUse() {
    return this.finger !== null || this.keys.size > 0;
  }

  /** @param {PointerEvent} event */
  point(event) {
    const mouse = event.pointerType === "mouse";
    const onControl = !mouse && event.target instanceof Element && event.target.closest("button, .result");
    const taken = this.finger !== null && event.pointerId !== this.pointerId;
    if (taken || onControl || this.keys.size > 0 || (!mouse && event.buttons === 0)) return;

    const { projection, stage } = this;
    const { x, y } = stage.pointOf(event);
    const at = projection.toField(x, y);
    if (mouse) {
      this.aim(at);
    } else if (!settings.dragAnywhere) {
      this.aim(projection.toField(x, y - FINGERTIP * stage.ratio - projection.pixels(HERO_SIZE / 2)));
    } else if (this.finger && this.target) {
      this.drag(this.target, along(at, this.finger, -1));
    } else {
      this.aim(this.hero());
    }
    this.pointerId = event.pointerId;
    this.finger = mouse ? null : at;
  }

  /**
   * A target may be dragged through the dumpling, which takes the hero round it. On the way out it skips what is
   * left of the inside, since the hero would stand still until the target came clear.
   * @param {Vector} target
   * @param {Vector} moved The finger's way.
   */
  drag(target, moved) {
    const { centre, field } = this.projection;
    const [x, y] = along(target, centre, -1);
    /** @type {Vector} */
    const from = [...target];
    const isLeaving = x * moved[0] + y * moved[1] > 0;
    if (isLeaving && distance(from, centre) < field.keepOut) putOnCircle(field, from, ...target);
    this.aim(along(from, moved, GAIN));
  }

  /** @param {Vector} spot */
  aim([x, y]) {
    const { width, height, heroRadius: edge } = this.projection.field;
    this.target = [clamp(x, edge, width - edge), clamp(y, edge, height - edge)];
  }

  letGo() {
    this.keys.clear();
    this.target = this.finger = this.pointerId = null;
  }

  /**
   * Says whether it used the key.
   * @param {KeyboardEvent} event
   */
  press({ code }) {
    if (!(code in WAYS)) return false;
    if (this.keys.size === 0) {
      this.letGo();
      this.keysMoved = performance.now();
    }
    this.keys.add(code);
    return true;
  }

  /** @param {KeyboardEvent} event */
  release({ code }) {
    if (this.keys.delete(code) && this.keys.size === 0) this.letGo();
  }

  /** @param {number} now */
  frame(now) {
    if (this.keys.size === 0) return;
    let right = 0;
    let down = 0;
    for (const code of this.keys) {
      right += WAYS[code][0];
      down += WAYS[code][1];
    }
    const length = Math.max(1, Math.hypot(right, down));
    const way = this.projection.way(right / length, down / length);
    const from = this.target ?? this.hero();
    const ahead = stepRound(this.projection, from, way, Math.max(0, now - this.keysMoved) * KEY_SPEED);
    this.aim(towards(this.hero(), ahead, KEY_REACH));
    this.keysMoved = now;
  }
}

/**
 * Goes `length` along `way`, or round the dumpling where that is in the way, since a target inside it would
 * leave the hero standing.
 * @param {Projection} projection
 * @param {Vector} from
 * @param {Vector} way
 * @param {number} length
 */
function stepRound({ centre, field }, from, way, length) {
  // A longer step, after a slow frame, could land beyond the dumpling.
  const ahead = along(from, way, Math.min(length, KEY_REACH));
  const x = from[0] - centre[0];
  const y = from[1] - centre[1];
  const leaving = way[0] * x + way[1] * y >= 0;
  if (leaving || distance(ahead, centre) >= field.keepOut) return ahead;
  const side = way[1] * x - way[0] * y < 0 ? -1 : 1;
  const angle = Math.atan2(y, x) + (side * Math.min(length, KEY_REACH)) / field.keepOut;
  return along(centre, [Math.cos(angle), Math.sin(angle)], field.keepOut);
}
