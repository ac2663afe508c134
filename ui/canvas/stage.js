// A canvas that is sharp at any pixel ratio, and draws only when asked to.

import { appearance } from "../core/settings.js";
import { keptCanvas, pixels } from "./lost-pixels.js";

export class Stage {
  /**
   * @param {object} owner
   * @param {() => void} [owner.windowResized] Runs before the canvas is measured, so it may change the layout.
   * @param {() => void} owner.resized Also runs after the pixels were lost, so it drops any canvas that it keeps.
   * @param {(now: number) => boolean} owner.draw Says whether it wants another frame.
   */
  constructor(owner) {
    this.owner = owner;
    this.canvas = keptCanvas({ "aria-hidden": "true" });
    this.ctx = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    /** Device pixels to a CSS pixel. All drawing is in device pixels. */
    this.ratio = 1;
    this.frame = 0;
    /** A new screen is laid out several times before it shows, and only the last is worth painting. */
    this.isLaidOut = false;
    this.isHeldBack = false;
    /** @type {Map<string, string>} */
    this.colours = new Map();
    this.measure = () => this.fitCanvas();
    this.windowResized = () => {
      owner.windowResized?.();
      this.fitCanvas();
    };
    this.observer = new ResizeObserver(() => {
      this.isLaidOut = true;
      this.fitCanvas();
    });
  }

  /** Starts drawing. The canvas is in the document. */
  start() {
    this.observer.observe(this.canvas);
    // Moving to another display changes the ratio, and not the size.
    window.addEventListener("resize", this.windowResized);
    appearance.addEventListener("change", this.measure);
    pixels.addEventListener("lost", this.measure);
    this.windowResized();
  }

  stop() {
    this.observer.disconnect();
    window.removeEventListener("resize", this.windowResized);
    appearance.removeEventListener("change", this.measure);
    pixels.removeEventListener("lost", this.measure);
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  fitCanvas() {
    this.colours.clear();
    this.ratio = devicePixelRatio;
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * this.ratio)));
    if (width !== this.canvas.width || height !== this.canvas.height)
      Object.assign(this.canvas, { width, height });
    this.owner.resized();
    // Resizing blanks a canvas, and the next frame would be too late.
    this.paint();
  }

  redraw() {
    if (this.frame || !this.canvas.isConnected) return;
    this.frame = requestAnimationFrame(() => {
      this.frame = 0;
      this.paint();
    });
  }

  /** @param {boolean} isHeldBack Whether painting is put off, since nobody is looking at the canvas yet. */
  holdBack(isHeldBack) {
    const isFreed = this.isHeldBack && !isHeldBack;
    this.isHeldBack = isHeldBack;
    if (isFreed) this.redraw();
  }

  paint() {
    if (this.isLaidOut && !this.isHeldBack && this.owner.draw(performance.now())) this.redraw();
  }

  /**
   * Where a pointer is, in the canvas's pixels.
   * @param {{ clientX: number, clientY: number }} event
   */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: (clientX - left) * this.ratio, y: (clientY - top) * this.ratio };
  }

  /**
   * A colour of the theme.
   * @param {string} name
   */
  colour(name) {
    const colour =
      this.colours.get(name) || getComputedStyle(this.canvas).getPropertyValue(`--${name}`).trim();
    this.colours.set(name, colour);
    return colour;
  }
}
