// The player's faces, and which kind of tile each one stands for.

import { api } from "../../../api.js";
import { defineArt, loadImage } from "../../../canvas/sprites.js";
import { settings } from "../../../core/settings.js";
import { framedFace } from "./frames.js";

/** @import { LinkView } from "../../../types" */

/**
 * @typedef {object} Face
 * @property {string | null} id Null if it has been deleted during this round. It keeps its place until the next, so
 *   that no other tile changes.
 * @property {number} frame
 * @property {HTMLImageElement | null} image Null if it is damaged or deleted.
 * @property {string} art
 */

/** @type {Face[]} In the order of their frames. */
let roster = [];
/** Whether another face may be added. */
export let hasRoom = true;

export const keptFaces = () => roster.filter(({ id }) => id);

export function forgetDeletedFaces() {
  roster = keptFaces();
}

/** Brings the faces up to date with Rust. One that cannot be read stops nothing. */
export async function loadFaces() {
  const ids = await api.faceFrames().catch(() => [null]);
  const faces = await Promise.all(ids.map(loadFace));
  const isAdded = ids.some((id) => id && !roster.some((face) => face.id === id));
  roster = faces.flatMap((face) => face ?? []);
  // A new face changes the tiles anyway.
  if (isAdded) forgetDeletedFaces();
  hasRoom = ids.includes(null);
}

/** @type {(id: string | null, frame: number) => Promise<Face | undefined>} */
async function loadFace(id, frame) {
  const known = roster.find((face) => face.frame === frame);
  if (!id) return known && { ...known, id, image: null };
  if (known?.id === id && known.image) return known;
  const image = await api
    .face(id)
    .then(loadImage)
    .catch(() => null);
  const art = `faces/${id}/${frame}`;
  if (image) defineArt(art, framedFace(image, frame));
  return { id, frame, image, art };
}

/**
 * The kinds that a board was dealt take a run of the faces, since neighbouring frames differ in colour. Each round has
 * another run, so that boards with few kinds show them all in time.
 * @param {number} kind
 * @param {Pick<LinkView, "id" | "kinds">} tiles
 */
export function faceOf(kind, { id, kinds }) {
  const rank = settings.tiles === "faces" ? kinds.indexOf(kind) : -1;
  if (rank < 0 || rank >= roster.length) return null;
  const run = id % Math.ceil(roster.length / kinds.length);
  const face = roster[Math.min(run * kinds.length, Math.max(0, roster.length - kinds.length)) + rank];
  return face.image ? face : null;
}
