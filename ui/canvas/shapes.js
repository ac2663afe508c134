// Small shapes that the games share.

export const INK = "#3B2420";
export const CREAM = "#FFFDF6";
export const RED = "#E8322A";
export const GOLD = "#FFC93C";

/** @type {Record<string, string>} The page's fonts in each language that it has shown. */
const families = {};

/** @param {number} px */
export function boldFont(px) {
  const { lang } = document.documentElement;
  families[lang] = families[lang] ?? getComputedStyle(document.body).fontFamily;
  return `700 ${Math.round(px)}px ${families[lang]}`;
}

/**
 * Begins a path with a rounded rectangle. iOS 15 has no `roundRect`.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 */
export function rounded(ctx, x, y, width, height, radius) {
  const r = Math.max(0, Math.min(radius, width / 2, height / 2));
  ctx.beginPath();
  ctx.moveTo(x + r, y);
  ctx.arcTo(x + width, y, x + width, y + height, r);
  ctx.arcTo(x + width, y + height, x, y + height, r);
  ctx.arcTo(x, y + height, x, y, r);
  ctx.arcTo(x, y, x + width, y, r);
  ctx.closePath();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} colour
 */
export function fillWith(ctx, colour) {
  ctx.fillStyle = colour;
  ctx.fill();
}

/**
 * Strokes the path in `colour`, on a wider `edge` that sets it off from any background.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} width
 * @param {string} colour
 * @param {string} edge
 */
export function strokeEdged(ctx, width, colour, edge) {
  // Guard calls this in every frame, where the objects of `Object.assign` would be garbage.
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.lineWidth = width * 1.8;
  ctx.strokeStyle = edge;
  ctx.stroke();
  ctx.lineWidth = width;
  ctx.strokeStyle = colour;
  ctx.stroke();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} colour
 */
export function dot(ctx, x, y, radius, colour) {
  ctx.beginPath();
  ctx.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  fillWith(ctx, colour);
}

/**
 * A four-pointed glint.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} colour
 */
export function sparkle(ctx, x, y, radius, colour) {
  ctx.beginPath();
  ctx.moveTo(x, y - radius);
  for (const [dx, dy] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ])
    ctx.quadraticCurveTo(x, y, x + dx * radius, y + dy * radius);
  fillWith(ctx, colour);
}

/**
 * Centred bold text with an edge, such as the points of a move.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} text
 * @param {{ x: number, y: number, size: number, colour: string, edge?: string }} style
 */
export function label(ctx, text, { x, y, size, colour, edge }) {
  Object.assign(ctx, {
    font: boldFont(size),
    textAlign: "center",
    textBaseline: "alphabetic",
    fillStyle: colour,
  });
  // Digits are centred by their height, which `middle` does not do in every font.
  const baseline = y + size * 0.36;
  if (edge) {
    Object.assign(ctx, { lineJoin: "round", lineWidth: size / 5, strokeStyle: edge });
    ctx.strokeText(text, x, baseline);
  }
  ctx.fillText(text, x, baseline);
}

/**
 * Paints a blank tile, a face on a solid lip, into a square sprite.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} size
 * @param {string} face
 * @param {string} lip
 */
export function paintTile(ctx, size, face, lip) {
  const gap = size * 0.035;
  const side = size - 2 * gap;
  rounded(ctx, gap, gap, side, side, size * 0.19);
  fillWith(ctx, lip);
  rounded(ctx, gap, gap, side, side - size * 0.075, size * 0.19);
  fillWith(ctx, face);
}
