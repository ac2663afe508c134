// The four dailies of one date.

import { go } from "../app/go.js";
import { GAMES } from "../games/index.js";
import { t } from "../words/index.js";
import { pressable } from "./controls.js";
import { art, h, icon } from "./dom.js";

/** @import { GameUi } from "../games/index.js" */
/** @import { Game, Home } from "../types" */

/**
 * @param {string} day
 * @param {Game[]} done
 * @param {Home} state
 * @param {Record<Game, GameUi>} games
 */
export function dailyButtons(day, done, state, games) {
  const buttons = GAMES.map((game) => {
    const underWay = state.games[game].unfinished.some((round) => round.daily === day && round.begun);
    const standing = done.includes(game) ? "done" : underWay ? "underWay" : "play";
    return pressable(
      { class: "daily", "data-game": game },
      () => go.start(game, { daily: day }),
      standing === "done" ? h("span", "emblem done", icon("check")) : art(games[game].emblem, "emblem"),
      h("b", "", t(`game.${game}`)),
      h("small", "", t(`daily.${standing}`)),
    );
  });
  return h("div", "dailies", buttons);
}
