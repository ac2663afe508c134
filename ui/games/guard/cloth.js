// The field's background: the gingham cloth and the plate.

import { dot } from "../../canvas/shapes.js";
import { drawArt, sprite } from "../../canvas/sprites.js";
import { h } from "../../parts/dom.js";

/** @import { Stage } from "../../canvas/stage.js" */
/** @import { Projection } from "./projection.js" */

/** In units: the side of a check, and how far the cloth reaches past the field, so that a shake shows no edge. */
const CHECK = 100;
export const SHAKE_MARGIN = 16;
/** In CSS pixels, as in screen.css. */
const CORNER = 22;

/**
 * @param {Stage} stage
 * @param {Projection} projection
 */
export function paintCloth(stage, projection) {
  const [width, height] = [stage.canvas.width, stage.canvas.height].map(
    (side) => side + 2 * projection.pixels(SHAKE_MARGIN),
  );
  const cloth = h("canvas", { width, height });
  const ctx = /** @type {CanvasRenderingContext2D} */ (cloth.getContext("2d", { alpha: false }));
  ctx.fillStyle = stage.colour("cloth");
  ctx.fillRect(0, 0, width, height);

  ctx.translate(width / 2, height / 2);
  ctx.fillStyle = stage.colour("stripe");
  const check = projection.pixels(CHECK);
  const stripes = Math.ceil(projection.field.height / CHECK / 4);
  for (let stripe = -stripes; stripe <= stripes; stripe++) {
    const from = (2 * stripe - 0.5) * check;
    ctx.fillRect(from, -height / 2, check, height);
    ctx.fillRect(-width / 2, from, width, check);
  }
  // The art has a margin for the plate's shadow.
  drawArt(ctx, "guard/plate", 0, 0, projection.pixels(2.1 * projection.field.ring));
  return cloth;
}

/**
 * Cuts the corners off what has been drawn. A rounded clip in CSS triples the cost of a frame with no GPU.
 * @param {Stage} stage
 */
export function roundCorners({ ctx, canvas, ratio }) {
  const size = Math.round(CORNER * ratio);
  ctx.resetTransform();
  ctx.globalCompositeOperation = "destination-out";
  for (const right of [0, 1]) {
    for (const bottom of [0, 1]) {
      const offcut = sprite(`corner ${right} ${bottom}`, size, (paint) => {
        paint.fillRect(0, 0, size, size);
        paint.globalCompositeOperation = "destination-out";
        dot(paint, (1 - right) * size, (1 - bottom) * size, size, "black");
      });
      ctx.drawImage(offcut, right * (canvas.width - size), bottom * (canvas.height - size));
    }
  }
  ctx.globalCompositeOperation = "source-over";
}
