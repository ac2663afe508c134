// The line of a link, as it draws itself.

import { CREAM, RED, strokeEdged } from "../../canvas/shapes.js";
import { settings } from "../../core/settings.js";

/** @import { Place } from "../../board/facing.js" */
/** @import { Scene } from "../../board/scene.js" */

/**
 * A line may run through the ring of cells around the board. The tray's rim is narrower than a cell, so
 * that part of the line is drawn along the middle of the rim.
 * @param {[number, number][]} path
 * @param {{ cols: number, rows: number }} size
 * @param {number} margin
 */
export function alongRim(path, { cols, rows }, margin) {
  const out = 0.5 + margin / 2;
  /** @type {(at: number, count: number) => number} */
  const squeeze = (at, count) => (at < 0 ? -out : at >= count ? count - 1 + out : at);
  return path.map(([x, y]) => ({ x: squeeze(x, cols), y: squeeze(y, rows) }));
}

/**
 * Begins the path of a line, and gives its length.
 * @param {Scene} scene
 * @param {Place[]} places
 */
export function traceLine(scene, places) {
  const { ctx, unit } = scene;
  const points = places.map((place) => scene.middle(place));
  const length = points
    .slice(1)
    .reduce((sum, to, at) => sum + Math.hypot(to.x - points[at].x, to.y - points[at].y), 0);
  ctx.beginPath();
  ctx.moveTo(points[0].x, points[0].y);
  for (let at = 1; at < points.length; at++) {
    const [corner, next] = [points[at], points[at + 1] ?? points[at]];
    ctx.arcTo(corner.x, corner.y, next.x, next.y, unit * 0.2);
  }
  return length;
}

/**
 * @param {Scene} scene
 * @param {Place[]} places
 * @param {number} drawn How much of it, from 0 to 1.
 */
export function drawLine(scene, places, drawn) {
  const { ctx, unit } = scene;
  const length = traceLine(scene, places);
  ctx.setLineDash([length * drawn, length]);
  strokeEdged(ctx, Math.max(unit * (settings.largePrint ? 0.17 : 0.1), 2 * scene.stage.ratio), RED, CREAM);
  ctx.setLineDash([]);
}
