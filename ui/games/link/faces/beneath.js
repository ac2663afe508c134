// The photo that lies under a board of faces, and is uncovered as the board clears.

import { api } from "../../../api.js";
import { sprite } from "../../../canvas/sprites.js";
import { settings } from "../../../core/settings.js";
import { drawReal, openKept } from "../../../photos/kept.js";
import { faceOf, forgetDeletedFaces, loadFaces } from "./roster.js";

/** @import { Scene } from "../../../board/scene.js" */
/** @import { KeptPhoto } from "../../../photos/kept.js" */
/** @import { Tiles } from "../kinds.js" */

/** Dims the photo until the board is clear, so that the tiles stand out. */
const VEIL = "#1D121459";
/** A zoomed board is far larger than any photo. */
const MOST_SIDE = 1536;

/** The id of the last round that was shown. That of a lesson is 0. */
let round = 0;
/** @type {KeptPhoto | null} */
let photo = null;

/** @param {Tiles} first The round that is about to be shown. */
export async function prepareFaces({ id }) {
  const isAnother = id !== 0 && id !== round;
  if (isAnother) round = id;
  if (settings.tiles === "faces") await Promise.all([loadFaces(), id !== 0 && loadPhoto()]);
  if (isAnother) forgetDeletedFaces();
}

/** Each round takes one of the kept photos, or the next that can be drawn. */
export async function loadPhoto() {
  const ids = await api.photos().catch(() => []);
  for (const at of ids.keys()) {
    const id = ids[(round + at) % ids.length];
    if (photo?.id !== id) photo = await openKept(id).catch(() => null);
    if (photo) return;
  }
  photo = null;
}

/**
 * A player who has kept no photo uncovers a face.
 * @type {(view: Tiles) => KeptPhoto | null}
 */
export function pictureBeneath(view) {
  if (settings.tiles !== "faces" || view.id === 0) return null;
  if (photo) return photo;
  const face = view.kinds.map((kind) => faceOf(kind, view)).find(Boolean);
  return face?.image ? { id: face.art, image: face.image, bounds: null } : null;
}

/**
 * Draws the photo, upright, in the empty cells. Large print keeps its plain tray until the board is clear.
 * @param {Scene} scene
 * @param {Tiles} view
 * @returns {boolean} Whether it did.
 */
export function drawBeneath(scene, view) {
  const [picture, isClear] = [pictureBeneath(view), view.cells.every((kind) => kind <= 0)];
  if (!picture || (settings.largePrint && !isClear)) return false;
  const board = scene.tray(0);
  const { cols, rows } = scene.facing;
  const look = `beneath ${picture.id} ${cols}x${rows} ${isClear}`;
  const side = Math.min(MOST_SIDE, Math.round(scene.spriteSize * Math.max(cols, rows)));
  /** @param {CanvasRenderingContext2D} ctx */
  const paint = (ctx) => {
    drawReal(ctx, picture, cols / rows, { x: 0, y: 0, side });
    ctx.fillStyle = VEIL;
    if (!isClear) ctx.fillRect(0, 0, side, side);
  };
  /** @param {() => void} outline Of the part to show. */
  function show(outline) {
    const { ctx } = scene;
    const whole = Math.max(board.width, board.height);
    const [x, y] = [board.x + (board.width - whole) / 2, board.y + (board.height - whole) / 2].map(
      Math.round,
    );
    ctx.save();
    outline();
    ctx.clip();
    ctx.drawImage(sprite(look, side, paint), x, y, whole, whole);
    ctx.restore();
  }

  if (isClear) scene.part(board, () => show(() => scene.outline(0)), look);
  else
    view.cells.forEach((kind, cell) => {
      if (kind !== 0) return;
      const near = scene.near([scene.placeOf(cell)], scene.unit / 2);
      // Edges between pixels would show as seams.
      const [x, y, right, bottom] = [near.x, near.y, near.x + near.width, near.y + near.height].map(
        Math.round,
      );
      const outline = () => {
        scene.ctx.beginPath();
        scene.ctx.rect(x, y, right - x, bottom - y);
      };
      scene.part({ x, y, width: right - x, height: bottom - y }, () => show(outline), `${look} ${cell}`);
    });
  return true;
}
