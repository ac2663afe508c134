// Offers a nudge, once a round, to a player who has come no nearer to a win for a while.

import { toast } from "../../parts/toast.js";
import { t } from "../../words/index.js";

/** @import { PuzzleView } from "../../types" */

/** In the round's own time, which stops under a pause. */
const STUCK_MS = 45000;

/** @type {Set<number>} The rounds whose player has been offered a nudge, or has found it. */
const told = new Set();

/**
 * @param {PuzzleView} first
 * @returns {(view: PuzzleView) => void} Hears of each view.
 */
export function nudgeOffer(first) {
  let [least, sinceMs] = [first.left, first.elapsedMs];
  return ({ id, left, elapsedMs, status, advice, hint, coach }) => {
    if (advice || hint) told.add(id);
    // A restart sets the clock back, and the coach is help enough.
    if (left < least || elapsedMs < sinceMs || coach.length > 0) [least, sinceMs] = [left, elapsedMs];
    if (status !== "playing" || told.has(id) || elapsedMs - sinceMs < STUCK_MS) return;
    told.add(id);
    toast(t("hint.offer"), "tip");
  };
}
