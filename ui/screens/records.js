// The records: a tea table that fills as stars are earned, the streaks, and the bests of each game.

import { api } from "../api.js";
import { today } from "../core/dates.js";
import { go } from "../core/go.js";
import { bar, figure, pressable, starCount } from "../parts/controls.js";
import { art, h } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { number, t, tKey } from "../words/index.js";
import { gameIds, loadGames } from "./games.js";
import { packName } from "./round-name.js";

/** @import { Screen } from "../core/router.js" */
/** @import { Dish, Game, GameSummary, Trophies } from "../types" */
/** @import { GameUi } from "./games.js" */

/** @returns {Promise<Screen>} */
export async function records() {
  const day = today();
  // No daily is listed here, so only one day's are asked for.
  const [state, trophies, games] = await Promise.all([api.home(day), api.records(day, day), loadGames()]);
  const rows = gameIds().flatMap((game) => gameRows(game, games[game], state.games[game]));
  const dailiesWon = gameIds().reduce((sum, game) => sum + state.games[game].dailies.won, 0);
  const screen = page({
    title: t("records.title"),
    corner: starCount(trophies.stars),
    body: [
      teaTable(trophies),
      h(
        "div",
        "figures panel",
        figure(t("records.streak"), number(state.streak.current)),
        figure(t("records.bestStreak"), number(state.streak.best)),
        figure(t("records.dailies"), number(dailiesWon)),
      ),
      h("div", "fields panel", rows),
    ],
  });
  return { ...screen, day };
}

/**
 * A row for each pack, and one for the dailies once any is won. All the rows' stars add up to the total.
 * @param {Game} game
 * @param {GameUi} ui
 * @param {GameSummary} summary
 */
function gameRows(game, ui, { packs, dailies }) {
  /** @type {(title: string, stars: number, record: { line: string, open?: () => unknown }) => HTMLElement} */
  const row = (title, stars, { line, open }) => {
    const contents = [
      art(ui.emblem, "emblem"),
      h("span", "", h("b", "", title), h("small", "", line)),
      starCount(stars),
    ];
    const attributes = { class: "field", "data-game": game };
    return open ? pressable(attributes, open, contents) : h("div", attributes, contents);
  };
  const rows = packs.map((pack) => {
    const title = packs.length > 1 ? `${ui.name()} · ${packName(ui, pack.pack)}` : ui.name();
    return row(title, pack.stars, pack.won > 0 ? ui.recordRow(pack, title) : { line: t("records.none") });
  });
  const won = { line: t("records.dailiesWon", { n: dailies.won }), open: go.calendar };
  return dailies.won > 0 ? [...rows, row(`${ui.name()} · ${t("home.dailies")}`, dailies.stars, won)] : rows;
}

/** @param {Trophies} trophies */
function teaTable({ stars, dishes }) {
  const nameOf = (/** @type {Dish} */ dish) => tKey(`dish.${dish.name}`);
  const next = dishes.find(({ served }) => !served);
  const places = dishes.map((dish) =>
    dish.served
      ? h("li", "", art(`dishes/${dish.name}`), nameOf(dish))
      : h(
          "li",
          "waiting",
          art(`dishes/${dish.name}`),
          h("span", { "aria-hidden": "true" }, `★ ${dish.stars}`),
          h("span", "unseen", t("records.dishAt", { name: nameOf(dish), n: dish.stars })),
        ),
  );
  return h(
    "section",
    "column",
    h("h2", "", t("records.table")),
    // The table takes focus, so that a keyboard can scroll the page even when no row is a button.
    h("ul", { class: "tea-table", tabindex: 0, "aria-label": t("records.table") }, places),
    h(
      "p",
      "next-dish",
      next
        ? [t("records.nextDish", { n: next.stars - stars, name: nameOf(next) }), bar(stars / next.stars)]
        : t("records.full"),
    ),
  );
}
