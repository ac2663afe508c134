// The calendar, from which any earlier daily can be played.

import { api } from "../api.js";
import { dateOf, dayName, dayOf, today } from "../core/dates.js";
import { recall, remember } from "../core/remembered.js";
import { button, enable, pressable } from "../parts/controls.js";
import { fill, h, icon, styled } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { t } from "../words/index.js";
import { dailyButtons } from "./dailies.js";
import { gameIds, loadGames } from "./games.js";

/** @import { Screen } from "../core/router.js" */
/** @import { DailyWin, Game } from "../types" */

/** A Monday. Weeks start with the easiest daily. */
const MONDAY = "2024-01-01";

/**
 * The days of the month that is `by` months from the one of `day`.
 * @param {string} day
 */
function daysOfMonth(day, by = 0) {
  const [year, month] = [dateOf(day).getFullYear(), dateOf(day).getMonth() + by];
  const length = new Date(year, month + 1, 0).getDate();
  return Array.from({ length }, (_, at) => dayOf(new Date(year, month, at + 1, 12)));
}

/** @returns {Promise<Screen>} */
export async function calendar() {
  const now = today();
  const [state, games] = await Promise.all([api.home(now), loadGames()]);
  const [monthName, days, key, chosenDay] = [
    h("h2", { "aria-live": "polite" }),
    h("div", "days"),
    h("p", "note calendar-key", h("i"), t("calendar.forgivenKey")),
    h("section", "column"),
  ];
  // These return nothing, so that every quick press turns a month.
  const earlier = button(t("calendar.earlier"), () => void turn(-1), { icon: "left", look: "round" });
  const later = button(t("calendar.later"), () => void turn(1), { icon: "next", look: "round" });
  const toToday = button(t("calendar.today"), () => choose(now), { icon: "calendar", look: "plain" });

  let chosen = dayToShow(now);
  /** @type {DailyWin[]} The wins of the month on show. */
  let wins = [];
  const wonOn = (/** @type {string} */ day) =>
    wins.filter(({ date }) => date === day).map(({ game }) => game);

  /** @param {number} by */
  function turn(by) {
    const month = daysOfMonth(chosen, by);
    return month[0] <= now && choose(month.includes(now) ? now : month[0]);
  }

  /**
   * Shows a day, and its month.
   * @param {string} day
   */
  async function choose(day) {
    chosen = day;
    remember("calendar", day === now ? null : { day, on: now });
    const month = daysOfMonth(day);
    const [first, last] = [month[0], month[month.length - 1]];
    const name = dayName(first, { year: "numeric", month: "long" });
    if (monthName.textContent !== name) {
      const { dailies } = await api.records(first, last < now ? last : now);
      if (chosen !== day) return;
      wins = dailies;
      monthName.textContent = name;
      fill(days, month.map(dayButton));
      styled(days, { first: ((dateOf(first).getDay() + 6) % 7) + 1 });
      enable(later, last < now);
      key.hidden = !month.some((each) => state.forgiven.includes(each));
    }
    month.forEach((each, at) => days.children[at].setAttribute("aria-pressed", String(each === day)));
    const title = h("h2", "", dayName(day, { weekday: "long", month: "long", day: "numeric" }));
    fill(
      chosenDay,
      h("div", "heading", title, day !== now && toToday),
      dailyButtons(day, wonOn(day), state, games),
    );
  }

  /** @param {string} day */
  function dayButton(day) {
    const [won, forgiven] = [wonOn(day), state.forgiven.includes(day)];
    const facts = [
      dayName(day, { month: "long", day: "numeric" }),
      forgiven ? t("calendar.forgiven") : t("calendar.won", { n: won.length, all: gameIds().length }),
    ];
    return pressable(
      {
        class: won.length > 0 ? "day won" : forgiven ? "day forgiven" : "day",
        "aria-label": facts.join(", "),
        "aria-current": day === now && "date",
        disabled: day > now,
      },
      () => choose(day),
      String(dateOf(day).getDate()),
      pips(won),
    );
  }

  const weekdays = [1, 2, 3, 4, 5, 6, 7].map((date) =>
    h("span", "", dayName(MONDAY.replace(/1$/, String(date)), { weekday: "narrow" })),
  );
  await choose(chosen);
  const screen = page({
    title: t("calendar.title"),
    corner: h("span", "streak", icon("flame"), t("home.streak", { n: state.streak.current })),
    body: [
      h(
        "section",
        "month",
        h("div", "heading", earlier, monthName, later),
        h("div", { class: "weekdays", "aria-hidden": "true" }, weekdays),
        days,
        key,
      ),
      chosenDay,
      h("p", "note", t("calendar.rule")),
    ],
  });
  return { ...screen, day: now };
}

/**
 * The day that the player last chose. On a later date, only one of an earlier month is gone back to, since
 * a player who was in the present month wants the new day.
 * @param {string} now
 * @returns {string}
 */
function dayToShow(now) {
  const last = recall("calendar");
  return last && last.day <= now && (last.on === now || last.day < daysOfMonth(last.on)[0]) ? last.day : now;
}

/** @param {Game[]} won */
const pips = (won) =>
  h(
    "span",
    "pips",
    gameIds()
      .filter((game) => won.includes(game))
      .map((game) => h("i", { "data-game": game })),
  );
