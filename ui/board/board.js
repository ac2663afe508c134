// A board of cells: its canvas, camera and marks. A game's renderer paints the cells.

import { Timeline } from "../canvas/motion.js";
import { fillWith } from "../canvas/shapes.js";
import { Stage } from "../canvas/stage.js";
import { remember } from "../core/remembered.js";
import { reducesMotion } from "../core/settings.js";
import { h } from "../parts/dom.js";
import { announce } from "../parts/toast.js";
import { t } from "../words/index.js";
import { backdropOf } from "./backdrop.js";
import { Camera } from "./camera.js";
import { CellGrid } from "./cells.js";
import { Facing } from "./facing.js";
import { BoardInput } from "./input.js";
import { NO_MARKS, drawTaps, ringCells } from "./marks.js";
import { hasEvent } from "./position.js";
import { Repainter } from "./repainter.js";
import { Scene } from "./scene.js";
import { recallZoom, rememberZoom } from "./zoom-memory.js";

/** @import { Tween } from "../canvas/motion.js" */
/** @import { Advice } from "../types" */
/** @import { Viewpoint } from "./camera.js" */
/** @import { Pieces } from "./input.js" */
/** @import { Marks } from "./marks.js" */
/** @import { BoardEvent, Position } from "./position.js" */
/** @import { Round } from "./zoom-memory.js" */

/**
 * @template {Position} [P=Position] What it draws, which may have more than a board needs.
 * @typedef {object} Renderer
 * @property {number} margin The tray's rim, in cells.
 * @property {boolean} [tallTray] Whether the tray fills the height of its canvas. Tiny cells then open zoomed in.
 * @property {HTMLImageElement} [backdrop] A picture for the tray, dimmed by the theme's `--backdrop-shade`.
 * @property {(scene: Scene, position: P, margin: number) => void} [drawTray] For a tray that is no rectangle.
 * @property {number} largest The largest cell, in CSS pixels.
 * @property {(position: P, cell: number) => string} nameOf
 * @property {(event: BoardEvent, before: P) => void} animate
 * @property {(scene: Scene, position: P, marks: Marks) => void} draw
 * @property {(position: P) => number | null} [selected] The cell that the player has picked up, which is not marked.
 * @property {boolean} [turns] Whether a tall board may be turned to fill a wide screen.
 * @property {() => boolean} [hidesCells] Whether something is drawn over the cells, so that none can be marked.
 * @property {boolean} [ownsInput] Whether its screen listens for touches and keys, in place of the board.
 * @property {Pieces<P>} [pieces] A puzzle that has these makes the taps of its advice in order.
 * @property {(scene: Scene, advice: Advice, pulse: number, position: P) => void} [drawAdvice] Marks where
 *   to look, in place of a ring on each cell.
 * @property {import("./marks.js").RingColours} [ringColours] For a board on which gold would not show.
 * @property {(position: P, cell: number) => number[]} [hold] Answers a long press by lighting some cells.
 */

/**
 * Makes a renderer, with its art loaded.
 * @template {Position} P
 * @template {Renderer<P>} [R=Renderer<P>]
 * @typedef {(first: P, timeline: Timeline, isLesson?: boolean) => Promise<R>} MakeRenderer
 */

/**
 * @typedef {object} Options
 * @property {(cell: number) => unknown} [tap] Makes a move. A promise that it returns waits for the new position.
 * @property {Marks} [marks]
 * @property {Round} [round] The round whose zoom it remembers.
 */

/** @template {Position} P */
export class Board {
  /**
   * @template {Position} P
   * @param {P} position
   * @param {MakeRenderer<P>} makeRenderer
   * @param {Options} [options]
   */
  static async create(position, makeRenderer, options = {}) {
    const timeline = new Timeline();
    return new Board(position, await makeRenderer(position, timeline), timeline, options);
  }

  /**
   * @param {P} position
   * @param {Renderer<P>} renderer
   * @param {Timeline} timeline
   * @param {Options} options
   */
  constructor(position, renderer, timeline, { tap = () => {}, marks = NO_MARKS, round }) {
    this.position = position;
    this.marks = marks;
    this.round = round;
    this.renderer = renderer;
    this.timeline = timeline;
    this.camera = new Camera(
      new Facing(position, false),
      renderer.margin,
      renderer.largest,
      renderer.tallTray,
    );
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
    this.backdrop = renderer.backdrop && backdropOf(renderer.backdrop);
    this.root = h("div", "board", this.stage.canvas, this.grid.root);
    // Focus scrolls even a box that has no scroll bars, which would take the canvas with it.
    this.root.addEventListener("scroll", () => this.root.scrollTo(0, 0));
    this.fitted = false;
    this.hasDrawn = false;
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
    const { camera, position } = this;
    if (!this.renderer.turns || position.rows <= position.cols) return;
    if (innerWidth <= innerHeight && !this.turned) return;
    const cellWhen = (/** @type {boolean} */ turned) => {
      camera.face(new Facing(position, turned));
      this.turnListeners.forEach((listener) => listener());
      return camera.cellIn(this.root.clientWidth, this.root.clientHeight);
    };
    const upright = cellWhen(false);
    if (innerWidth > innerHeight && cellWhen(true) <= upright) cellWhen(false);
    this.grid.face(camera.facing);
    this.mark(false);
  }

