// Repaints only what has changed on a canvas. A frame is a list of parts, which is compared with the last one.

/** @typedef {{ x: number, y: number, width: number, height: number }} Box In pixels. */

/**
 * Something drawn within a box. Two parts with the same box and `look` give the same pixels.
 * @typedef {Box & { look: string, draw(): void }} Part
 */

/** With more changes than this, one box around them all is quicker than finding which of them touch. */
const MOST_BOXES = 96;

export class Repainter {
  /** @param {CanvasRenderingContext2D} ctx */
  constructor(ctx) {
    this.ctx = ctx;
    /** @type {Part[] | null} What the canvas shows, if that is known. */
    this.shown = null;
  }

  /** Something else has drawn on the canvas, or blanked it. */
  forget() {
    this.shown = null;
  }

  /** @param {Part[]} parts From the bottom up. */
  show(parts) {
    const { ctx, shown } = this;
    const whole = { x: 0, y: 0, width: ctx.canvas.width, height: ctx.canvas.height };
    this.shown = parts;
    for (const box of shown ? merged(changes(shown, parts).map(onWholePixels)) : [whole]) {
      ctx.save();
      ctx.beginPath();
      ctx.rect(box.x, box.y, box.width, box.height);
      ctx.clip();
      ctx.clearRect(box.x, box.y, box.width, box.height);
      for (const part of parts) if (overlap(part, box)) part.draw();
      ctx.restore();
    }
  }
}

/** @type {(a: Part, b: Part | undefined) => boolean} */
const isSame = (a, b) =>
  a.look === b?.look && a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** @param {Part} part */
const keyOf = ({ look, x, y, width, height }) => `${look} ${x} ${y} ${width} ${height}`;

/**
 * The parts that are in only one of two lists. Most keep their place, which is quick to see.
 * @type {(before: Part[], after: Part[]) => Part[]}
 */
function changes(before, after) {
  const gone = before.filter((part, at) => !isSame(part, after[at]));
  const come = after.filter((part, at) => !isSame(part, before[at]));
  if (before.length === after.length) return [...gone, ...come];
  /** @type {(parts: Part[], others: Part[]) => Part[]} */
  const notIn = (parts, others) => {
    const keys = new Set(others.map(keyOf));
    return parts.filter((part) => !keys.has(keyOf(part)));
  };
  return [...notIn(gone, come), ...notIn(come, gone)];
}

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @type {(a: Box, b: Box) => Box} */
export function around(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** @type {(box: Box) => Box} A clip between pixels would leave a seam. */
function onWholePixels(box) {
  const [x, y] = [Math.floor(box.x), Math.floor(box.y)];
  return { x, y, width: Math.ceil(box.x + box.width) - x, height: Math.ceil(box.y + box.height) - y };
}

/**
 * Boxes that cover the given ones and do not overlap, so that no pixel is painted twice.
 * @param {Box[]} boxes
 */
function merged(boxes) {
  if (boxes.length > MOST_BOXES) return [boxes.reduce(around)];
  /** @type {Box[]} */
  const apart = [];
  for (let box of boxes) {
    for (let at; (at = apart.findIndex((other) => overlap(other, box))) >= 0;)
      box = around(box, apart.splice(at, 1)[0]);
    apart.push(box);
  }
  return apart;
}
