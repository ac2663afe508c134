// Draws Link's tiles, and how they are picked, linked and moved.

import { ringCells } from "../../board/marks.js";
import { Tracks } from "../../board/tracks.js";
import { clamp, easeOut } from "../../canvas/motion.js";
import { CREAM, RED, dot, paintTile, strokeEdged } from "../../canvas/shapes.js";
import { drawArt, loadArt, loadScenery } from "../../canvas/sprites.js";
import { reducesMotion, settings } from "../../core/settings.js";
import { drawDriftArrows } from "./arrows.js";
import { COVER_ART, coverOf, drawCover, drawOpening, seenIn } from "./covers.js";
import { drawBeneath, prepareFaces } from "./faces/beneath.js";
import { faceOf } from "./faces/roster.js";
import { raisePoints, throwGlints } from "./flourishes.js";
import { KINDS, artOf, bundledArtOf, kindName } from "./kinds.js";
import { alongRim, drawLine } from "./line.js";
import { drawAdvice, drawBlocked } from "./marks.js";
import { t } from "./words.js";

/** @import { MakeRenderer, Renderer } from "../../board/board.js" */
/** @import { Place } from "../../board/facing.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { Timeline, Tween } from "../../canvas/motion.js" */
/** @import { LinkView } from "../../types" */
/** @import { Opening } from "./covers.js" */
/** @import { Tiles } from "./kinds.js" */

/** @typedef {{ places: Place[], art: string, line: Tween, pop: Tween, points: number, isNew: boolean }} Link */

const MARGIN = 0.42;
/** Linked tiles stay this long, so that their line can be seen. */
const POP_DELAY_MS = 220;

/** @type {(ctx: CanvasRenderingContext2D, size: number) => void} */
const paintEmpty = (ctx, size) => dot(ctx, size / 2, size / 2, size * 0.045, "#FFFFFF2E");

/** @param {string} chapter */
export const chapterArt = (chapter) => `backdrops/${chapter}`;

/** @type {MakeRenderer<LinkView>} An undo can bring back kinds that are not on the board now. */
export const linkRenderer = (first, timeline) =>
  tileRenderer(first, timeline, { chapter: first.chapter, allKinds: first.canUndo });

/**
 * @param {Tiles} first
 * @param {Timeline} timeline
 * @param {{ chapter: string | null, allKinds: boolean }} art Whose backdrop to load, and which tiles.
 * @returns {Promise<Renderer<Tiles>>}
 */
export async function tileRenderer(first, timeline, { chapter, allKinds }) {
  const kinds = allKinds ? [-1, ...KINDS.map((_, at) => at + 1)] : first.cells.filter(Boolean);
  const [backdrop] = await Promise.all([
    chapter && !settings.largePrint ? loadScenery(chapterArt(chapter)) : undefined,
    loadArt([...kinds.map((kind) => bundledArtOf(kind, first)), ...(first.covers ? COVER_ART : [])]),
    prepareFaces(first),
  ]);

  const tracks = new Tracks(first.cols);
  /** @type {Link[]} */
  let links = [];
  /** @type {Opening[]} */
  let openings = [];
  /** @type {Tween} */
  let lift = () => 1;
  /** @type {{ cells: number[], tween: Tween }} */
  let shake = { cells: [], tween: () => 1 };
  /** The kind that a long press has lit, or 0. */
  let lit = 0;
  /** @type {{ places: Place[], by: number[] } | null} What kept the last two tiles apart. */
  let blocked = null;
  /** How the next tiles to move do so, which the event before them decides. */
  let pace = { ms: 200, delay: 0 };

  /** @param {Tiles} view */
  const litCells = (view) => (lit ? [...view.cells.keys()].filter((cell) => seenIn(view, cell) === lit) : []);

  /**
   * @param {Scene} scene
   * @param {Tiles} view
   * @param {number[]} ringed
   */
  function drawTiles(scene, view, ringed) {
    const tile = tilePainter(scene);
    const swing = shake.tween(scene.now);
    const placeOf = (/** @type {number} */ cell) => {
      const place = tracks.placeOf(cell, scene.now);
      if (!shake.cells.includes(cell)) return place;
      // A head shakes from side to side, whichever way up the board is.
      const { x, y } = scene.facing.show(place);
      return scene.facing.unshow({ x: x + Math.sin(swing * 4 * Math.PI) * 0.09 * (1 - swing), y });
    };
    if (!drawBeneath(scene, view))
      view.cells.forEach((value, cell) => {
        if (value === 0) scene.sprite("link/empty", paintEmpty, scene.placeOf(cell));
      });
    const hasFaces = view.kinds.some((kind) => faceOf(kind, view));
    view.cells.forEach((value, cell) => {
      if (value === 0 || cell === view.selected) return;
      const [cover, place] = [coverOf(view, cell), placeOf(cell)];
      // A ring is easily missed among the faces' own frames, so the tiles that have none step back.
      const stepsBack = hasFaces && value > 0 && ringed.length > 0 && !ringed.includes(cell);
      // A tile in ice is drawn a little smaller, so that its corners stay within the block.
      if (cover !== "lid") tile(artOf(value, view), place, stepsBack ? 0.78 : cover ? 0.92 : 1);
      if (cover) drawCover(scene, cover, place);
    });
    if (view.selected !== null)
      tile(
        artOf(view.cells[view.selected], view),
        placeOf(view.selected),
        1 + (faceOf(view.cells[view.selected], view) ? 0.22 : 0.08) * easeOut(lift(scene.now)),
        true,
      );
  }

  return {
    margin: MARGIN,
    tallTray: true,
    backdrop,
    turns: true,
    largest: 88,
    nameOf,
    selected: (view) => view.selected,

    hold(view, cell) {
      lit = Math.max(0, seenIn(view, cell));
      return litCells(view);
    },

    drawAdvice,

    animate(event, before) {
      const reducedMotion = reducesMotion();
      const tapped = event.type === "mismatched" ? event.cells[1] : "cell" in event ? event.cell : null;
      if (tapped === null || seenIn(before, tapped) !== lit) lit = 0;
      blocked =
        event.type === "mismatched" && event.blocked
          ? { places: alongRim(event.blocked.path, before, MARGIN), by: event.blocked.by }
          : null;
      if (event.type === "linked") {
        const [x, y] = event.path[0];
        links.push({
          places: alongRim(event.path, before, MARGIN),
          art: artOf(before.cells[y * before.cols + x], before),
          line: reducedMotion ? () => 1 : timeline.tween(120),
          pop: timeline.tween(reducedMotion ? 100 : 160, POP_DELAY_MS),
          points: 0,
          isNew: true,
        });
        // Tiles set off almost at once, because the next tap already finds them in their new cells.
        pace = { ms: 200, delay: 90 };
      } else if (event.type === "scored") {
        links[links.length - 1].points = event.points;
      } else if (event.type === "shuffled") {
        pace = { ms: 400, delay: links.length > 0 ? 200 : 0 };
      } else if (event.type === "undone" || event.type === "restarted") {
        links = [];
        openings = [];
        pace = { ms: 120, delay: 0 };
      } else if (reducedMotion) {
        return;
      } else if (event.type === "lifted" || event.type === "thawed") {
        const cover = event.type === "lifted" ? "lid" : "ice";
        openings.push({ cover, cells: event.cells, tween: timeline.tween(420, 90) });
      } else if (event.type === "covered") {
        shake = { cells: [event.cell], tween: timeline.tween(160) };
      } else if (event.type === "moved") {
        tracks.move(event.tiles, timeline.tween(pace.ms, pace.delay));
      } else if (event.type === "selected" || event.type === "mismatched") {
        lift = timeline.tween(90);
        if (event.type === "mismatched" && !blocked)
          shake = { cells: event.cells, tween: timeline.tween(160) };
      }
    },

    draw(scene, view, { advice }) {
      drawDriftArrows(scene, view.drift ?? "none", MARGIN);
      const others = litCells(view).filter((cell) => cell !== view.selected);
      drawTiles(scene, view, [...others, ...(advice?.cells ?? [])]);
      ringCells(scene, others, 1);
      if (blocked && !advice?.taps.length) drawBlocked(scene, blocked.places, blocked.by);
      openings = openings.filter(({ tween }) => tween(scene.now) < 1);
      for (const opening of openings) drawOpening(scene, opening);
      for (const link of links) if (link.isNew) celebrate(scene, link);
      links = links.filter((link) => link.pop(scene.now) < 1);
      for (const link of links) drawLink(scene, link);
    },
  };
}

