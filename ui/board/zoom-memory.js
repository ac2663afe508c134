// Remembers how each round's board was zoomed, so that it comes back the same.

import { recall, remember } from "../core/remembered.js";

/** @import { Viewpoint } from "./camera.js" */
/** @typedef {{ game: string, id: number }} Round */

/** More than there can be rounds under way. */
const MOST_ROUNDS = 16;

/** @returns {(Round & Viewpoint)[]} */
const all = () => recall("zooms") ?? [];

/** @type {(a: Round, b: Round) => boolean} */
const same = (a, b) => a.game === b.game && a.id === b.id;

/** @type {(round: Round) => Viewpoint | undefined} */
export const recallZoom = (round) => all().find((each) => same(each, round));

/**
 * @param {Round} round
 * @param {Viewpoint} viewpoint
 */
export function rememberZoom({ game, id }, viewpoint) {
  const others = all().filter((each) => !same(each, { game, id }));
  remember("zooms", [{ game, id, ...viewpoint }, ...others].slice(0, MOST_ROUNDS));
}
