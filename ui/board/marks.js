// Points at cells: those of a hint or of advice, or a lesson's next tap.

import { CREAM, GOLD, INK, RED, dot, strokeEdged } from "../canvas/shapes.js";
import { drawIcon } from "../canvas/sprites.js";
import { settings } from "../core/settings.js";

/** @import { Advice } from "../types" */
/** @import { Place } from "./facing.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Marks
 * @property {number[]} taps The cells to tap.
 * @property {"bulb" | "finger" | "touch"} pointer A hint's `bulb` and a lesson's `finger` come in a ring. A `touch`
 *   is a finger with none, and shows the taps of the advice.
 * @property {Advice | null} advice Where to look.
 */

/** @type {Marks} */
export const NO_MARKS = { taps: [], pointer: "finger", advice: null };

/** @typedef {{ alone: string, beside: string, edge: string }} RingColours `beside` is for a ring next to another. */

/** @type {RingColours} */
const GOLD_RINGS = { alone: GOLD, beside: GOLD, edge: INK };
/** @type {RingColours} */
const FINGER_RINGS = { ...GOLD_RINGS, alone: CREAM };

/** @type {(pulse: number) => number} A pulse goes from 0 to 1, during which a mark swells twice. */
export const beatOf = (pulse) => Math.sin(pulse * 2 * Math.PI) ** 2;

/** @type {(scene: Scene) => number} On a huge board a mark stays large enough to find. */
const sizeOf = ({ stage, unit }) => Math.max(28 * stage.ratio, Math.min(unit, 64 * stage.ratio));

/**
 * @param {Scene} scene
 * @param {Place[]} places
 * @param {number} pulse
 * @param {RingColours} [colours]
 */
export function drawRings(scene, places, pulse, { alone, beside, edge } = GOLD_RINGS) {
  const { unit } = scene;
  const beat = beatOf(pulse);
  for (const place of places) {
    const crowded = places.some(
      (other) => other !== place && Math.abs(other.x - place.x) <= 1 && Math.abs(other.y - place.y) <= 1,
    );
    const size = crowded ? Math.min(sizeOf(scene), unit * 1.5) : sizeOf(scene);
    // Beside another mark, a ring stays within its cell and beats inwards, where cream would not show.
    const scale = crowded ? 1.03 - ((0.14 + beat * 0.08) * size) / unit : 1 + (beat * 0.14 * size) / unit;
    const colour = crowded ? beside : alone;
    const draw = () => {
      scene.frame(place, scale);
      strokeEdged(scene.ctx, size * (settings.largePrint ? 0.115 : 0.075), colour, edge);
    };
    scene.part(scene.near([place], unit / 2 + size * 0.2), draw, `ring ${scale} ${colour}`);
  }
}

/** @type {(scene: Scene, cells: number[], pulse: number, colours?: RingColours) => void} */
export function ringCells(scene, cells, pulse, colours) {
  const places = cells.map((cell) => scene.placeOf(cell));
  drawRings(scene, places, pulse, colours);
}

/**
 * @param {Scene} scene
 * @param {number[]} cells
 * @param {number} pulse
 * @param {Marks["pointer"]} kind
 * @param {RingColours} [colours]
 */
export function drawTaps(scene, cells, pulse, kind, colours) {
  const { unit } = scene;
  const places = cells.map((cell) => scene.placeOf(cell));
  const size = cells.length > 2 ? Math.min(sizeOf(scene), unit * 2.4) : sizeOf(scene);
  if (kind !== "touch")
    drawRings(scene, places, pulse, colours ?? (kind === "bulb" ? GOLD_RINGS : FINGER_RINGS));
  /** @param {Place} place */
  function draw(place) {
    const [{ ctx }, { x, y }] = [scene, scene.middle(place)];
    if (kind === "bulb") {
      const out = Math.max(unit * 0.5 - size * 0.14, size * 0.3);
      dot(ctx, x + out, y - out, size * 0.23, INK);
      dot(ctx, x + out, y - out, size * 0.2, GOLD);
      drawIcon(ctx, "hint", x + out, y - out, size * 0.3);
    } else {
      const [left, top] = [x + unit * 0.21, y + unit * 0.21];
      dot(ctx, left, top, size * (0.21 + beatOf(pulse) * 0.06), "#FFFFFFB0");
      dot(ctx, left, top, size * 0.12, RED);
    }
  }
  for (const place of places)
    scene.part(scene.near([place], unit / 2 + size * 0.6), () => draw(place), `${kind} ${pulse}`);
}