/** @type {(view: Tiles, cell: number) => string} */
export function nameOf(view, cell) {
  const cover = coverOf(view, cell);
  if (cover === "lid") return t("cover.lid");
  if (view.cells[cell] === 0) return t("board.empty");
  const name = kindName(view.cells[cell], view);
  return cover ? t("cover.ice", { name }) : name;
}

/**
 * @param {Scene} scene
 * @returns {(name: string, place: Place, scale?: number, framed?: boolean) => void}
 */
function tilePainter(scene) {
  const [face, lip] = [scene.stage.colour("tile"), scene.stage.colour("tile-lip")];
  const [artSize, frameWidth] = settings.largePrint ? [0.94, 0.125] : [0.78, 0.075];
  return (name, place, scale = 1, framed = false) => {
    /** @type {(ctx: CanvasRenderingContext2D, size: number) => void} */
    const paint = (ctx, size) => {
      if (name === "tiles/stone") return drawArt(ctx, name, size / 2, size / 2, size * 0.98);
      if (name.startsWith("faces/")) return drawArt(ctx, name, size / 2, size / 2, size);
      paintTile(ctx, size, face, lip);
      drawArt(ctx, name, size / 2, size * 0.465, size * artSize);
    };
    scene.sprite(`${name} ${face}`, paint, place, scale);
    if (!framed) return;
    const drawFrame = () => {
      scene.frame(place, scale);
      strokeEdged(scene.ctx, scene.unit * frameWidth * scale, RED, CREAM);
    };
    scene.part(scene.near([place], scene.unit * (0.475 + frameWidth) * scale + 1), drawFrame, "frame");
  };
}

/**
 * @param {Scene} scene
 * @param {Link} link
 */
function drawLink(scene, { places, art, line, pop }) {
  const { now, unit, stage } = scene;
  const ends = [places[0], places[places.length - 1]];
  const gone = pop(now);
  const drawPair = () => {
    scene.ctx.globalAlpha = 1 - gone ** 2;
    drawLine(scene, places, line(now));
    const scale = reducesMotion() ? 1 : 1.08 + 0.5 * gone - 1.3 * gone ** 2;
    for (const end of ends) tilePainter(scene)(art, end, scale, true);
    scene.ctx.globalAlpha = 1;
  };
  scene.part(scene.near(places, unit * 0.7 + 2 * stage.ratio), drawPair, `link ${line(now)} ${gone}`);
}

/**
 * @param {Scene} scene
 * @param {Link} link
 */
function celebrate(scene, link) {
  const { unit, stage } = scene;
  const [from, to] = [link.places[0], link.places[link.places.length - 1]];
  link.isNew = false;
  for (const end of [from, to]) throwGlints(scene, end, POP_DELAY_MS);
  const middle = scene.middle({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  const size = clamp(unit * 0.5, 16 * stage.ratio, 26 * stage.ratio);
  if (link.points > 0) raisePoints(scene, link.points, { ...middle, size });
}
