// A puzzle's board: its canvas, zoom, gestures and keys. A game's renderer paints the cells.

import { listenForGestures } from "../canvas/gestures.js";
import { Timeline } from "../canvas/motion.js";
import { fillWith } from "../canvas/shapes.js";
import { loadArt } from "../canvas/sprites.js";
import { Stage } from "../canvas/stage.js";
import { reducesMotion } from "../core/settings.js";
import { h } from "../parts/dom.js";
import { t } from "../words/index.js";
import { Camera } from "./camera.js";
import { CellGrid } from "./cells.js";
import { MARK_ART, drawMarks } from "./marks.js";
import { Scene } from "./scene.js";

/** @import { Drag } from "../canvas/gestures.js" */
/** @import { Tween } from "../canvas/motion.js" */
/** @import { PuzzleEvent, PuzzleView } from "../types" */

/**
 * @typedef {object} Renderer
 * @property {number} margin The tray's rim, in cells.
 * @property {boolean} [tallTray] Whether the tray fills the height of its canvas.
 * @property {number} largest The largest cell, in CSS pixels.
 * @property {(view: PuzzleView, cell: number) => string} nameOf
 * @property {(event: PuzzleEvent, before: PuzzleView) => void} animate
 * @property {(scene: Scene, view: PuzzleView) => void} draw
 * @property {(view: PuzzleView, cell: number, tap: () => void) => Drag | null} [grab] Its moves are in cells.
 * @property {(view: PuzzleView, dx: number, dy: number) => number | null} [arrow] The cell that an arrow key taps.
 */

/**
 * Makes a renderer, with its art loaded.
 * @template {Renderer} [R=Renderer]
 * @typedef {(view: PuzzleView, timeline: Timeline, isLesson?: boolean) => Promise<R>} MakeRenderer
 */

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4, 0: 0 };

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
    this.tap = tap;
    this.camera = new Camera(view, renderer.margin, renderer.largest);
    this.stage = new Stage({
      resized: () => this.moveCamera(() => this.camera.fit(this.stage.canvas, this.stage.ratio)),
      draw: (now) => this.draw(now),
    });
    this.grid = new CellGrid(view, {
      tap,
      focused: (cell) => this.moveCamera(() => this.camera.reveal([cell])),
    });
    this.root = h("div", "board", this.stage.canvas, this.grid.root);
    /** The tray's width over its height. */
    this.shape = (view.cols + 2 * renderer.margin) / (view.rows + 2 * renderer.margin);
    /** @type {Tween} */
    this.pulse = () => 1;
    /** The board as it was, which fades out over the new one. */
    this.snapshot = h("canvas");
    /** @type {Tween} */
    this.fade = () => 1;
    /** @type {Promise<unknown>} */
    this.lastArrow = Promise.resolve();
    this.listen();
    this.mark();
  }

  listen() {
    const { camera, stage } = this;
    // Focus scrolls even a box that has no scroll bars, which would take the canvas with it.
    this.root.addEventListener("scroll", () => this.root.scrollTo(0, 0));
    listenForGestures(stage, {
      tap: (point) => {
        const cell = camera.cellAt(point);
        if (cell !== null) this.tap(cell);
      },
      grab: (point) => {
        const cell = camera.cellAt(point);
        const drag = cell === null ? null : this.renderer.grab?.(this.view, cell, () => this.tap(cell));
        if (!drag) return null;
        return {
          move: (dx, dy) => {
            drag.move(dx / camera.unit, dy / camera.unit);
            stage.redraw();
          },
          end: (cancelled) => {
            drag.end(cancelled);
            stage.redraw();
          },
        };
      },
      pan: (dx, dy) => camera.canZoom && this.moveCamera(() => camera.pan(dx, dy)),
      zoom: (factor, point) => camera.canZoom && this.moveCamera(() => camera.zoomAt(factor, point)),
    });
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
    const { camera, renderer } = this;
    const [arrow, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (zoom !== undefined) {
      this.moveCamera(() => camera.zoomAt(zoom));
    } else if (arrow && event.shiftKey) {
      this.moveCamera(() => camera.pan(-arrow[0] * 3 * camera.unit, -arrow[1] * 3 * camera.unit));
    } else if (arrow && renderer.arrow) {
      // Which cell an arrow means depends on the move before it, so each waits for that one's view.
      const press = () => {
        const cell = renderer.arrow?.(this.view, ...arrow) ?? null;
        return cell !== null && this.tap(cell);
      };
      this.lastArrow = this.lastArrow.then(press, press);
    } else if (arrow) {
      this.grid.step(...arrow);
    }
    return zoom !== undefined || Boolean(arrow);
  }

  /** @param {PuzzleView} view */
  show(view) {
    const before = this.view;
    this.view = view;
    const looks = (/** @type {PuzzleView} */ { cells, selected, hint, coach }) =>
      JSON.stringify([cells, selected, hint, coach]);
    if (view.events.length === 0 && looks(view) === looks(before)) return;

    const jumps = view.events.some(({ type }) => type === "restarted" || type === "undone");
    if (reducesMotion() || jumps) this.fadeFromHere(reducesMotion() ? 100 : 120);
    for (const event of view.events) this.renderer.animate(event, before);
    this.mark(String(marked(view)) !== String(marked(before)));
  }

  /** @param {boolean} [anew] Whether other cells are marked than before. */
  mark(anew = true) {
    const { view, renderer } = this;
    const cells = marked(view);
    this.grid.rename((cell) => {
      const states = [
        cell === view.selected && t("board.selected"),
        cells.includes(cell) && t("board.marked"),
      ];
      return [renderer.nameOf(view, cell), ...states].filter(Boolean).join(", ");
    });
    if (anew) this.pointOut();
    this.stage.redraw();
  }

  /** Pulses the marked cells, and brings them into view. */
  pointOut() {
    const cells = marked(this.view);
    if (cells.length === 0) return;
    if (!reducesMotion()) this.pulse = this.timeline.tween(1200);
    this.moveCamera(() => this.camera.reveal(cells));
  }

  /** @param {number} ms */
  fadeFromHere(ms) {
    const { canvas } = this.stage;
    Object.assign(this.snapshot, { width: canvas.width, height: canvas.height });
    this.snapshot.getContext("2d")?.drawImage(canvas, 0, 0);
    this.fade = this.timeline.tween(ms);
  }

  /** @param {number} now */
  draw(now) {
    const { stage, view } = this;
    const { ctx, canvas } = stage;
    const scene = new Scene(stage, this.camera, now);
    ctx.clearRect(0, 0, canvas.width, canvas.height);
    scene.outline(this.renderer.margin, this.renderer.tallTray);
    fillWith(ctx, stage.colour("tray"));
    this.renderer.draw(scene, view);
    drawMarks(
      scene,
      marked(view).filter((cell) => cell !== view.selected),
      this.pulse(now),
      view.hint ? "hint" : "finger",
    );

    if (this.fade(now) < 1) {
      ctx.globalAlpha = 1 - this.fade(now);
      ctx.drawImage(this.snapshot, 0, 0);
      ctx.globalAlpha = 1;
    }
    return now < this.timeline.until;
  }
}

/** @param {PuzzleView} view */
const marked = (view) => view.hint?.cells ?? view.coach;
