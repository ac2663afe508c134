// The records: the tea table, this month's stamps and plates, the album, and the bests of each game.

import { api } from "../api.js";
import { dayName, today } from "../core/dates.js";
import { go } from "../core/go.js";
import { remember } from "../core/remembered.js";
import { button, figure, pressable, starCount } from "../parts/controls.js";
import { art, h, icon } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { monthRewards } from "../parts/daily-marks.js";
import { number, t } from "../words/index.js";
import { albumCount, albumPictures } from "./album.js";
import { gameIds, games } from "./games.js";
import { inLine, packName } from "./round-name.js";
import { teaTable } from "./tea-table.js";

/** @import { Screen } from "../core/router.js" */
/** @import { DailySummary, Game, GameSummary, Home, Month } from "../types" */
/** @import { Picture } from "./album.js" */

const PRINTS_SHOWN = 4;

/** @returns {Promise<Screen>} */
export async function records() {
  const day = today();
  const [state, trophies, month, pictures] = await Promise.all([
    api.home(day),
    api.records(),
    api.month(day, day),
    albumPictures(),
  ]);
  const bests = gameIds()
    .map((game) => gameRows(game, state.games[game]))
    .filter((rows) => rows.length > 0)
    .map((rows) => h("div", "fields panel", rows));
  const screen = page({
    title: t("records.title"),
    corner: starCount(trophies.stars),
    body: [
      teaTable(trophies),
      thisMonth(day, month, state),
      albumCover(pictures),
      bests.length > 0 && h("section", "column stack", h("h2", "", t("records.bests")), bests),
    ],
  });
  screen.root.classList.add("records");
  return { ...screen, day };
}

/**
 * @param {string} day
 * @param {Month} month
 * @param {Home} state
 */
function thisMonth(day, month, { streak, games: summaries }) {
  const dailiesWon = gameIds().reduce((sum, game) => sum + summaries[game].dailies.won, 0);
  const openCalendar = () => {
    remember("calendar", null);
    return go.calendar(go.records);
  };
  return h(
    "section",
    "column stack",
    h(
      "div",
      "heading",
      h("h2", "", dayName(day, { year: "numeric", month: "long" })),
      button(t("calendar.title"), openCalendar, { icon: "calendar", look: "plain" }),
    ),
    h("div", "panel", monthRewards(month)),
    h(
      "div",
      "figures panel",
      figure([t("records.streak"), number(streak.current)]),
      figure([t("records.bestStreak"), number(streak.best)]),
      figure([t("records.dailies"), number(dailiesWon)]),
    ),
    month.allStamps + month.allPlates > 0 &&
      h("p", "note", t("records.allMonths", { stamps: month.allStamps, plates: month.allPlates })),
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
 */
function gameRows(game, summary) {
  const ui = games[game];
  const { packs, dailies } = summary;
  /** @type {(title: string, stars: number | null, record: { line: string, open?: () => unknown }) => HTMLElement} */
  const row = (title, stars, { line, open }) => {
    const contents = [
      art(ui.emblem, "emblem"),
      h("span", "", h("b", "", title), h("small", "", line)),
      stars !== null && starCount(stars),
    ];
    const attributes = { class: "field", "data-game": game };
    return open ? pressable(attributes, open, contents) : h("div", attributes, contents);
  };
  const rows = packs
    .filter(({ won }) => won > 0)
    .map((pack) => {
      const title = `${ui.name()} · ${packName(ui, pack.pack)}`;
      return row(title, pack.stars, ui.recordRow(pack, title));
    });
  const run = ui.run?.record(summary);
  if (run) rows.push(row(`${ui.name()} · ${ui.run?.title()}`, null, run));
  const bonus = ui.bonusRow?.(summary);
  if (bonus && summary.bonusStars > 0)
    rows.push(row(`${ui.name()} · ${bonus.title}`, summary.bonusStars, bonus));
  const won = { line: dailiesLine(dailies), open: () => go.calendar(go.records) };
  return dailies.won > 0 ? [...rows, row(`${ui.name()} · ${t("home.dailies")}`, dailies.stars, won)] : rows;
}

/** @param {DailySummary} dailies */
function dailiesLine({ won, firstTry, score }) {
  return inLine(
    t("records.dailiesWon", { n: won }),
    firstTry > 0 && t("records.firstTries", { n: firstTry }),
    score !== null && t("records.score", { n: score }),
  );
}
