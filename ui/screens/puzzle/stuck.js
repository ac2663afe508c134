// Notices a player who has come no nearer to a win for a while, and has not tried Hint in this round.

/** @import { PuzzleView } from "../../types" */

/** In the round's own time, which stops under a pause. */
const STUCK_MS = 45000;

/** @type {Set<number>} The rounds whose player has found Hint. */
const helped = new Set();

/**
 * @param {PuzzleView} first
 * @returns {(view: PuzzleView) => boolean} Hears of each view.
 */
export function watchForStuck(first) {
  let [least, sinceMs] = [first.left, first.elapsedMs];
  return ({ id, left, elapsedMs, advice, hint, coach }) => {
    if (advice || hint) helped.add(id);
    // A restart sets the clock back, and the coach is help enough.
    if (left < least || elapsedMs < sinceMs || coach.length > 0) [least, sinceMs] = [left, elapsedMs];
    return !helped.has(id) && elapsedMs - sinceMs >= STUCK_MS;
  };
}
