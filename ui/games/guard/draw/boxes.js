// The room that each thing on the field takes, so that a banner can keep clear of it.

import { DISH } from "./offer.js";
import { PICKUP_FALL, PICKUP_LABEL } from "./scene.js";
import { CHICK } from "./sprites.js";

/** @import { GuardView } from "../../../types" */
/** @import { Scene } from "./scene.js" */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box In CSS pixels from the canvas's corner. */

/** In units: how far above the dumpling's middle the cheer for a wave reaches. */
const CHEER_ABOVE = 310;

/**
 * @param {Scene} scene
 * @param {GuardView} view
 */
export function boxesOf(scene, { pickups, effects, treats, warnings, hero, friend, wave, field }) {
  const { projection, stage } = scene;
  /** @type {(middle: number[], wide: number, above?: number, below?: number) => Box} Lengths are in units. */
  const box = ([x, y], wide, above = wide, below = wide) => ({
    left: (x - wide * projection.scale) / stage.ratio,
    right: (x + wide * projection.scale) / stage.ratio,
    top: (y - above * projection.scale) / stage.ratio,
    bottom: (y + below * projection.scale) / stage.ratio,
  });
  const radius = field.pickupRadius * 1.25;
  return {
    pickups: [
      ...pickups.map(({ at }) =>
        box(projection.toCanvas(at), 2 * radius, radius + PICKUP_FALL, PICKUP_LABEL + 30),
      ),
      ...effects.map((_, nth) => box([scene.effectX(nth), scene.effectX(0)], radius)),
    ],
    treats: treats.offered.map(({ at }) => box(projection.toCanvas(at), DISH * 0.6)),
    warnings: warnings.map(({ at }) => box(projection.toCanvas(at), field.heroRadius)),
    ward: box(projection.toCanvas(projection.centre), field.ring, CHEER_ABOVE),
    friend: friend && wave?.intro === "friend" ? [box(projection.toCanvas(friend.at), CHICK.size / 2)] : [],
    hero: box(projection.toCanvas(hero), 1.5 * field.heroRadius),
  };
}
