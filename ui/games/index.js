// The list of games, and what each gives the screens.

/** @import { Screen } from "../app/navigation.js" */
/** @import { MakeRenderer } from "../board/board.js" */
/** @import { Child } from "../parts/dom.js" */
/** @import { Game, GameSummary, Pack, View } from "../types" */

/**
 * A few taps to follow on a small board.
 * @typedef {{ title: string, code: string, steps: { say: string, taps: number[] }[], end: string }} Lesson
 */

/**
 * @typedef {object} GameUi
 * @property {string} emblem The art that stands for the game in a list.
 * @property {boolean} [crowns] Whether a win in par is marked.
 * @property {() => Child} poster The picture on its home card.
 * @property {(summary: GameSummary) => { caption: string, fraction: number }} progress
 * @property {(summary: GameSummary, pack?: Pack) => Promise<{ body: Child, foot: Child }>} menu
 * @property {(view: View, paused: boolean) => Promise<Screen>} screen
 * @property {() => { rules: [art: string, text: string][], keys: string }} help
 * @property {{ renderer: MakeRenderer, all(): Lesson[] }} [lessons]
 */

/** @type {Record<Game, () => Promise<{ ui: GameUi }>>} */
const MODULES = {
  link: () => import("./link/index.js"),
  slide: () => import("./slide/index.js"),
  flip: () => import("./flip/index.js"),
  guard: () => import("./guard/index.js"),
};

export const GAMES = /** @type {Game[]} */ (Object.keys(MODULES));

/** @param {Game} game */
export const loadGame = async (game) => (await MODULES[game]()).ui;

export async function loadGames() {
  const all = await Promise.all(GAMES.map(async (game) => [game, await loadGame(game)]));
  return /** @type {Record<Game, GameUi>} */ (Object.fromEntries(all));
}
