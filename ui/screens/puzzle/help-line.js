// The sentence that help puts above the board.

import { t } from "../../words/index.js";

/** @import { PuzzleView } from "../../types" */
/** @import { Puzzle } from "./contract.js" */

/**
 * The advice on show, unless it only says that no win was found, which `hintNotFound` tells.
 * @param {PuzzleView} view
 */
export const adviceOf = ({ advice, hint }) => (hint ? null : advice);

/**
 * What to aim for next, or else how far the shortest move is from a win, and whether that is proven.
 * @param {Partial<Pick<Puzzle, "advice">>} puzzle
 * @param {PuzzleView} view
 */
export function helpLine(puzzle, view) {
  const { hint, goal } = view;
  const advice = adviceOf(view);
  if (advice && puzzle.advice) return puzzle.advice.say(advice, view);
  return hint?.verdict === "won" && goal.kind === "moves"
    ? t(hint.optimal ? "hint.exactly" : "hint.atMost", { n: hint.remaining })
    : "";
}
