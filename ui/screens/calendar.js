// The calendar, from which any earlier daily can be played.

import { api } from "../api.js";
import { dateOf, dayName, dayOf, today } from "../core/dates.js";
import { button, enable, pressable } from "../parts/controls.js";
import { fill, h, icon, styled } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { t } from "../words/index.js";
import { dailyButtons } from "./dailies.js";
import { gameIds, loadGames } from "./games.js";

/** A Monday. Weeks start with the easiest daily. */
const MONDAY = "2024-01-01";

export async function calendar() {
  const now = today();
  const [state, { dailies }, games] = await Promise.all([api.home(now), api.records(), loadGames()]);
  const wonOn = (/** @type {string} */ day) =>
    dailies.filter(({ date }) => date === day).map(({ game }) => game);

  const [monthName, days, chosenDay] = [
    h("h2", { "aria-live": "polite" }),
    h("div", "days"),
    h("section", "column"),
  ];
  const earlier = button(t("calendar.earlier"), () => turn(-1), { icon: "left", look: "round" });
  const later = button(t("calendar.later"), () => turn(1), { icon: "next", look: "round" });
  const month = dateOf(now);
  month.setDate(1);
  let chosen = now;

  /** @param {number} by */
  function turn(by) {
    month.setMonth(month.getMonth() + by);
    const [year, number] = [month.getFullYear(), month.getMonth()];
    const all = Array.from({ length: new Date(year, number + 1, 0).getDate() }, (_, at) =>
      dayOf(new Date(year, number, at + 1, 12)),
    );
    monthName.textContent = dayName(all[0], { year: "numeric", month: "long" });
    fill(days, all.map(dayButton));
    styled(days, { first: ((month.getDay() + 6) % 7) + 1 });
    enable(later, all[all.length - 1] < now);
  }

  /** @param {string} day */
  function dayButton(day) {
    const won = wonOn(day);
    const element = pressable(
      {
        class: won.length > 0 ? "day won" : "day",
        "aria-label": `${dayName(day, { month: "long", day: "numeric" })}, ${t("calendar.won", { n: won.length, all: gameIds().length })}`,
        "aria-current": day === now && "date",
        "aria-pressed": String(day === chosen),
        disabled: day > now,
      },
      () => {
        for (const other of days.children) other.setAttribute("aria-pressed", String(other === element));
        choose(day);
      },
      String(dateOf(day).getDate()),
      h(
        "span",
        "pips",
        gameIds()
          .filter((game) => won.includes(game))
          .map((game) => h("i", { "data-game": game })),
      ),
    );
    return element;
  }

  /** @param {string} day */
  function choose(day) {
    chosen = day;
    fill(
      chosenDay,
      h("h2", "", dayName(day, { weekday: "long", month: "long", day: "numeric" })),
      dailyButtons(day, wonOn(day), state, games),
    );
  }

  const weekdays = [1, 2, 3, 4, 5, 6, 7].map((date) =>
    h("span", "", dayName(MONDAY.replace(/1$/, String(date)), { weekday: "narrow" })),
  );
  turn(0);
  choose(now);
  return page({
    title: t("calendar.title"),
    corner: h("span", "streak", icon("flame"), t("home.streak", { n: state.streak.current })),
    body: [
      h(
        "section",
        "month",
        h("div", "heading", earlier, monthName, later),
        h("div", { class: "weekdays", "aria-hidden": "true" }, weekdays),
        days,
      ),
      chosenDay,
      h("p", "note", t("calendar.rule")),
    ],
  });
}
