// The sheet that shows the record of a daily that has been won. Opening it starts no round.

import { api } from "../api.js";
import { go } from "../core/go.js";
import { stillHere } from "../core/router.js";
import { button, figure, stars } from "../parts/controls.js";
import { h, icon } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { t } from "../words/index.js";
import { loadGame } from "./games.js";
import { dailyName } from "./round-name.js";
import { share } from "./share.js";

/** @import { Game } from "../types" */

/**
 * @param {Game} game
 * @param {string} daily
 * @param {boolean} underWay Whether it is being played again.
 */
export async function openDailyResult(game, daily, underWay) {
  const isWanted = stillHere();
  const [{ dailies }, ui] = await Promise.all([api.records(daily, daily), loadGame(game)]);
  const best = dailies.find((win) => win.game === game)?.best;
  if (!best || !isWanted()) return;
  const figures = ui.bestFigures(best);
  const round = { game, daily, pack: null, level: null, custom: null, shareCode: `${game}:daily:${daily}` };
  openSheet(`${ui.name()} · ${dailyName(daily)}`, [
    h(
      "section",
      { class: "daily-result", "data-game": game },
      stars(best.stars),
      h("p", "note", ui.crowns && best.onPar && icon("crown"), t("daily.best")),
      h(
        "div",
        "figures panel",
        figures.map(([label, value]) => figure(label, value)),
      ),
    ),
    h(
      "div",
      "button-grid",
      button(
        t(underWay ? "daily.resumeReplay" : "win.replay"),
        () => go.start(game, { daily, fresh: !underWay }),
        {
          icon: underWay ? "play" : "restart",
        },
      ),
      button(t("share"), () => share(round, { stars: best.stars, figures }), {
        icon: "share",
        look: "primary",
      }),
    ),
  ]);
}
