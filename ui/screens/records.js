// The records: a tea table that fills as stars are earned, the streaks, and the bests of each game.

import { api } from "../api.js";
import { today } from "../app/dates.js";
import { GAMES, loadGames } from "../games/index.js";
import { bar, figure, pressable, starCount, stars } from "../parts/controls.js";
import { art, h, icon } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { openSheet } from "../parts/sheet.js";
import { clock, number, t, tKey } from "../words/index.js";

/** @import { Dish, Game, PackSummary, Trophies } from "../types" */

export async function records() {
  const [state, trophies, games] = await Promise.all([api.home(today()), api.records(), loadGames()]);
  const rows = GAMES.flatMap((game) => {
    const { emblem, crowns } = games[game];
    const { packs } = state.games[game];
    return packs.map((pack) => {
      const name = packs.length > 1 ? `${t(`game.${game}`)} · ${t(`pack.${pack.pack}`)}` : t(`game.${game}`);
      const contents = [
        art(emblem, "emblem"),
        h("span", "", h("b", "", name), h("small", "", packLine(game, pack, crowns))),
        starCount(pack.stars),
      ];
      const attributes = { class: "field", "data-game": game };
      return game === "guard" || pack.won === 0
        ? h("div", attributes, contents)
        : pressable(attributes, () => openBests(name, game, pack, crowns), contents);
    });
  });
  return page({
    title: t("records.title"),
    corner: starCount(trophies.stars),
    body: [
      teaTable(trophies),
      h(
        "div",
        "figures panel",
        figure(t("records.streak"), number(state.streak.current)),
        figure(t("records.bestStreak"), number(state.streak.best)),
        figure(t("records.dailies"), number(trophies.dailies.length)),
      ),
      h("div", "fields panel", rows),
    ],
  });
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
    // It is a stop for the keyboard, so that a page with no other can be scrolled.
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

/**
 * @param {Game} game
 * @param {PackSummary} pack
 * @param {boolean} [crowns]
 */
function packLine(game, { won, levels, onPar, score, wave }, crowns) {
  if (won === 0) return t("records.unplayed");
  const facts = [
    game !== "guard" && t("records.won", { n: won, all: levels }),
    crowns && onPar > 0 && t("records.onPar", { n: onPar }),
    score !== null && t("records.score", { n: score }),
    wave !== null && t("records.wave", { n: wave }),
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * @param {string} name
 * @param {Game} game
 * @param {PackSummary} summary
 * @param {boolean} [crowns]
 */
async function openBests(name, game, { pack, score }, crowns) {
  const levels = await api.levels(game, pack);
  const headings = [
    t("records.level"),
    t("records.stars"),
    t(score === null ? "figure.moves" : "figure.score"),
    t("figure.time"),
  ];
  const rows = levels.map(
    ({ level, best }) =>
      best &&
      h(
        "tr",
        "",
        h("th", { scope: "row" }, String(level)),
        h(
          "td",
          "",
          stars(best.stars),
          crowns && best.onPar && [icon("crown"), h("span", "unseen", t("menu.onPar"))],
        ),
        h("td", "", number(best.score ?? best.moves ?? 0)),
        h("td", "", clock(best.ms ?? 0)),
      ),
  );
  openSheet(
    name,
    h(
      "table",
      "bests",
      h(
        "thead",
        "",
        h(
          "tr",
          "",
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", "", rows),
    ),
  );
}
