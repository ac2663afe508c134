// The field's background: one of three tables, and its plate.

import { dot } from "../../canvas/shapes.js";
import { drawArt, sprite } from "../../canvas/sprites.js";
import { h } from "../../parts/dom.js";

/** @import { Stage } from "../../canvas/stage.js" */
/** @import { GuardTable } from "../../types" */
/** @import { Projection } from "./projection.js" */

/** In units: the side of a check, and how far the cloth reaches past the field, so that a shake shows no edge. */
const CHECK = 100;
export const SHAKE_MARGIN = 16;
/** The side of a table's art, which is square and has the field in its middle. */
const TABLE_SIDE = 1640;
/** In CSS pixels, as in screen.css. */
const CORNER = 22;

/**
 * @param {Stage} stage
 * @param {Projection} projection
 * @param {GuardTable} table
 */
export function paintCloth(stage, projection, table) {
  const [width, height] = [stage.canvas.width, stage.canvas.height].map(
    (side) => side + 2 * projection.pixels(SHAKE_MARGIN),
  );
  const cloth = h("canvas", { width, height });
  const ctx = /** @type {CanvasRenderingContext2D} */ (cloth.getContext("2d", { alpha: false }));
  const gingham = table === "teahouse";
  ctx.fillStyle = stage.colour(gingham ? "cloth" : table);
  ctx.fillRect(0, 0, width, height);

  ctx.translate(width / 2, height / 2);
  if (gingham) {
    ctx.fillStyle = stage.colour("stripe");
    const check = projection.pixels(CHECK);
    const stripes = Math.ceil(projection.field.height / CHECK / 4);
    for (let stripe = -stripes; stripe <= stripes; stripe++) {
      const from = (2 * stripe - 0.5) * check;
      ctx.fillRect(from, -height / 2, check, height);
      ctx.fillRect(-width / 2, from, width, check);
    }
  } else {
    // The art is translucent, so one drawing lies on the colour of either theme.
    ctx.rotate(projection.angle(0));
    drawArt(ctx, `guard/table-${table}`, 0, 0, projection.pixels(TABLE_SIDE));
    ctx.rotate(-projection.angle(0));
  }
  // The art has a margin for the plate's shadow.
  const plate = gingham ? "guard/plate" : `guard/plate-${table}`;
  drawArt(ctx, plate, 0, 0, projection.pixels(2.1 * projection.field.ring));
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
