// What each way in `go` does. A screen loads when it is first wanted, so that a launch reads only what the
// saved round needs.

import { api, kindOf } from "../api.js";
import { show, stillHere } from "../core/router.js";
import { confirm } from "../parts/sheet.js";
import { t } from "../words/index.js";
import { loadGame } from "./games.js";

/** @type {import("../core/go.js").Routes} */
export const routes = {
  home: () => show(async () => (await import("./home.js")).home()),
  records: () => show(async () => (await import("./records.js")).records()),
  settings: () => show(async () => (await import("./settings.js")).settingsScreen()),
  calendar: () => show(async () => (await import("./calendar.js")).calendar()),
  menu: (game, pack) => show(async () => (await import("./menu.js")).menu(game, pack)),
  help: async (game) => (await import("./help.js")).openHelp(game),
  round: (view, { paused = false } = {}) =>
    show(async () => (await loadGame(view.game)).screen(view, paused)),
  open: async (game) => routes.round(await api.open(game)),

  async start(game, setup) {
    const isWanted = stillHere();
    const view = await api.start(game, { keep: true, ...setup }).catch(async (error) => {
      if (kindOf(error) !== "wouldReplace") throw error;
      const sure = await confirm(t("replace.title"), t("replace.text"), t("replace.yes"));
      return sure ? api.start(game, setup) : null;
    });
    if (view && isWanted()) await routes.round(view);
    return Boolean(view);
  },
};
