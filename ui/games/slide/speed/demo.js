// Shows how Speed is played: one drag solves a small board while the clock runs. Rust plays the moves, and saves nothing.

import { api } from "../../../api.js";
import { Board } from "../../../board/board.js";
import { clamp, mix } from "../../../canvas/motion.js";
import { RED, dot } from "../../../canvas/shapes.js";
import { reducesMotion } from "../../../core/settings.js";
import { button } from "../../../parts/controls.js";
import { h } from "../../../parts/dom.js";
import { openSheet } from "../../../parts/sheet.js";
import { stopwatch } from "../../../words/index.js";
import { t } from "../words.js";
import { speedRenderer } from "./renderer.js";

/** @import { Scene } from "../../../board/scene.js" */

const CODE = "slide:3x3:4,1,3,7,2,5,0,8,6";
/** The finger's cells, from the gap. */
const PATH = [6, 3, 0, 1, 4, 5, 8];
const MOVES = PATH.length - 1;
const STEP_MS = 420;
/** How long the board rests before the finger sets off, and again once it is solved. */
const REST_MS = 1200;
/** How far towards the middle of a tile the finger is when that slides. */
const SLIDES_AT = 0.65;

export function demonstration() {
  const digits = document.createTextNode(stopwatch(0));
  const picture = h("div", { class: "speed-demo-board", role: "img", "aria-label": t("speed.demoPicture") });
  const clock = h("div", { class: "stopwatch", "aria-hidden": "true" }, digits);
  const root = h(
    "div",
    { class: "speed-demo", "data-game": "slide" },
    picture,
    h(
      "div",
      "",
      clock,
      h("p", "", t(matchMedia("(hover: none)").matches ? "speed.demoLine" : "speed.hover")),
    ),
  );

  /** @param {Promise<unknown>} closed */
  async function playUntil(closed) {
    const views = await Promise.all(PATH.map((_, made) => api.rehearse(CODE, PATH.slice(1, made + 1))));
    /** How many cells the finger has travelled. */
    let far = 0;
    const board = await Board.create(views[0], async (first, timeline) => {
      const tiles = await speedRenderer(first, timeline);
      return { ...tiles, draw: (scene, ...rest) => (tiles.draw(scene, ...rest), drawFinger(scene, far)) };
    });
    board.grid.root.remove();
    picture.append(board.root);
    board.stage.start();

    const began = performance.now();
    let frame = 0;
    function animate() {
      const steps = (((performance.now() - began) % (2 * REST_MS + MOVES * STEP_MS)) - REST_MS) / STEP_MS;
      const made = clamp(Math.floor(steps + 1 - SLIDES_AT), 0, MOVES);
      far = reducesMotion() ? made : clamp(steps, 0, MOVES);
      digits.data = stopwatch(clamp(steps - SLIDES_AT, 0, MOVES - 1) * STEP_MS);
      // Frames may be missed, and the last move's tiles cannot slide from a board that was never drawn.
      const follows = board.position.moves === made - 1;
      if (board.position.moves !== made)
        board.show({ ...views[made], events: follows ? views[made].events : [] });
      board.stage.redraw();
      frame = requestAnimationFrame(animate);
    }
    animate();
    await closed;
    cancelAnimationFrame(frame);
    board.stage.stop();
  }
  return { root, playUntil };
}

/**
 * Draws the finger, and the trail that it has left.
 * @param {Scene} scene
 * @param {number} far
 */
function drawFinger(scene, far) {
  const { ctx, unit } = scene;
  const points = PATH.map((cell) => scene.middle(scene.placeOf(cell)));
  const passed = Math.min(Math.floor(far), MOVES - 1);
  const [from, to] = points.slice(passed);
  const tip = { x: mix(from.x, to.x, far - passed), y: mix(from.y, to.y, far - passed) };
  ctx.beginPath();
  for (const { x, y } of [...points.slice(0, passed + 1), tip]) ctx.lineTo(x, y);
  Object.assign(ctx, {
    lineCap: "round",
    lineJoin: "round",
    lineWidth: unit * 0.2,
    strokeStyle: "#FFFFFF70",
  });
  ctx.stroke();
  dot(ctx, tip.x, tip.y, unit * 0.27, "#FFFFFFB0");
  dot(ctx, tip.x, tip.y, unit * 0.15, RED);
}

/** The demonstration by itself, for How to play. */
export function openDemo() {
  const demo = demonstration();
  const sheet = openSheet(t("speed.title"), [
    demo.root,
    h("p", "", t("speed.ready"), " ", t("speed.averageRule")),
    h("p", "keys", t("speed.keys")),
    button(t("lesson.done"), () => sheet.close(), { look: "primary" }),
  ]);
  demo.playUntil(sheet.closed);
}
