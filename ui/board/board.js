// A puzzle's board: its canvas, camera and marks. A game's renderer paints the cells.

import { Timeline } from "../canvas/motion.js";
import { fillWith } from "../canvas/shapes.js";
import { loadArt } from "../canvas/sprites.js";
import { Stage } from "../canvas/stage.js";
import { reducesMotion } from "../core/settings.js";
import { h } from "../parts/dom.js";
import { announce } from "../parts/toast.js";
import { t } from "../words/index.js";
import { Backdrop } from "./backdrop.js";
import { Camera } from "./camera.js";
import { CellGrid } from "./cells.js";
import { Facing } from "./facing.js";
import { BoardInput } from "./input.js";
import { MARK_ART, drawRings, drawTaps } from "./marks.js";
import { Repainter } from "./repainter.js";
import { Scene } from "./scene.js";
import { recallZoom, rememberZoom } from "./zoom-memory.js";

/** @import { Tween } from "../canvas/motion.js" */
/** @import { Advice, PuzzleEvent, PuzzleView } from "../types" */
/** @import { Viewpoint } from "./camera.js" */
/** @import { Pieces } from "./input.js" */

/**
 * @typedef {object} Renderer
 * @property {number} margin The tray's rim, in cells.
 * @property {boolean} [tallTray] Whether the tray fills the height of its canvas.
 * @property {HTMLImageElement} [backdrop] A picture for the tray, dimmed by the theme's `--backdrop-shade`.
 * @property {(scene: Scene, view: PuzzleView, margin: number) => void} [drawTray] For a tray that is no rectangle.
 * @property {number} largest The largest cell, in CSS pixels.
 * @property {(view: PuzzleView, cell: number) => string} nameOf
 * @property {(event: PuzzleEvent, before: PuzzleView) => void} animate
 * @property {(scene: Scene, view: PuzzleView) => void} draw
 * @property {boolean} [turns] Whether a tall board may be turned to fill a wide screen.
 * @property {() => boolean} [hidesCells] Whether something is drawn over the cells, so that none can be marked.
 * @property {boolean} [ownsTouches] Whether its screen listens to the canvas, in place of the usual gestures.
 * @property {Pieces} [pieces] A puzzle that has these makes the taps of its advice in order.
 * @property {(scene: Scene, advice: Advice, pulse: number, view: PuzzleView) => void} [drawAdvice] Marks where
 *   to look, in place of a ring on each cell.
 * @property {(view: PuzzleView, cell: number) => number[]} [hold] Answers a long press by lighting some cells.
 */

/**
 * Makes a renderer, with its art loaded.
 * @template {Renderer} [R=Renderer]
 * @typedef {(view: PuzzleView, timeline: Timeline, isLesson?: boolean) => Promise<R>} MakeRenderer
 */

/** A board is turned only if that makes its cells this much larger. */
const WORTH_TURNING = 1.05;

export class Board {
  /**
   * @param {PuzzleView} view
   * @param {MakeRenderer} makeRenderer
   * @param {(cell: number) => unknown} tap
   */
  static async create(view, makeRenderer, tap) {
    const timeline = new Timeline();
    const [renderer] = await Promise.all([makeRenderer(view, timeline), loadArt([MARK_ART])]);
    return new Board(view, renderer, timeline, tap);
  }

  /**
   * @param {PuzzleView} view
   * @param {Renderer} renderer
   * @param {Timeline} timeline
   * @param {(cell: number) => unknown} tap
   */
  constructor(view, renderer, timeline, tap) {
    this.view = view;
    this.renderer = renderer;
    this.timeline = timeline;
    this.camera = new Camera(new Facing(view, false), renderer.margin, renderer.largest);
    this.stage = new Stage({
      windowResized: () => this.chooseFacing(),
      resized: () => this.fit(),
      draw: (now) => this.draw(now),
    });
    this.repainter = new Repainter(this.stage.ctx);
    this.input = new BoardInput(this, tap);
    this.grid = new CellGrid(this.camera.facing, {
      tap: (cell) => this.input.tap(cell),
      focused: (cell) => this.moveCamera(() => this.camera.reveal([cell])),
    });
    this.backdrop = renderer.backdrop && new Backdrop(renderer.backdrop);
    this.root = h("div", "board", this.stage.canvas, this.grid.root);
    // Focus scrolls even a box that has no scroll bars, which would take the canvas with it.
    this.root.addEventListener("scroll", () => this.root.scrollTo(0, 0));
    this.fitted = false;
    /** @type {(() => void)[]} */
    this.turnListeners = [];
    /** @type {Viewpoint | null} Where the player was looking before a hint zoomed out. */
    this.beforeHint = null;
    /** @type {Tween} */
    this.pulse = () => 1;
    /** The board as it was, which fades out over the new one. */
    this.snapshot = h("canvas");
    /** @type {Tween} */
    this.fade = () => 1;
    this.mark(false);
  }

