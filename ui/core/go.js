// The ways from one screen to another. screens/routes.js has them and main.js hands them down, so that screens need not import each other.

/** @import { Game, Pack, Setup, View } from "../types" */

/**
 * @typedef {object} Routes
 * @property {() => Promise<void>} home
 * @property {(inYear?: string) => Promise<void>} records
 * @property {() => Promise<void>} settings
 * @property {(day?: string, back?: () => unknown) => Promise<void>} basket By default it shows today, and Back
 *   leads home.
 * @property {() => Promise<void>} album
 * @property {(game: Game, pack?: Pack) => Promise<void>} menu
 * @property {(game?: Game) => void} help Opens a sheet over the present screen.
 * @property {(game: Game, id: string) => void} lesson Opens one of a game's lessons, as a sheet.
 * @property {(view: View, options?: { paused?: boolean }) => Promise<void>} round
 * @property {(game: Game) => Promise<void>} open Shows the game's current round.
 * @property {(game: Game) => Promise<void>} retry Shows a fresh attempt at the game's current round.
 * @property {(game: Game | undefined, setup: Setup) => Promise<boolean>} start Starts a round, and asks first
 *   if that would discard one under way. Says whether it started.
 */

export const go = /** @type {Routes} */ ({});
