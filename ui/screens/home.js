// The home screen: the games, today's basket, and the way back into play.

import { api } from "../api.js";
import { today } from "../core/dates.js";
import { go } from "../core/go.js";
import { applySettings, settings } from "../core/settings.js";
import { topSheet } from "../core/sheet-stack.js";
import { bar, button, pressable, starCount } from "../parts/controls.js";
import { art, h, icon } from "../parts/dom.js";
import { daysBar, dishName, dishPicture, sprig, standing, termName } from "../parts/season.js";
import { isChinese, t } from "../words/index.js";
import { openCode } from "./code.js";
import { askAboutFound } from "./conflict.js";
import { dailyButtons, streakMark } from "./dailies.js";
import { gameIds, games } from "./games.js";
import { largePrintOffer } from "./large-print.js";
import { savingWarning } from "./notices.js";
import { roundLine } from "./round-name.js";
import { warmUpSoon } from "./warm-up.js";

/** @import { Screen } from "../core/router.js" */
/** @import { Basket, Game, GameSummary, Home } from "../types" */

/** @returns {Promise<Screen>} */
export async function home() {
  const day = today();
  const [conflict, state, basket] = await Promise.all([
    api.foundRounds(),
    api.home(day),
    api.basket(day, day),
  ]);
  // Saves that have arrived in the data folder since the launch may have brought settings.
  if (JSON.stringify(state.settings) !== JSON.stringify(settings)) applySettings(state.settings);
  const { season } = basket;
  const warning = savingWarning(state.notices);
  const isFirstVisit = !state.resume;

  const root = h(
    "main",
    isFirstVisit ? "home first-visit" : "home",
    h(
      "header",
      "",
      h("h1", isChinese() ? "wordmark zh" : "wordmark en", h("span", "unseen", t("app.name"))),
      h(
        "p",
        "",
        !isChinese() && h("span", "wordmark zh small"),
        season && t("season.now", { name: termName(season) }),
      ),
      season && sprig(season),
      art("characters/steamer"),
    ),
    warning,
    largePrintOffer(),
    h(
      "div",
      "cards",
      gameIds().map((game) => card(game, state.games[game], isFirstVisit)),
    ),
    h("section", "today", h("h2", "", basketButton(basket)), dailyButtons(basket)),
    continueButton(state),
    h(
      "nav",
      "",
      button(t("records.title"), go.records, { icon: "stats", look: "plain" }),
      button(t("code.title"), openCode, { icon: "code", look: "plain" }),
      button(t("help.short"), () => go.help(), { icon: "help", look: "plain" }),
      button(t("settings.title"), go.settings, { icon: "settings", look: "plain" }),
    ),
  );
  function entered() {
    warmUpSoon(state.games[nextGame(state)].opens);
    if (conflict && !topSheet()) askAboutFound(conflict);
  }
  return { root, day, takesCodes: true, entered };
}

/** @param {Basket} basket */
const basketButton = ({ streak, season }) =>
  pressable(
    "button plain",
    () => go.basket(),
    h("span", "basket-name", t("basket.today"), icon("next")),
    streak > 0 && streakMark(streak, { short: true }),
    season &&
      h(
        "span",
        {
          class: season.served ? "season-mark" : "season-mark waiting",
          role: "img",
          "aria-label": `${dishName(season)}, ${standing(season)}`,
        },
        daysBar(season),
        dishPicture(season),
      ),
  );

/** @param {Home} state */
const nextGame = (state) => state.resume ?? gameIds()[0];

/**
 * @param {Game} game
 * @param {GameSummary} summary
 * @param {boolean} isFirstVisit There is no progress to show yet.
 */
function card(game, summary, isFirstVisit) {
  const ui = games[game];
  const { caption, fraction } = ui.progress(summary);
  return pressable(
    { class: "game-card", "data-game": game },
    () => go.menu(game),
    h("span", { class: "poster", "aria-hidden": "true" }, ui.poster()),
    h(
      "span",
      "facts",
      h("b", "", ui.name()),
      isFirstVisit ? h("span") : starCount(summary.stars + summary.bonusStars),
      h("small", "", caption),
      !isFirstVisit && bar(fraction),
    ),
    ui.posterTag && h("span", "poster-tag", ui.posterTag()),
  );
}

/** @param {Home} state */
function continueButton(state) {
  const game = nextGame(state);
  const ui = games[game];
  const { unfinished, opens, ladder } = state.games[game];
  const round = opens.underWay && unfinished.find(({ slot }) => slot === opens.slot);
  const line = round ? roundLine(ui, round) : (ui.startName ?? ui.roundName)(opens);
  const title = !state.resume ? "home.begin" : round || ladder ? "home.continue" : "home.newRun";
  return pressable(
    "button primary continue",
    () => go.open(game),
    art(ui.emblem, "emblem"),
    h("span", "", h("b", "", t(title)), h("small", "", `${ui.name()} · ${line}`)),
    h("span", "go", icon("play")),
  );
}
