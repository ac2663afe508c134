// The ways from one screen to another. Each screen loads when it is first wanted, so that a launch
// reads only what the saved round needs.

import { api, kindOf } from "../api.js";
import { loadGame } from "../games/index.js";
import { confirm } from "../parts/sheet.js";
import { t } from "../words/index.js";
import { show, stillHere } from "./navigation.js";

/** @import { Game, Pack, Setup, View } from "../types" */

export const go = {
  home: () => show(async () => (await import("../screens/home.js")).home()),
  records: () => show(async () => (await import("../screens/records.js")).records()),
  settings: () => show(async () => (await import("../screens/settings.js")).settingsScreen()),
  calendar: () => show(async () => (await import("../screens/calendar.js")).calendar()),

  /** @type {(game: Game, pack?: Pack) => Promise<void>} */
  menu: (game, pack) => show(async () => (await import("../screens/menu.js")).menu(game, pack)),

  /** @type {(game?: Game) => Promise<void>} */
  help: async (game) => (await import("../screens/help.js")).openHelp(game),

  /** @type {(view: View, options?: { paused?: boolean }) => Promise<void>} */
  round: (view, { paused = false } = {}) =>
    show(async () => (await loadGame(view.game)).screen(view, paused)),

  /** @type {(game: Game) => Promise<void>} */
  open: async (game) => go.round(await api.open(game)),

  /**
   * Starts a round, and asks first if that would discard one under way. Says whether it started.
   * @param {Game | undefined} game
   * @param {Setup} setup
   */
  async start(game, setup) {
    const isWanted = stillHere();
    const view = await api.start(game, { keep: true, ...setup }).catch(async (error) => {
      if (kindOf(error) !== "wouldReplace") throw error;
      const sure = await confirm(t("replace.title"), t("replace.text"), t("replace.yes"));
      return sure ? api.start(game, setup) : null;
    });
    if (view && isWanted()) await go.round(view);
    return Boolean(view);
  },
};
