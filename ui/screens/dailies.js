// The buttons for one date's dailies.

import { go } from "../core/go.js";
import { pressable } from "../parts/controls.js";
import { art, h, icon } from "../parts/dom.js";
import { t } from "../words/index.js";
import { gameIds } from "./games.js";

/** @import { Game, Home } from "../types" */
/** @import { GameUi } from "./games.js" */

/**
 * @param {string} day
 * @param {Game[]} done
 * @param {Home} state
 * @param {Record<Game, GameUi>} games
 */
export function dailyButtons(day, done, state, games) {
  const buttons = gameIds().map((game) => {
    const underWay = state.games[game].unfinished.some((round) => round.daily === day && round.begun);
    const standing = done.includes(game) ? "done" : underWay ? "underWay" : "play";
    const showResult = async () => (await import("./daily-result.js")).openDailyResult(game, day, underWay);
    return pressable(
      { class: "daily", "data-game": game },
      standing === "done" ? showResult : () => go.start(game, { daily: day }),
      standing === "done" ? h("span", "emblem done", icon("check")) : art(games[game].emblem, "emblem"),
      h("b", "", games[game].name()),
      h("small", "", t(`daily.${standing}`)),
    );
  });
  return h("div", "dailies", buttons);
}
