// The marks that pick-ups, treats and bosses share: a ring that fills or drains, and the outline of an area.

import { GOLD, INK, strokeEdged } from "../../canvas/shapes.js";

const TOP = -Math.PI / 2;

/**
 * A share of a ring, clockwise from the top.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {number} share
 * @param {number} width
 */
export function gauge(ctx, x, y, radius, share, width, colour = GOLD, edge = INK) {
  if (share <= 0) return;
  ctx.beginPath();
  ctx.arc(x, y, radius, TOP, TOP + 2 * Math.PI * share);
  strokeEdged(ctx, width, colour, edge);
}

/**
 * A ring of dashes.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {number} width
 * @param {string} colour
 */
export function dashedRing(ctx, x, y, radius, width, colour) {
  const dashes = Math.max(8, Math.round(radius / width / 1.2));
  ctx.beginPath();
  for (let dash = 0; dash < dashes; dash++) {
    const from = (2 * Math.PI * dash) / dashes;
    ctx.moveTo(x + Math.cos(from) * radius, y + Math.sin(from) * radius);
    ctx.arc(x, y, radius, from, from + Math.PI / dashes);
  }
  ctx.lineCap = "round";
  ctx.lineWidth = width;
  ctx.strokeStyle = colour;
  ctx.stroke();
}
