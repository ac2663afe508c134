// Quarter turns of a photo, clockwise. Its pixels are turned only as they are drawn, since a copy may not fit in memory.

/** @import { Box } from "../board/repainter.js" */
/** @typedef {{ width: number, height: number }} Size */

/**
 * A photo's size and a box within it, once the photo is turned.
 * @param {Size} photo
 * @param {Box} box
 * @param {number} turns
 * @returns {[Size, Box]}
 */
export function turned(photo, box, turns) {
  if (turns % 4 === 0) return [photo, box];
  return turned(
    { width: photo.height, height: photo.width },
    { x: photo.height - box.y - box.height, y: box.x, width: box.height, height: box.width },
    turns - 1,
  );
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {CanvasImageSource} picture
 * @param {Box} box Where it lies once it is turned.
 * @param {number} turns
 */
export function drawTurned(ctx, picture, box, turns) {
  const [width, height] = turns % 2 ? [box.height, box.width] : [box.width, box.height];
  ctx.save();
  ctx.translate(box.x + box.width / 2, box.y + box.height / 2);
  ctx.rotate((turns * Math.PI) / 2);
  ctx.drawImage(picture, -width / 2, -height / 2, width, height);
  ctx.restore();
}
