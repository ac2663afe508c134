// Slide's advice in words and on the board, and the lessons that it leads to.

import { drawRings } from "../../board/marks.js";
import { CREAM, GOLD, INK, dot, label, strokeEdged } from "../../canvas/shapes.js";
import { tKey } from "../../words/index.js";
import { WORDS, t } from "./words.js";

/** @import { Place } from "../../board/facing.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { Lesson } from "../../screens/games.js" */
/** @import { AdviceUi } from "../../screens/puzzle/contract.js" */
/** @import { Advice, SlideView } from "../../types" */

/** @type {Record<string, number | undefined>} Of a pair, these steps move only one piece. */
const MOVER = { park: 0, fetch: 1, free: 1 };

/** @type {AdviceUi<SlideView>} */
export const advice = {
  say({ kind, numbers: [a, b, c] }, { phase }) {
    const step = kind === "park" && phase === "columns" ? "parkColumn" : kind;
    return tKey(`advice.slide.${step}`, WORDS, { a, b, c });
  },
  lesson({ kind }, { phase }) {
    if (kind === "home" || kind === "free") return kind;
    return phase === "columns" ? "last" : "row";
  },
};

/**
 * Each follows the engine's own advice.
 * @returns {Lesson[]}
 */
export const lessons = () =>
  /** @type {const} */ ([
    ["home", "slide:3x3:2,4,3,7,0,1,8,6,5"],
    ["row", "slide:3x3:1,2,6,4,5,0,7,3,8"],
    ["free", "slide:3x3:1,3,2,4,5,6,8,7,0"],
    ["last", "slide:3x3:1,2,3,4,8,7,6,0,5"],
  ]).map(([id, code]) => ({ id, code, title: t(`lesson.${id}.title`), end: t(`lesson.${id}.end`) }));

/**
 * Rings the pieces that are to move, and outlines the cells that they are to reach.
 * @param {Scene} scene
 * @param {SlideView} view
 * @param {Advice} advice
 * @param {(cell: number) => Place} placeOf Where a cell's piece is just now.
 * @param {number} pulse
 */
export function drawAdvice(scene, view, { kind, cells, numbers, taps }, placeOf, pulse) {
  const movers = numbers.map((_, at) => at).filter((at) => at === (MOVER[kind] ?? at));
  const waiting = movers
    .map((at, order) => ({ piece: numbers[at], cell: cells[at], target: cells[numbers.length + order] }))
    .filter(({ cell, target }) => cell !== target);
  drawRings(
    scene,
    movers.map((at) => placeOf(cells[at])),
    pulse,
  );
  for (const { piece, target } of waiting) drawTarget(scene, scene.placeOf(target), piece);
  drawRoute(scene, [view.cells.indexOf(0), ...taps]);
}

/**
 * @param {Scene} scene
 * @param {Place} place
 * @param {number} piece
 */
function drawTarget(scene, place, piece) {
  const { ctx, unit, stage } = scene;
  const size = Math.min(unit, 76 * stage.ratio);
  scene.frame(place, 0.84);
  ctx.setLineDash([size * 0.1, size * 0.15]);
  strokeEdged(ctx, size * 0.05, CREAM, INK);
  ctx.setLineDash([]);
  const { x, y } = scene.middle(place);
  const radius = Math.max(size * 0.19, 9 * stage.ratio);
  // On a small cell, only the opposite corner is clear of the number of the piece that stands there.
  const out = Math.max(unit * 0.4 - radius * 0.75, Math.min(unit * 0.42, radius * 1.6));
  dot(ctx, x + out, y + out, radius, INK);
  label(ctx, String(piece), { x: x + out, y: y + out, size: radius * 1.2, colour: GOLD });
}

/**
 * Draws the way that the gap is to take, as far as it goes without crossing itself.
 * @param {Scene} scene
 * @param {number[]} cells
 */
function drawRoute(scene, cells) {
  const repeat = cells.findIndex((cell, at) => cells.indexOf(cell) < at);
  const points = cells
    .slice(0, repeat < 0 ? undefined : repeat)
    .map((cell) => scene.middle(scene.placeOf(cell)));
  if (points.length < 2) return;
  const { ctx } = scene;
  const width = Math.min(scene.unit * 0.06, 4 * scene.stage.ratio);
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
  const [from, to] = points.slice(-2);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  for (const side of [-0.6, 0.6]) {
    ctx.moveTo(to.x - 3.2 * width * Math.cos(angle + side), to.y - 3.2 * width * Math.sin(angle + side));
    ctx.lineTo(to.x, to.y);
  }
  strokeEdged(ctx, width, CREAM, INK);
}
