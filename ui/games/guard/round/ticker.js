// Sends Rust the time that passes, one tick at a time, and finds the moment to draw from the views so far.

import { api } from "../../../api.js";
import { distance } from "../draw/projection.js";
import { walk } from "./prediction.js";

/** @import { GuardFrame, GuardView, View } from "../../../types" */
/** @import { Vector } from "../draw/projection.js" */

/**
 * @typedef {object} Moment
 * @property {GuardView} view
 * @property {Pick<GuardView, "step" | "hero" | "walkers" | "friend" | "treats">} before What moves, as it was in the
 *   last view of an earlier step.
 * @property {number} blend From 0 at `before` to 1 at `view`, and beyond while an answer is late.
 * @property {number} step With its fraction.
 * @property {Vector} hero Where the time that Rust has yet to answer for will have taken the hero.
 */

/** When the hero is drawn off its true way, it goes this much faster than it can until it is back on it. */
const CATCH_UP = 1.5;
/** In units: from further off than this, it is put there at once. */
const LOST = 400;
/** Hit-stops (short freezes on a hit) are at least this far apart, or a crowd would make the game stutter. */
const STOPS_APART_MS = 220;
/** A hit whose answer is this many steps late gets no hit-stop, which would by then be felt as a stall. */
const LATE_STEPS = 2;

export class Ticker {
  /**
   * @param {GuardView} first
   * @param {object} owner
   * @param {(view: GuardView & View) => void} owner.answered
   * @param {() => void} owner.failed
   */
  constructor(first, owner) {
    this.owner = owner;
    /** Each answer is laid over this one object. */
    this.view = { ...first };
    /** @type {Moment} Every frame fills in this one moment, so as to make no garbage. */
    this.shown = { view: this.view, before: { ...first }, blend: 1, step: first.step, hero: [...first.hero] };
    /** @type {Vector} */
    this.predicted = [0, 0];
    /** The milliseconds that no view includes yet: those sent, and those still to send. */
    this.sent = 0;
    this.unsent = 0;
    /** @type {Vector | null} */
    this.sentTarget = null;
    /** @type {Vector | null} The last one since then, so that a finger that has lifted has still led the hero. */
    this.unsentTarget = null;
    /** Time is counted from here on. It is in the future during a hit-stop, and Infinity in a pause. */
    this.countFrom = Infinity;
    this.nextStop = 0;
  }

  get running() {
    return this.countFrom < Infinity;
  }

  run() {
    this.countFrom = performance.now();
  }

  halt() {
    this.countFrom = Infinity;
    this.unsent = 0;
    this.unsentTarget = null;
  }

  /** @param {number} ms */
  hitStop(ms) {
    const now = performance.now();
    if (!this.running || now < this.nextStop || this.stepsIn(this.unsent) >= LATE_STEPS) return;
    this.countFrom = now + ms;
    this.nextStop = now + STOPS_APART_MS;
  }

  /** @param {number} ms */
  stepsIn(ms) {
    return (ms * this.view.field.stepsPerSecond) / 1000;
  }

  /** How far the clock is past the newest view's step, in steps. */
  stepsDue() {
    return this.view.carry + this.stepsIn(this.sent + this.unsent);
  }

  /**
   * Counts the time since the last frame, and gives the moment to draw.
   * @param {number} now
   * @param {Vector | null} target
   */
  frame(now, target) {
    const { shown } = this;
    const { view, before } = shown;
    // The walkers are drawn a frame and a step behind the clock, so that with prompt answers nothing is guessed.
    shown.step = view.step + (this.running ? this.stepsDue() - 1 : 0);
    shown.blend = (shown.step - before.step) / (view.step - before.step || 1);
    if (!this.running) Object.assign(shown.hero, view.hero);
    if (now <= this.countFrom) return shown;

    const ms = Math.min(view.field.longestTickMs, now - this.countFrom);
    this.unsent = Math.min(view.field.longestTickMs, this.unsent + ms);
    this.unsentTarget = target ?? this.unsentTarget;
    this.countFrom = now;
    this.moveHero(this.stepsIn(ms));
    // A fast display has more frames than there are steps, and a tick that runs none is all cost.
    if (this.sent === 0 && this.stepsDue() >= 1) this.send();
    return shown;
  }

  /**
   * A tick has one target for all its steps, so a turn changes the prediction for steps that are already drawn.
   * The hero that is shown therefore walks after the prediction, and does not jump with it.
   * @param {number} steps
   */
  moveHero(steps) {
    const { view, predicted } = this;
    const { hero } = this.shown;
    const inFlight = Math.floor(view.carry + this.stepsIn(this.sent));
    Object.assign(predicted, view.hero);
    walk(view.field, predicted, this.sentTarget, inFlight);
    walk(view.field, predicted, this.unsentTarget, this.stepsDue() - inFlight);
    if (distance(hero, predicted) > LOST) Object.assign(hero, predicted);
    else walk(view.field, hero, predicted, steps * CATCH_UP);
  }

  async send() {
    this.sent = this.unsent;
    this.unsent = 0;
    this.sentTarget = this.unsentTarget;
    this.unsentTarget = null;
    try {
      this.take(await api.guardTick(this.sent, this.sentTarget));
      this.owner.answered(/** @type {GuardView & View} */ (this.view));
    } catch (error) {
      this.owner.failed();
      throw error;
    } finally {
      this.sent = 0;
    }
  }

  /** @param {GuardFrame} answer */
  take(answer) {
    const { view, before } = this.shown;
    if (answer.step !== view.step) {
      before.step = view.step;
      before.hero = view.hero;
      before.walkers = view.walkers;
      before.friend = view.friend;
      before.treats = view.treats;
    }
    // The list is too long to send with each addition. The whole of it comes again when the run is over.
    for (const event of answer.events) {
      if (event.type === "missionDone") view.missionsDone = view.missionsDone.concat(event.mission);
    }
    Object.assign(view, answer);
  }
}
