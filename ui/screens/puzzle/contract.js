// What the shared puzzle screens ask of a puzzle. This file holds only types.
// `V` is the puzzle's own view, such as `LinkView`. Shared code passes it along without knowing which it is.

/** @import { Figure } from "../../parts/controls.js" */
/** @import { MakeRenderer } from "../../board/board.js" */
/** @import { BoardEvent } from "../../board/position.js" */
/** @import { Screen } from "../../core/router.js" */
/** @import { Child } from "../../parts/dom.js" */
/** @import { Advice, Custom, Game, GameSummary, Hint, LevelSummary, Pack, PuzzleView } from "../../types" */
/** @import { RoundSummary, RunSetup, Setup, View } from "../../types" */
/** @import { GameUi, Lesson, RunRecord } from "../games.js" */
/** @import { Saying } from "./line.js" */
/** @import { Session } from "./session.js" */

/**
 * The bar above the board.
 * @typedef {object} Gauge
 * @property {number} fraction
 * @property {number} [dots] Draws this many dots in place of a bar.
 * @property {string} [time] The time left, written beside it.
 * @property {string} [count] What is left to do, written where a timed round has its clock.
 * @property {boolean} [hurry]
 * @property {number} [mark] Where on the bar the third star goes.
 * @property {import("../challenge/race.js").Race} [race] In a race, the bar shows this and nothing else.
 */

/**
 * How a puzzle words the engine's advice.
 * @template {PuzzleView} [V=any]
 * @typedef {object} AdviceUi
 * @property {(advice: Advice, view: V) => string} say One sentence, of two lines on a small phone.
 * @property {(advice: Advice, view: V) => string | undefined} [lesson] The lesson that explains it.
 * @property {(advice: Advice) => boolean} [showsTaps] Whether its marks leave *Show me* nothing to add.
 */

/**
 * What a puzzle adds to the screen of one round.
 * @template {PuzzleView} [V=any]
 * @typedef {object} ScreenParts
 * @property {HTMLElement} tool Its own button beside Pause.
 * @property {Child} [gaugeBadge] Shown after the gauge.
 * @property {HTMLElement} [figuresBadge] Shown before the figures.
 * @property {HTMLElement} [art] Fills the room above a square board.
 * @property {Saying} [resting] What the line says when there is nothing else to say.
 * @property {string} [lesson] The lesson that the line offers from the start.
 * @property {(view: V) => void} [update]
 * @property {() => boolean} [takesTap] Says whether it used a tap on the board, which then makes no move.
 * @property {() => Child} [switches] The settings that its pause sheet offers.
 * @property {() => { label: string, icon: string, action(): unknown }[]} [actions] Its own buttons there.
 * @property {(rule: string) => string | null} [ruleKey] Words a rule as this round shows it, or leaves it out.
 * @property {(rule: string) => HTMLElement | undefined} [ruleArt] A new rule's picture, if not the game's emblem.
 */

/**
 * A puzzle's run: a mode with no levels, which has a screen of its own.
 * @typedef {RunRecord & RunParts} RunUi
 */

/**
 * @typedef {object} RunParts
 * @property {() => string} about One line for its card in the menu, until it has a record.
 * @property {() => Child} emblem
 * @property {(summary: GameSummary) => unknown} open What a tap on its card does.
 * @property {(setup: RunSetup) => string} name
 * @property {(round: RoundSummary) => string} progress How far a run under way has come.
 * @property {(view: View, paused: boolean) => Promise<Screen>} screen
 */

/**
 * What every puzzle must give.
 * @template {PuzzleView} [V=any]
 * @typedef {object} PuzzleBasics
 * @property {Game} game
 * @property {MakeRenderer<V>} renderer
 * @property {(session: Session<V>, shared: Record<"nudge" | "restart", () => unknown>) => ScreenParts<V>} screenParts
 * @property {(view: V) => void} react Plays the sounds and haptics of its own events.
 * @property {(view: V) => string} left How much is left to do, which is read out after each move.
 * @property {() => Lesson[]} lessons
 * @property {(chapter: string) => string} [chapterArt] Names a chapter's art, which is dark enough for white text.
 * @property {RunUi} [run]
 * @property {() => Child} [posterTag]
 * @property {(custom: Custom) => HTMLElement | undefined} [afterCustom] A better way on than *Another*, if there is one.
 * @property {(level: LevelSummary, pack: Pack) => Child} [levelArt] A small picture on a level's button.
 * @property {{ label(): string, icon: string, open(): unknown }} custom The menu's button for a custom board.
 */

/**
 * What a puzzle may change. The defaults are in puzzle-ui.js.
 * @template {PuzzleView} [V=any]
 * @typedef {object} PuzzleOptions
 * @property {boolean} crowns Whether par is harder than three stars, and earns a crown.
 * @property {(level: number, pack: Pack | null) => string} levelName
 * @property {() => { name: string, warning?: string }} restartWords With a warning, starting again always asks first.
 * @property {(view: V) => Figure[]} figures Shown above the board.
 * @property {(view: V) => Gauge} gauge Used while the round has no time bar.
 * @property {(event: BoardEvent, view: V) => string} describe What a screen reader
 *   says of one of its own events, which may be nothing.
 * @property {AdviceUi<V>} advice
 * @property {(session: Session<V>, hint: Hint) => unknown} hintNotFound Offers a way on when a hint has no move.
 * @property {(session: Session<V>, custom: Custom) => Setup | Promise<Setup>} another The setup of one more custom
 *   round like this one.
 * @property {(view: V) => string | undefined} winLine One more line for a win's result.
 * @property {(view: V) => Figure[]} winFigures Shown on a win.
 * @property {(session: Session<V>) => { title: string, note?: string, tools: HTMLElement[] }} loss Why the round
 *   was lost, and the ways on besides Home and Try again.
 */

/**
 * What a puzzle's index.js gives to `puzzleUi`.
 * @template {PuzzleView} [V=any]
 * @typedef {PuzzleBasics<V> & Partial<PuzzleOptions<V>> &
 *   Pick<GameUi, "words" | "name" | "emblem" | "emoji" | "album" | "poster" | "help" | "roundProgress"> &
 *   Pick<GameUi, "settings" | "exampleCode" | "openPhotos">
 * } PuzzleSpec
 */

/**
 * A puzzle as the screens get it, with its defaults filled in.
 * @typedef {PuzzleSpec & PuzzleOptions & Pick<GameUi, "roundName">} Puzzle
 */

export {};
