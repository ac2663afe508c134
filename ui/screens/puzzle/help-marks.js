// What help shows: its marks on the board, and its sentence in the line.

import { hasEvent } from "../../board/position.js";
import { t } from "../../words/index.js";

/** @import { Marks } from "../../board/marks.js" */
/** @import { PuzzleView } from "../../types" */
/** @import { Puzzle } from "./contract.js" */
/** @import { Session } from "./session.js" */

/** @type {(view: PuzzleView) => Marks} */
export const marksOf = ({ hint, advice, coach }) => ({
  taps: hint?.cells ?? advice?.taps ?? coach,
  pointer: hint ? "bulb" : advice ? "touch" : "finger",
  advice,
});

/**
 * The advice on show, unless it only says that no win was found, which the hint tells.
 * @param {PuzzleView} view
 */
export const adviceOf = ({ advice, hint }) => (hint ? null : advice);

/**
 * What a screen reader is told of the advice after a move.
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
export const spokenAdvice = (puzzle, { view, board }) => [
  hasEvent(view, "undone") && view.advice && helpLine(puzzle, view),
  view.events.length > 0 &&
    view.advice?.taps.length &&
    t("say.taps", { places: board.describe(board.nextTaps()) }),
];

/**
 * What to aim for next, or how far the shortest move is from a win, or that no win was found.
 * @param {Puzzle} puzzle
 * @param {PuzzleView} view
 */
export function helpLine(puzzle, view) {
  const { hint, goal } = view;
  const advice = adviceOf(view);
  if (advice) return puzzle.advice.say(advice, view);
  if (!hint) return "";
  if (hint.verdict !== "won") return t(hint.verdict === "lost" ? "hint.lost" : "hint.notFound");
  return goal.kind === "moves" ? t(hint.optimal ? "hint.exactly" : "hint.atMost", { n: hint.remaining }) : "";
}
