// Lets the puzzle screen's board and clock carry a run, whose view has only the fields that a run needs.

import { Session } from "../../../screens/puzzle/session.js";

/** @import { PuzzleView, RushView, View } from "../../../types" */

/** A board asks what to mark and which backdrop to lie on. A run has no help, and always the same backdrop. */
const FOR_THE_BOARD = { hint: null, advice: null, coach: [], chapter: "festival" };

/** @param {View | RushView} view */
export const asPuzzle = (view) => /** @type {PuzzleView} */ ({ ...FOR_THE_BOARD, ...view });

/** @param {PuzzleView} view One that `asPuzzle` gave. */
export const asRush = (view) => /** @type {RushView} */ (/** @type {unknown} */ (view));

export class RushSession extends Session {
  /**
   * @override
   * @param {Promise<View>} answer
   */
  receive(answer) {
    return super.receive(/** @type {Promise<View>} */ (answer.then(asPuzzle)));
  }
}
