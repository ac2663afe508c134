// The buttons for one date's dailies, and the sheet that shows the record of a won one without starting a round.

import { go } from "../core/go.js";
import { button, buttonGrid, figure, pressable, stars } from "../parts/controls.js";
import { art, h, icon } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { number, t } from "../words/index.js";
import { games } from "./games.js";
import { dailyName } from "./round-name.js";
import { FIRST_TRY, share } from "./share.js";

/** @import { Basket, Best, Game, Measure } from "../types" */
/** @import { GameUi } from "./games.js" */

/**
 * @param {number} days
 * @param {{ short?: boolean }} [options] A short one shows only the number.
 */
export function streakMark(days, { short } = {}) {
  const name = t("home.streak", { n: days });
  return short
    ? h("span", { class: "streak", role: "img", "aria-label": name }, icon("flame"), number(days))
    : h("span", "streak", icon("flame"), name);
}

/** @type {(measure: Measure, n: number) => string} */
export const measured = (measure, n) => t(measure === "score" ? "result.points" : "result.moves", { n });

/** @param {Basket} basket */
export const hardnessName = ({ hardness }) => t("daily.hardness").split("|")[hardness - 1];

/** @param {Basket} basket */
export function dailyButtons(basket) {
  const { day, dailies, hardness } = basket;
  const buttons = dailies.map(({ game, best, underWay }) => {
    const ui = games[game];
    const press = best
      ? () => openDailyResult(ui, { game, day, best, underWay })
      : () => go.start(game, { daily: day });
    return pressable(
      { class: "daily", "data-game": game, title: hardnessName(basket) },
      press,
      art(ui.emblem, "emblem"),
      h("b", "", ui.name()),
      h(
        "span",
        "chillies",
        Array.from({ length: hardness }, () => icon("chilli")),
      ),
      (best || underWay) && h("span", best ? "badge done" : "badge", icon(best ? "check" : "play")),
      h("span", "unseen", t(best ? "daily.done" : underWay ? "daily.underWay" : "daily.play")),
    );
  });
  return h("div", "dailies", buttons);
}

/**
 * @param {GameUi} ui
 * @param {{ game: Game, day: string, best: Best, underWay: boolean }} win `underWay` if it is being played again.
 */
function openDailyResult(ui, { game, day: daily, best, underWay }) {
  const figures = ui.bestFigures(best);
  const round = { game, daily, pack: null, level: null, custom: null, shareCode: `${game}:daily:${daily}` };
  openSheet(`${ui.name()} · ${dailyName(daily)}`, [
    h(
      "section",
      { class: "daily-result", "data-game": game },
      stars(best.stars),
      h("p", "note", ui.crowns && best.onPar && icon("crown"), t("daily.best")),
      best.firstTry && h("p", "note", h("span", { "aria-hidden": "true" }, FIRST_TRY), t("daily.firstTry")),
      h("div", "figures panel", figures.map(figure)),
    ),
    buttonGrid(
      button(
        t(underWay ? "daily.underWay" : "win.replay"),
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
