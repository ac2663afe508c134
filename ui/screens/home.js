// The home screen: the four games, today's dailies, and the way back into play.

import { api } from "../api.js";
import { today } from "../app/dates.js";
import { go } from "../app/go.js";
import { noticeText } from "../app/notices.js";
import { GAMES, loadGames } from "../games/index.js";
import { bar, button, pressable, starCount } from "../parts/controls.js";
import { dailyButtons } from "../parts/dailies.js";
import { art, h, icon } from "../parts/dom.js";
import { isChinese, t } from "../words/index.js";
import { roundLine, roundName } from "../words/rounds.js";

/** @import { Screen } from "../app/navigation.js" */
/** @import { GameUi } from "../games/index.js" */
/** @import { Game, GameSummary, Home } from "../types" */

/** @returns {Promise<Screen>} */
export async function home() {
  const day = today();
  const [state, games] = await Promise.all([api.home(day), loadGames()]);
  const { streak, notices } = state;
  const openCode = async () => (await import("./code.js")).openCode();
  const calendar = streak.current > 0 ? t("home.streak", { n: streak.current }) : t("calendar.title");

  const root = h(
    "main",
    "home",
    h(
      "header",
      "",
      h("h1", isChinese() ? "wordmark zh" : "wordmark en", h("span", "unseen", t("app.name"))),
      h("p", "", !isChinese() && h("span", "wordmark zh small"), t("app.tagline")),
      art("characters/steamer"),
    ),
    notices
      .filter(({ kind }) => kind === "saveFailed")
      .slice(0, 1)
      .map((notice) => h("p", "warning", noticeText(notice))),
    h(
      "div",
      "cards",
      GAMES.map((game) => card(game, games[game], state.games[game])),
    ),
    h(
      "section",
      "today",
      h(
        "div",
        "heading",
        h("h2", "", t("home.dailies")),
        button(calendar, go.calendar, { icon: streak.current > 0 ? "flame" : "calendar", look: "plain" }),
      ),
      dailyButtons(day, state.doneToday, state, games),
    ),
    continueButton(state, games),
    h(
      "nav",
      "",
      button(t("records.title"), go.records, { icon: "stats", look: "plain" }),
      button(t("code.short"), openCode, { icon: "code", look: "plain" }),
      button(t("help.short"), () => go.help(), { icon: "help", look: "plain" }),
      button(t("settings.title"), go.settings, { icon: "settings", look: "plain" }),
    ),
  );

  // Midnight may pass while the app is open or asleep.
  const checkDate = () => today() !== day && !document.body.classList.contains("covered") && go.home();
  const timer = setInterval(checkDate, 30000);
  return { root, hidden: checkDate, left: () => clearInterval(timer) };
}

/**
 * @param {Game} game
 * @param {GameUi} ui
 * @param {GameSummary} summary
 */
function card(game, ui, summary) {
  const { caption, fraction } = ui.progress(summary);
  return pressable(
    { class: "game-card", "data-game": game },
    () => go.menu(game),
    h("span", { class: "poster", "aria-hidden": "true" }, ui.poster()),
    h(
      "span",
      "facts",
      h("b", "", t(`game.${game}`)),
      starCount(summary.stars),
      h("small", "", caption),
      bar(fraction),
    ),
  );
}

/**
 * @param {Home} state
 * @param {Record<Game, GameUi>} games
 */
function continueButton(state, games) {
  const game = state.resume ?? GAMES[0];
  const { unfinished, pack, level } = state.games[game];
  const round = unfinished.find(({ current }) => current);
  const line = round ? roundLine(round) : roundName({ game, pack, level, daily: null, custom: null });
  return pressable(
    "button primary continue",
    () => go.open(game),
    art(games[game].emblem, "emblem"),
    h(
      "span",
      "",
      h("b", "", t(state.resume ? "home.continue" : "home.begin")),
      h("small", "", `${t(`game.${game}`)} · ${line}`),
    ),
    h("span", "go", icon("play")),
  );
}
