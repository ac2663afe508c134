// Draws the three treats on offer, each on a dish. hud/offer-cards.js has their words.

import { easeOut } from "../../../canvas/motion.js";
import { CREAM, INK, dot, label } from "../../../canvas/shapes.js";
import { spriteCache } from "../../../canvas/sprites.js";
import { reducesMotion } from "../../../core/settings.js";
import { paintArt } from "./art.js";
import { putRotated, treatArt } from "./sprites.js";

/** @import { GuardView, TreatKind } from "../../../types" */
/** @import { Easel } from "./effects.js" */

/** The side of a dish, in units. */
export const DISH = 184;

/**
 * @param {Easel} easel
 * @param {GuardView} view
 * @param {number} landed From 0, when the offer is made, to 1.
 */
export function drawOffer({ ctx, projection }, { treats: { offered, held } }, landed) {
  const zoom = reducesMotion() ? 1 : 0.3 + 0.7 * easeOut(landed);
  for (const { kind, at } of offered) {
    const image = dish(kind, projection.pixels(DISH), Number(held.includes(kind)));
    putRotated(ctx, image, projection.x(at), projection.y(at), 0, zoom);
  }
}

/** `second` is 1 for a treat that would be a second helping. */
const dish = spriteCache((ctx, /** @type {TreatKind} */ kind, size, second) => {
  paintArt(ctx, "guard/treat-dish", size / 2, size / 2, size);
  paintArt(ctx, treatArt(kind), size / 2, size / 2, size * 0.66);
  if (!second) return;
  const [x, y] = [size * 0.81, size * 0.19];
  dot(ctx, x, y, size * 0.18, INK);
  label(ctx, "×2", { x, y, size: size * 0.23, colour: CREAM });
});
