// The calendar, which chooses the day whose dailies are shown.

import { dateOf, dayName, dayOf } from "../core/dates.js";
import { button, enable, pressable } from "../parts/controls.js";
import { fill, h, styled } from "../parts/dom.js";
import { t } from "../words/index.js";
import { gameIds } from "./games.js";

/** @import { Basket, Game, Month, MonthDay } from "../types" */

/** A Monday. Weeks start with the easiest daily. */
const MONDAY = "2024-01-01";

/**
 * @param {string} today
 * @param {(day: string) => unknown} choose
 */
export function calendar(today, choose) {
  const [monthName, days] = [h("h2", { "aria-live": "polite" }), h("div", "days")];
  const key = h("p", "note calendar-key", h("i"), t("calendar.forgivenKey"));
  // These return nothing, so that every quick press turns a month.
  const earlier = button(t("calendar.earlier"), () => void turn(-1), { icon: "left", look: "round" });
  const later = button(t("calendar.later"), () => void turn(1), { icon: "next", look: "round" });
  /** The first day of the month that is shown, or that is on its way. */
  let first = "";

  /** @param {number} by */
  function turn(by) {
    const date = dateOf(first);
    date.setMonth(date.getMonth() + by);
    if (dayOf(date) > today) return;
    first = dayOf(date);
    // The day that is nearest to the month just left is likely to be of the same solar term.
    if (by < 0) date.setMonth(date.getMonth() + 1, 0);
    choose(first === firstOfMonth(today) ? today : dayOf(date));
  }

  /** @param {MonthDay} day */
  function dayButton({ day, won, forgiven }) {
    const facts = [
      dayName(day, { month: "long", day: "numeric" }),
      day <= today &&
        t(forgiven ? "calendar.forgiven" : "calendar.won", { n: won.length, all: gameIds().length }),
    ];
    return pressable(
      {
        class: forgiven ? "day forgiven" : "day",
        "aria-label": facts.filter(Boolean).join(", "),
        "aria-current": day === today && "date",
        disabled: day > today,
      },
      () => choose(day),
      String(dateOf(day).getDate()),
      pips(won),
    );
  }

  /**
   * Marks the basket's day, and the days of its solar term.
   * @param {Basket} basket
   * @param {Month} month
   */
  function show({ day, season }, month) {
    first = firstOfMonth(day);
    const name = dayName(first, { year: "numeric", month: "long" });
    if (monthName.textContent !== name) {
      monthName.textContent = name;
      fill(days, month.days.map(dayButton));
      styled(days, { first: ((dateOf(first).getDay() + 6) % 7) + 1 });
      enable(later, first < firstOfMonth(today));
      key.hidden = !month.days.some(({ forgiven }) => forgiven);
    }
    month.days.forEach(({ day: each }, at) => {
      days.children[at].setAttribute("aria-pressed", String(each === day));
      days.children[at].classList.toggle(
        "in-term",
        season !== null && season.from <= each && each <= season.to,
      );
    });
  }

  const weekdays = [1, 2, 3, 4, 5, 6, 7].map((date) =>
    h("span", "", dayName(MONDAY.replace(/1$/, String(date)), { weekday: "narrow" })),
  );
  const root = h(
    "section",
    { class: "month", "aria-label": t("calendar.title") },
    h("div", "heading", earlier, monthName, later),
    h("div", { class: "weekdays", "aria-hidden": "true" }, weekdays),
    days,
    key,
  );
  return { root, show };
}

/** @param {string} day */
const firstOfMonth = (day) => `${day.slice(0, 8)}01`;

/** @param {Game[]} won */
const pips = (won) =>
  h(
    "span",
    "pips",
    won.map((game) => h("i", { "data-game": game })),
  );
