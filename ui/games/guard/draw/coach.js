// Shows a new player the one move there is: a finger leads the shiba into a mouse. It is only drawn,
// and the run does not change.

import { clamp, easeOut } from "../../../canvas/motion.js";
import { recall, remember } from "../../../core/remembered.js";
import { along, between, distance } from "./projection.js";
import { stillMoment } from "./scene.js";

/** @import { GuardView } from "../../../types" */
/** @import { Moment } from "../round/ticker.js" */
/** @import { Vector } from "./projection.js" */
/** @import { Scene } from "./scene.js" */

/** The length of one demonstration. There are two, one on each side. */
const SHOWING_MS = 2200;
export const COACH_MS = 2 * SHOWING_MS;
/** How far into a demonstration the shiba hits the mouse. */
const MEETING = 0.55;
/** A player who has moved the hero this many units knows how. */
const STEERED = 150;

/**
 * Learns whether the player has ever steered. A score cannot tell, since standing still earns one too.
 * @param {GuardView} first
 */
export function steeringWatch(first) {
  let steered = recall("guard.steered") === true;
  return {
    hasSteered: () => steered,
    /** @param {GuardView} view */
    see({ hero }) {
      if (steered || distance(hero, first.hero) < STEERED) return;
      steered = true;
      remember("guard.steered", true);
    },
  };
}

/**
 * @param {Scene} scene
 * @param {GuardView} first
 * @returns {(now: number) => [moment: Moment, finger: Vector]}
 */
export function coach(scene, first) {
  const { projection, effects } = scene;
  const began = performance.now();
  let struck = -1;
  return (now) => {
    const showing = Math.floor((now - began) / SHOWING_MS);
    const done = (now - began) / SHOWING_MS - showing;
    const side = showing % 2 ? -1 : 1;
    /** @type {Vector} */
    const outward = [0.6 * side, 0.8];
    const heading = (Math.atan2(outward[1], outward[0]) * 180) / Math.PI;
    const meeting = along(projection.centre, outward, 500);

    const hit = done >= MEETING;
    if (hit && struck < showing) {
      struck = showing;
      effects.splat(meeting, heading, "flour");
      effects.burst(meeting, 100);
    }
    const mouse = along(meeting, outward, Math.abs(done - MEETING) * (hit ? 2200 : 600));
    const state = first.field.states.indexOf(hit ? "flying" : "walking");
    const out = hit ? 1 - easeOut((done - MEETING) / (1 - MEETING)) : clamp(done / MEETING, 0, 1) ** 3;
    const hero = between(first.hero, along(meeting, outward, -70), out);

    const walkers = [...mouse, state, 0, 0, 1, hit ? heading : heading + 180];
    const view = { ...first, hero, walkers, warnings: [], treats: { ...first.treats, offered: [] } };
    const step = ((now - began) / 1000) * first.field.stepsPerSecond;
    return [stillMoment(view, step), along(hero, projection.way(0, 1), 175)];
  };
}
