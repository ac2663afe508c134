// The records: the year's table, the tea table, the album, and the bests and plots of each game.

import { api } from "../api.js";
import { shortDate, today } from "../core/dates.js";
import { go } from "../core/go.js";
import { figure, pressable, starCount } from "../parts/controls.js";
import { art, h, icon } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { plot } from "../parts/plot.js";
import { number, t } from "../words/index.js";
import { albumCount, albumPictures } from "./album.js";
import { measured } from "./dailies.js";
import { gameIds, games } from "./games.js";
import { inLine, packName } from "./round-name.js";
import { teaTable } from "./tea-table.js";
import { yearTable } from "./year-table.js";

/** @import { Screen } from "../core/router.js" */
/** @import { DailySummary, Game, GameSummary, Home, Trend } from "../types" */
/** @import { Picture } from "./album.js" */

const PRINTS_SHOWN = 4;

/**
 * @param {string} [inYear] A day of the year whose table to show, if that is not this one.
 * @returns {Promise<Screen>}
 */
export async function records(inYear) {
  const day = today();
  const [state, trophies, year, pictures] = await Promise.all([
    api.home(day),
    api.records(),
    api.year(inYear ?? day, day),
    albumPictures(),
  ]);
  const bests = gameIds()
    .map((game) =>
      h(
        "div",
        { class: "fields panel", "data-game": game },
        gameRows(game, state.games[game], trophies.trends[game]),
      ),
    )
    .filter((panel) => panel.hasChildNodes());
  const screen = page({
    title: t("records.title"),
    corner: starCount(trophies.stars),
    body: [
      year && yearTable(year, day),
      dailyFigures(state),
      teaTable(trophies),
      albumCover(pictures),
      bests.length > 0 && h("section", "column stack", h("h2", "", t("records.bests")), bests),
    ],
  });
  screen.root.classList.add("records");
  return { ...screen, day };
}

/** @param {Home} state */
function dailyFigures({ streak, games: summaries }) {
  const dailiesWon = gameIds().reduce((sum, game) => sum + summaries[game].dailies.won, 0);
  return h(
    "div",
    "figures panel",
    figure([t("records.streak"), number(streak.current)]),
    figure([t("records.bestStreak"), number(streak.best)]),
    figure([t("records.dailies"), number(dailiesWon)]),
  );
}

/**
 * The furthest pictures won, and blanks for the rest.
 * @param {Picture[]} pictures
 */
function albumCover(pictures) {
  const won = pictures.filter(({ won }) => won).slice(-PRINTS_SHOWN);
  const prints = Array.from({ length: PRINTS_SHOWN }, (_, at) =>
    won[at] ? art(won[at].art, "print") : h("span", "print blank", icon("photo")),
  );
  return h(
    "section",
    "column",
    h("h2", "", t("album.title")),
    pressable(
      "button album-cover",
      go.album,
      h("span", "prints", prints),
      h("span", "", h("span", "unseen", t("album.title")), albumCount(pictures), icon("next")),
    ),
  );
}

/**
 * A row for each pack, run and bonus that has a record, and one for the dailies. Their stars add up to the total.
 * @param {Game} game
 * @param {GameSummary} summary
 * @param {Trend} [trend]
 */
function gameRows(game, summary, trend) {
  const ui = games[game];
  const { packs, dailies } = summary;
  /** @type {(title: string, stars: number | null, record: { line: string, open?: () => unknown }) => HTMLElement} */
  const row = (title, stars, { line, open }) => {
    const contents = [
      art(ui.emblem, "emblem"),
      h("span", "", h("b", "", title), h("small", "", line)),
      stars !== null && starCount(stars),
    ];
    return open ? pressable("field", open, contents) : h("div", "field", contents);
  };
  const rows = packs
    .filter(({ won }) => won > 0)
    .map((pack) => {
      const title = `${ui.name()} · ${packName(ui, pack.pack)}`;
      return row(title, pack.stars, ui.recordRow(pack, title));
    });
  const run = ui.run?.record(summary);
  if (run) rows.push(row(`${ui.name()} · ${ui.run?.title()}`, null, run));
  if (run?.plot) rows.push(run.plot());
  const bonus = ui.bonusRow?.(summary);
  if (bonus && summary.bonusStars > 0)
    rows.push(row(`${ui.name()} · ${bonus.title}`, summary.bonusStars, bonus));
  const won = { line: dailiesLine(dailies), open: () => go.basket(undefined, go.records) };
  if (dailies.won > 0) rows.push(row(`${ui.name()} · ${t("home.dailies")}`, dailies.stars, won));
  return trend ? [...rows, trendPlot(trend)] : rows;
}

/** @param {Trend} trend */
function trendPlot({ measure, from, to, figures, usual }) {
  const [first, last] = [usual[0], usual[usual.length - 1]].map((figure) => measured(measure, figure));
  return plot({
    title: t("plot.usually", { first: usual[0], last }),
    gist: t("plot.dailies", { n: figures.length, date: shortDate(from), first, last }),
    dots: figures,
    line: usual,
    write: number,
    ends: [shortDate(from), shortDate(to)],
  });
}

/** @param {DailySummary} dailies */
function dailiesLine({ won, firstTry, score }) {
  return inLine(
    t("records.dailiesWon", { n: won }),
    firstTry > 0 && t("records.firstTries", { n: firstTry }),
    score !== null && t("records.score", { n: score }),
  );
}
