// The buttons for one date's dailies.

import { go } from "../core/go.js";
import { openOnceLoaded } from "../core/opening.js";
import { pressable } from "../parts/controls.js";
import { art, h, icon } from "../parts/dom.js";
import { t } from "../words/index.js";

/** @import { Basket, Game } from "../types" */
/** @import { GameUi } from "./games.js" */

/**
 * @param {Basket} basket
 * @param {Record<Game, GameUi>} games
 * @param {boolean} [quiet] Leaves “Play” to screen readers.
 */
export function dailyButtons({ day, dailies }, games, quiet = false) {
  const buttons = dailies.map(({ game, best, underWay }) => {
    const ui = games[game];
    const press = best
      ? () =>
          openOnceLoaded(import("./daily-result.js"), ({ openDailyResult }) =>
            openDailyResult(ui, { game, day, best, underWay }),
          )
      : () => go.start(game, { daily: day });
    return pressable(
      { class: "daily", "data-game": game },
      press,
      best ? h("span", "emblem done", icon("check")) : art(ui.emblem, "emblem"),
      h("b", "", ui.name()),
      h("small", quiet ? "unseen" : "", t(best ? "daily.done" : underWay ? "daily.underWay" : "daily.play")),
    );
  });
  return h("div", "dailies", buttons);
}
