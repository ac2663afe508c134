// A picture in place of a board's plain tray. It is painted only when its size or the theme changes, and copied
// from there. As a CSS background it would be drawn from its SVG in every frame where the webview does not
// composite, and as a second canvas on the page Chromium would copy all of it in every frame.

import { keptCanvas, losses } from "../canvas/lost-pixels.js";
import { rounded } from "../canvas/shapes.js";

/** @import { Stage } from "../canvas/stage.js" */
/** @import { Scene, Tray } from "./scene.js" */

export class Backdrop {
  /** @param {HTMLImageElement} image A square, which is cropped about its middle to the tray's shape. */
  constructor(image) {
    this.image = image;
    this.canvas = keptCanvas();
    /** All that the painted picture depends on. */
    this.painted = "";
  }

  /**
   * @param {Scene} scene
   * @param {Tray | null} tray Null for a zoomed board, which slides over a picture that fills the canvas.
   */
  draw(scene, tray) {
    this.paint(scene.stage, tray);
    const box = { x: 0, y: 0, width: scene.width, height: scene.height };
    scene.part(box, () => scene.ctx.drawImage(this.canvas, 0, 0), this.painted);
  }

  /**
   * @param {Stage} stage
   * @param {Tray | null} tray
   */
  paint(stage, tray) {
    const { width, height } = stage.canvas;
    const box = tray ?? { x: 0, y: 0, width, height, radius: 0 };
    const shade = stage.colour("backdrop-shade");
    const key = JSON.stringify([width, height, box, shade, losses]);
    if (key === this.painted) return;
    this.painted = key;

    // Setting a canvas's size also resets its context.
    const ctx = /** @type {CanvasRenderingContext2D} */ (
      Object.assign(this.canvas, { width, height }).getContext("2d")
    );
    const side = Math.max(box.width, box.height);
    ctx.drawImage(this.image, box.x + (box.width - side) / 2, box.y + (box.height - side) / 2, side, side);
    ctx.fillStyle = shade;
    ctx.fillRect(0, 0, width, height);
    ctx.globalCompositeOperation = "destination-out";
    ctx.fillStyle = "#000";
    rounded(ctx, box.x, box.y, box.width, box.height, box.radius);
    ctx.rect(0, 0, width, height);
    ctx.fill("evenodd");
  }
}

/** @type {Backdrop | undefined} */
let last;

/**
 * The last backdrop is kept as it was painted, since the next board most often has the same.
 * @param {HTMLImageElement} image
 */
export const backdropOf = (image) => (last = last?.image.src === image.src ? last : new Backdrop(image));