  fit() {
    const { camera, stage } = this;
    this.repainter.forget();
    this.moveCamera(() => camera.fit(stage.canvas, stage.ratio));
    if (this.fitted) return;
    this.fitted = true;
    const remembered = this.round && recallZoom(this.round);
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
    if (this.round) rememberZoom(this.round, this.beforeHint ?? camera.viewpoint);
  }

  /** @param {() => void} move */
  moveCamera(move) {
    move();
    this.grid.follow(this.camera);
    this.stage.redraw();
  }

  /** @param {P} position */
  show(position, marks = NO_MARKS) {
    const { position: before, marks: marked } = this;
    const looks = () => JSON.stringify([this.position.cells, this.selected, this.marks]);
    const looked = looks();
    Object.assign(this, { position, marks });
    if (position.events.length === 0 && looks() === looked) return;

    const jumps = hasEvent(position, "restarted", "undone");
    if (reducesMotion() || jumps) this.fadeFromHere(reducesMotion() ? 100 : 120);
    for (const event of position.events) this.renderer.animate(event, before);
    this.mark(subjectOf(marks) !== subjectOf(marked));
  }

  get selected() {
    return this.renderer.selected?.(this.position);
  }

  /** The cells that are marked to be tapped now. */
  nextTaps() {
    const { taps, pointer } = this.marks;
    return pointer === "touch" && this.renderer.pieces ? taps.slice(0, 1) : taps;
  }

  /**
   * Words some cells for a screen reader.
   * @param {number[]} cells
   * @param {boolean} [named] Whether to say what is in each.
   */
  describe(cells, named = true) {
    const { position, renderer, grid } = this;
    return cells
      .map((cell) => (named ? `${renderer.nameOf(position, cell)}, ` : "") + grid.placeOf(cell))
      .join("; ");
  }

  /** @param {number} cell */
  hold(cell) {
    const lit = this.renderer.hold?.(this.position, cell) ?? [];
    // Holding what lights nothing still puts out the last light.
    this.stage.redraw();
    if (lit.length === 0) return;
    announce(t("say.marked", { places: this.describe(lit) }));
  }

  /** @param {boolean} anew Whether other cells are marked than before. */
  mark(anew) {
    const { position, renderer } = this;
    const [taps, cells] = [this.nextTaps(), this.marks.advice?.cells ?? []];
    this.grid.rename((cell) => {
      const states = [
        cell === this.selected && t("board.selected"),
        taps.includes(cell) ? t("board.marked") : cells.includes(cell) && t("board.advised"),
      ];
      return [renderer.nameOf(position, cell), ...states].filter(Boolean).join(", ");
    });
    if (anew) this.pointOut();
    this.stage.redraw();
  }

  /** Pulses the marked cells and brings them into view. If that zooms out, it is only while they are marked. */
  pointOut() {
    const { camera, beforeHint } = this;
    const { advice } = this.marks;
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
    if (this.renderer.drawTray) return this.renderer.drawTray(scene, this.position, margin);
    if (backdrop) return backdrop.draw(scene, camera.zoom > 1 ? null : scene.tray(margin, tallTray));
    const draw = () => {
      scene.outline(margin, tallTray);
      fillWith(scene.ctx, stage.colour("tray"));
    };
    scene.part(scene.tray(margin, tallTray), draw, "tray");
  }

  /** @param {number} now */
  compose(now) {
    const scene = new Scene(this.stage, this.camera, this.repainter, now);
    this.drawTray(scene);
    this.renderer.draw(scene, this.position, this.marks);
    if (!this.renderer.hidesCells?.()) this.drawMarks(scene, this.pulse(now));
    return scene;
  }

  /** @param {number} now */
  draw(now) {
    const { round, turned } = this;
    const { width, height } = this.stage.canvas;
    // Only the layout of a screen can tell what room a board has, so that is noted for warm-up.js.
    if (round && !this.hasDrawn) remember(`${round.game}.room`, { width, height, turned });
    this.hasDrawn = true;

    const scene = this.compose(now);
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
    const { position, renderer } = this;
    const { advice, pointer } = this.marks;
    if (advice && renderer.drawAdvice) renderer.drawAdvice(scene, advice, pulse, position);
    else if (advice) ringCells(scene, advice.cells, pulse, renderer.ringColours);
    const taps = this.nextTaps().filter((cell) => cell !== this.selected);
    drawTaps(scene, taps, pulse, pointer, renderer.ringColours);
  }
}

/**
 * What the marks are about. A step of advice stays one subject while it is followed, so the view stays put.
 * @param {Marks} marks
 */
const subjectOf = ({ taps, pointer, advice }) =>
  String(pointer === "touch" ? [advice?.kind, taps.length > 0] : taps);
