// What the screens ask of a game, and the games that main.js hands down.

/** @import { Screen } from "../core/router.js" */
/** @import { Piece } from "../feedback/music/score.js" */
/** @import { Figure } from "../parts/controls.js" */
/** @import { Child } from "../parts/dom.js" */
/** @import { Best, Game, GameSummary, Pack, PackSummary, RoundSummary, View, WayOn } from "../types" */
/** @import { Words } from "../words/translate.js" */
/** @import { Round } from "./round-name.js" */

/**
 * A few taps to follow on a small board.
 * @typedef {object} Lesson
 * @property {string} [id] What advice calls it.
 * @property {string} title
 * @property {string} code
 * @property {{ say: string, taps: number[] }[]} [steps] Without these, it follows the engine's advice.
 * @property {boolean} [together] Whether a step's taps are all marked at once, and taken in any order.
 * @property {string} end
 */

/**
 * @typedef {object} RunRecord
 * @property {() => string} title
 * @property {(summary: GameSummary) => { line: string, open(): unknown, plot?: () => HTMLElement } | null} record
 *   Its best in a line, if it has one. In Records, a tap on that opens more, and a plot may follow it.
 * @property {(name: string) => [title: string, text: string, yes: string]} replaceQuestion What is asked before
 *   a run is left for a new one.
 */

/**
 * @typedef {object} GameUi
 * @property {Words} words Its own words. Shared code looks here only for the names in Rust's data, such as
 *   `pack.NAME` and `error.KIND`.
 * @property {() => string} name
 * @property {string} emblem The art that stands for the game in a list.
 * @property {string} emoji What stands for it in a chat. Android 7 must have it.
 * @property {boolean} [album] Whether its `options` list pictures to collect, named by `picture.NAME`.
 * @property {() => Child} poster The picture on its home card.
 * @property {() => Child} [posterTag] A few words on that picture, for what a new player would not guess.
 * @property {(summary: GameSummary) => { caption: string, fraction: number }} progress For its home card.
 * @property {(round: Round) => string} roundName
 * @property {(round: Round) => string} [startName] Names a round that is yet to start, if that takes more words.
 * @property {(round: RoundSummary) => string} roundProgress How far a round under way has come.
 * @property {(summary: GameSummary, pack?: Pack) => Promise<{ bar?: Child, body: Child, foot: Child }>} menu
 * @property {(view: View, paused: boolean) => Promise<Screen>} screen
 * @property {(round: WayOn, isWanted: () => boolean) => Promise<unknown>} warmUp Loads and paints what a round will
 *   show, while the player is still choosing it.
 * @property {(pack: PackSummary, title: string) => { line: string, open?: () => unknown }} recordRow The row
 *   in Records of a pack that has a record, and what a tap on it opens.
 * @property {(summary: GameSummary) => { title: string, line: string, open(): unknown }} [bonusRow] The row in
 *   Records of its `bonusStars`.
 * @property {RunRecord} [run] Its run, which has a row in Records too.
 * @property {(best: Best) => Figure[]} bestFigures
 * @property {boolean} [crowns] Whether a win in par earns a crown.
 * @property {() => { rules: [art: string, text: string][], keys: string, extra?: Child }} help
 * @property {() => Lesson[]} [lessons]
 * @property {(lesson: Lesson) => unknown} [openLesson]
 * @property {() => Child} [settings] Its switches on the Settings screen.
 * @property {Piece} [music] The piece that plays on its screens, in place of the calm one.
 * @property {(files: File[]) => Promise<void>} [openPhotos] Takes files that were dropped or pasted.
 * @property {string} [exampleCode] The code sheet shows the first that a game offers.
 */

/** main.js fills this in before any screen is built, since no screen may import a game. */
export const games = /** @type {Record<Game, GameUi>} */ ({});

export const gameIds = () => /** @type {Game[]} */ (Object.keys(games));
