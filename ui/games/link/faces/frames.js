// The frames that tell two likenesses apart: each has a colour, and its number in one of its corners.

import { CREAM, INK, fillWith, label, rounded } from "../../../canvas/shapes.js";
import { t } from "../words.js";

/**
 * Each colour, and that of the number on it. Nine colours and four corners give every frame a pair of its own. None
 * is red, which marks the selected tile.
 */
const COLOURS = /** @type {const} */ ([
  ["blue", "#1F63E8", CREAM],
  ["yellow", "#FFE01F", INK],
  ["pink", "#FF7CC4", INK],
  ["white", "#FFFFFF", INK],
  ["green", "#3CC23A", INK],
  ["purple", "#7A22B0", CREAM],
  ["orange", "#FF8A14", INK],
  ["sky", "#72E4F7", INK],
  ["black", "#1E1A22", CREAM],
]);

/** @param {number} frame From 0. */
export const frameName = (frame) =>
  t("faces.name", { colour: t(`faces.colour.${COLOURS[frame % COLOURS.length][0]}`), n: frame + 1 });

/**
 * Draws a whole tile.
 * @type {(image: HTMLImageElement, frame: number) => import("../../../canvas/drawing.js").Drawing}
 */
export const framedFace = (image, frame) => (ctx, left, top, size) => {
  const [, colour, ink] = COLOURS[frame % COLOURS.length];
  /** @param {number} inset A share of the size. */
  const outline = (inset) =>
    rounded(
      ctx,
      size * inset,
      size * inset,
      size * (1 - 2 * inset),
      size * (1 - 2 * inset),
      size * (0.22 - inset),
    );
  ctx.save();
  ctx.translate(left, top);
  // An edge in the number's colour sets the frame off from any tray.
  outline(0.025);
  fillWith(ctx, ink);
  outline(0.045);
  fillWith(ctx, colour);
  outline(0.125);
  ctx.save();
  ctx.clip();
  ctx.imageSmoothingQuality = "high";
  ctx.drawImage(image, size * 0.12, size * 0.12, size * 0.76, size * 0.76);
  ctx.restore();

  const [x, y] = [frame % 2, (frame >> 1) % 2].map((far) => size * (far ? 0.795 : 0.205));
  rounded(ctx, x - size * 0.155, y - size * 0.155, size * 0.31, size * 0.31, size * 0.155);
  fillWith(ctx, colour);
  label(ctx, String(frame + 1), { x, y, size: size * (frame < 9 ? 0.26 : 0.21), colour: ink });
  ctx.restore();
};
