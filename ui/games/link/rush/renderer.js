// Link's renderer, and what a run adds to it: a new board dealt out, and a firecracker going off.

import { clamp, easeOut, mix } from "../../../canvas/motion.js";
import { CREAM, GOLD, RED, dot, strokeEdged } from "../../../canvas/shapes.js";
import { drawArt } from "../../../canvas/sprites.js";
import { reducesMotion } from "../../../core/settings.js";
import { raisePoints, throwGlints } from "../flourishes.js";
import { artOf } from "../kinds.js";
import { tileRenderer } from "../renderer.js";

/** @import { MakeRenderer } from "../../../board/board.js" */
/** @import { Scene } from "../../../board/scene.js" */
/** @import { Tween } from "../../../canvas/motion.js" */
/** @import { RushView } from "../../../types" */

/** @typedef {{ cell: number, art: string, tween: Tween }} Burst */
/** @typedef {{ cells: number[], points: number }} Prize With no cells, it is the whole board's. */

const BURST_GAP_MS = 45;

/** @type {MakeRenderer<RushView>} */
export async function rushRenderer(first, timeline) {
  // Any kind may come with the next board, which must not wait for its art.
  const link = await tileRenderer(first, timeline, { chapter: "festival", allKinds: true });
  /** @type {Burst[]} */
  let bursts = [];
  /** @type {Prize[]} */
  const prizes = [];
  /** Whether the next view to be drawn has a new board. */
  let isNewBoard = false;

  return {
    ...link,

    animate(event, before) {
      link.animate(event, before);
      if (event.type === "blasted") {
        const art = artOf(before.cells[event.cells[0]], before);
        if (!reducesMotion())
          bursts.push(
            ...event.cells.map((cell, at) => ({ cell, art, tween: timeline.tween(420, at * BURST_GAP_MS) })),
          );
        prizes.push({ cells: event.cells, points: event.points });
      } else if (event.type === "cleared") {
        isNewBoard = true;
        prizes.push({ cells: [], points: event.points });
      }
    },

    draw(scene, view, marks) {
      if (isNewBoard) {
        // The last link would hide tiles that can already be played, so it is wiped as a restart wipes it.
        link.animate({ type: "restarted" }, view);
        // The tiles fly out from the middle. Taps already find them in their cells.
        const middle = Math.floor(view.rows / 2) * view.cols + Math.floor(view.cols / 2);
        /** @type {[number, number][]} */
        const tiles = view.cells.flatMap((kind, cell) => (kind > 0 ? [[middle, cell]] : []));
        link.animate({ type: "moved", tiles }, view);
        isNewBoard = false;
      }
      if (view.run.lit) drawFuse(scene);
      link.draw(scene, view, marks);
      bursts = bursts.filter(({ tween }) => tween(scene.now) < 1);
      for (const burst of bursts) drawBurst(scene, burst);
      for (const prize of prizes.splice(0)) showPrize(scene, prize);
    },
  };
}

/**
 * A dashed line round the tray, while a firecracker waits for its tile.
 * @param {Scene} scene
 */
function drawFuse(scene) {
  const { ctx, unit } = scene;
  scene.outline(0.3);
  ctx.setLineDash([unit * 0.25, unit * 0.25]);
  strokeEdged(ctx, unit * 0.07, GOLD, RED);
  ctx.setLineDash([]);
}

/**
 * A flash, a ring and scraps of red paper, while the fruit is thrown up.
 * @param {Scene} scene
 * @param {Burst} burst
 */
function drawBurst(scene, { cell, art, tween }) {
  const { ctx, unit } = scene;
  const [t, place] = [tween(scene.now), scene.placeOf(cell)];
  const [out, { x, y }] = [easeOut(t), scene.middle(place)];
  ctx.globalAlpha = 1 - t * t;
  dot(ctx, x, y, unit * 0.55 * (1 - out), CREAM);
  ctx.beginPath();
  ctx.arc(x, y, unit * mix(0.4, 0.85, out), 0, 2 * Math.PI);
  strokeEdged(ctx, unit * 0.08 * (1 - t), GOLD, RED);
  for (let scrap = 0; scrap < 8; scrap++) {
    const [angle, reach] = [cell + (scrap * Math.PI) / 4, unit * out * (scrap % 2 ? 0.9 : 1.25)];
    ctx.fillStyle = scrap % 2 ? GOLD : RED;
    ctx.fillRect(
      x + Math.cos(angle) * reach,
      y + Math.sin(angle) * reach + unit * t * t * 0.5,
      unit * 0.14,
      unit * 0.09,
    );
  }
  drawArt(ctx, art, x, y - unit * 0.6 * out, unit * 0.78 * (1 - t * t));
  ctx.globalAlpha = 1;
}

/**
 * A board's points go above its first row, where they hide no tile that is waiting to be played.
 * @param {Scene} scene
 * @param {Prize} prize
 */
function showPrize(scene, { cells, points }) {
  const { unit, stage } = scene;
  const places = cells.map((cell) => scene.placeOf(cell));
  places.forEach((place, at) => throwGlints(scene, place, at * BURST_GAP_MS));
  const from = places.length > 0 ? scene.middle(places[0]) : { x: scene.width / 2, y: scene.corner.y };
  raisePoints(scene, points, { ...from, size: clamp(unit * 0.62, 18 * stage.ratio, 32 * stage.ratio) });
}