  /** Whether it is shown a quarter turn clockwise. */
  get turned() {
    return this.camera.facing.turned;
  }

  /** The tray's width over its height, as it is shown. */
  get shape() {
    const { facing, margin } = this.camera;
    return (facing.cols + 2 * margin) / (facing.rows + 2 * margin);
  }

  /** @param {() => void} listener Runs at once, and whenever `turned` and `shape` may have changed. */
  onTurn(listener) {
    this.turnListeners.push(listener);
    listener();
  }

  /** Tries a tall board both ways, since its box depends on its shape, and keeps the way with larger cells. */
  chooseFacing() {
    const { camera, view } = this;
    if (!this.renderer.turns || view.rows <= view.cols) return;
    const cellWhen = (/** @type {boolean} */ turned) => {
      camera.face(new Facing(view, turned));
      this.turnListeners.forEach((listener) => listener());
      return camera.cellIn(this.root.clientWidth, this.root.clientHeight);
    };
    const upright = cellWhen(false);
    if (innerWidth > innerHeight && cellWhen(true) < upright * WORTH_TURNING) cellWhen(false);
    this.grid.face(camera.facing);
    this.mark(false);
  }

  fit() {
    const { camera, stage } = this;
    this.repainter.forget();
    this.moveCamera(() => camera.fit(stage.canvas, stage.ratio));
    if (this.fitted) return;
    this.fitted = true;
    const remembered = recallZoom(this.view);
    if (remembered) this.moveCamera(() => camera.goTo(remembered));
    this.pointOut();
  }

  /**
   * Moves the camera as the player asks.
   * @param {() => void} move
   */
  look(move) {
    const { camera } = this;
    if (!camera.canZoom) return;
    const { zoom } = camera;
    this.moveCamera(move);
    if (camera.zoom !== zoom) this.beforeHint = null;
    rememberZoom(this.view, this.beforeHint ?? camera.viewpoint);
  }

  /** @param {() => void} move */
  moveCamera(move) {
    move();
    this.grid.follow(this.camera);
    this.stage.redraw();
  }

  /**
   * Says whether it used the key.
   * @param {KeyboardEvent} event
   */
  key(event) {
    return this.input.key(event);
  }

  /** @param {PuzzleView} view */
  show(view) {
    const before = this.view;
    this.view = view;
    const looks = (/** @type {PuzzleView} */ { cells, selected, hint, advice, coach }) =>
      JSON.stringify([cells, selected, hint, advice, coach]);
    if (view.events.length === 0 && looks(view) === looks(before)) return;

    const jumps = view.events.some(({ type }) => type === "restarted" || type === "undone");
    if (reducesMotion() || jumps) this.fadeFromHere(reducesMotion() ? 100 : 120);
    for (const event of view.events) this.renderer.animate(event, before);
    this.mark(subjectOf(view) !== subjectOf(before));
  }

  /** The cells that are marked to be tapped now. */
  nextTaps() {
    const { hint, advice, coach } = this.view;
    return hint?.cells ?? advice?.taps.slice(0, this.renderer.pieces ? 1 : undefined) ?? coach;
  }

  /**
   * Words some cells for a screen reader.
   * @param {number[]} cells
   * @param {boolean} [named] Whether to say what is in each.
   */
  describe(cells, named = true) {
    const { view, renderer, grid } = this;
    return cells
      .map((cell) => (named ? `${renderer.nameOf(view, cell)}, ` : "") + grid.placeOf(cell))
      .join("; ");
  }

