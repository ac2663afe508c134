// Makes a whole game's screens out of the little that differs between the puzzles.

import { puzzleScreen } from "../screens/puzzle/index.js";
import { t } from "../words/index.js";

/** @import { MakeRenderer } from "../board/board.js" */
/** @import { Child } from "../parts/dom.js" */
/** @import { Session } from "../screens/puzzle/session.js" */
/** @import { Game, PuzzleView } from "../types" */
/** @import { GameUi, Lesson } from "./index.js" */

/**
 * What a puzzle adds to the screen of one round.
 * @typedef {object} Extras
 * @property {{ element: HTMLElement, key: string }} tool Its own control, beside Pause.
 * @property {Child} [badge] What ends the line of the time bar.
 * @property {HTMLElement} [companion] What fills the room above a square board.
 * @property {(view: PuzzleView) => void} [update]
 * @property {() => boolean} [takesTap] Whether it has used a tap on the board for itself.
 * @property {() => Child} [switches] The settings that its pause sheet offers.
 * @property {() => Promise<void>} [restart] Where a restart asks first.
 */

/**
 * @typedef {object} Puzzle
 * @property {Game} game
 * @property {string} emblem
 * @property {GameUi["poster"]} poster
 * @property {GameUi["help"]} help
 * @property {() => Lesson[]} lessons
 * @property {boolean} [crowns] Whether par is harder than three stars, and earns a crown.
 * @property {MakeRenderer} renderer
 * @property {{ label(): string, icon: string, open(): unknown }} custom The way to a board of one's own.
 * @property {(session: Session) => Extras} extras
 * @property {(view: PuzzleView) => string} left Says how much is left to do.
 * @property {(view: PuzzleView) => boolean} [goesStraightOn] Whether a win starts the next level by itself.
 * @property {(view: PuzzleView) => string | undefined} [winTitle]
 */

/**
 * @param {Puzzle} puzzle
 * @returns {GameUi}
 */
export function puzzleUi(puzzle) {
  return {
    emblem: puzzle.emblem,
    crowns: puzzle.crowns,
    poster: puzzle.poster,
    help: puzzle.help,
    lessons: { renderer: puzzle.renderer, all: puzzle.lessons },
    progress({ level, packs }) {
      const sum = (/** @type {"won" | "levels"} */ count) =>
        packs.reduce((total, pack) => total + pack[count], 0);
      return { caption: t("round.level", { n: level }), fraction: sum("won") / sum("levels") };
    },
    menu: async (summary, pack) => (await import("../screens/levels.js")).levelPicker(puzzle, summary, pack),
    screen: (view, paused) => puzzleScreen(puzzle, /** @type {PuzzleView} */ (view), paused),
  };
}
