// One of the Shapes on its button in the level picker: a shadow until it is won, and then its picture.

import { h } from "../../parts/dom.js";

/** Pixels for a cell, and the cells across the canvas, which leave room for an outline round the largest shape. */
const [UNIT, SIDE] = [12, 10];
const OUTLINE = 4;

/**
 * @param {import("./pictures.js").Picture} picture
 * @param {boolean} isWon
 */
export function thumbnail({ cols, colours }, isWon) {
  const canvas = h("canvas", {
    class: "shape-thumbnail",
    width: UNIT * SIDE,
    height: UNIT * SIDE,
    "aria-hidden": "true",
  });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  /** @type {(spread: number, instead?: string) => void} */
  const paint = (spread, instead) =>
    colours.forEach((colour, cell) => {
      if (!colour) return;
      ctx.fillStyle = instead ?? colour;
      const side = UNIT + 2 * spread;
      ctx.fillRect((cell % cols) * UNIT - spread, Math.floor(cell / cols) * UNIT - spread, side, side);
    });
  function draw() {
    ctx.setTransform(1, 0, 0, 1, (UNIT * (SIDE - cols)) / 2, (UNIT * (SIDE - colours.length / cols)) / 2);
    if (isWon) paint(OUTLINE, "#24224e");
    paint(0, isWon ? undefined : "#8583d6");
  }
  draw();
  // The system may take a canvas's pixels away.
  canvas.addEventListener("contextrestored", draw);
  return canvas;
}