  /** @param {number} cell */
  hold(cell) {
    const lit = this.renderer.hold?.(this.view, cell) ?? [];
    // Holding what lights nothing still puts out the last light.
    this.stage.redraw();
    if (lit.length === 0) return;
    announce(t("say.marked", { places: this.describe(lit) }));
  }

  /** @param {boolean} anew Whether other cells are marked than before. */
  mark(anew) {
    const { view, renderer } = this;
    const [taps, cells] = [this.nextTaps(), view.advice?.cells ?? []];
    this.grid.rename((cell) => {
      const states = [
        cell === view.selected && t("board.selected"),
        taps.includes(cell) ? t("board.marked") : cells.includes(cell) && t("board.advised"),
      ];
      return [renderer.nameOf(view, cell), ...states].filter(Boolean).join(", ");
    });
    if (anew) this.pointOut();
    this.stage.redraw();
  }

  /** Pulses the marked cells and brings them into view. If that zooms out, it is only while they are marked. */
  pointOut() {
    const { camera, beforeHint } = this;
    const { advice } = this.view;
    const taps = this.nextTaps();
    // Advice may span a huge board, which could not be played zoomed out, so only its start is brought into view.
    const cells = advice ? (taps.length > 0 ? taps : advice.cells).slice(0, 2) : taps;
    if (beforeHint) this.moveCamera(() => camera.goTo(beforeHint));
    this.beforeHint = null;
    if (cells.length === 0) return;
    if (!reducesMotion()) this.pulse = this.timeline.tween(1200);
    const { viewpoint } = camera;
    this.moveCamera(() => camera.reveal(cells));
    if (camera.zoom < viewpoint.zoom) this.beforeHint = viewpoint;
  }

  /** @param {number} ms */
  fadeFromHere(ms) {
    const { canvas } = this.stage;
    Object.assign(this.snapshot, { width: canvas.width, height: canvas.height });
    this.snapshot.getContext("2d")?.drawImage(canvas, 0, 0);
    this.fade = this.timeline.tween(ms);
  }

  /** @param {Scene} scene */
  drawTray(scene) {
    const { stage, backdrop, camera } = this;
    const { margin, tallTray } = this.renderer;
    if (this.renderer.drawTray) return this.renderer.drawTray(scene, this.view, margin);
    if (backdrop) return backdrop.draw(scene, camera.zoom > 1 ? null : scene.tray(margin, tallTray));
    const draw = () => {
      scene.outline(margin, tallTray);
      fillWith(scene.ctx, stage.colour("tray"));
    };
    scene.part(scene.tray(margin, tallTray), draw, "tray");
  }

  /** @param {number} now */
  draw(now) {
    const { stage, view } = this;
    const scene = new Scene(stage, this.camera, this.repainter, now);
    this.drawTray(scene);
    this.renderer.draw(scene, view);
    if (!this.renderer.hidesCells?.()) this.drawMarks(scene, this.pulse(now));

    if (this.fade(now) < 1) {
      const { ctx } = scene;
      ctx.globalAlpha = 1 - this.fade(now);
      ctx.drawImage(this.snapshot, 0, 0);
      ctx.globalAlpha = 1;
    }
    scene.finish();
    return now < this.timeline.until;
  }

  /**
   * @param {Scene} scene
   * @param {number} pulse
   */
  drawMarks(scene, pulse) {
    const { view, renderer } = this;
    const { advice, hint, selected } = view;
    if (advice && renderer.drawAdvice) renderer.drawAdvice(scene, advice, pulse, view);
    else if (advice)
      drawRings(
        scene,
        advice.cells.map((cell) => scene.placeOf(cell)),
        pulse,
      );
    const taps = this.nextTaps().filter((cell) => cell !== selected);
    drawTaps(scene, taps, pulse, hint ? "bulb" : advice ? "touch" : "finger");
  }
}

/**
 * What the marks are about. A step of advice stays one subject while it is followed, so the view stays put.
 * @param {PuzzleView} view
 */
const subjectOf = ({ hint, advice, coach }) =>
  String(hint?.cells ?? (advice ? [advice.kind, advice.taps.length > 0] : coach));
