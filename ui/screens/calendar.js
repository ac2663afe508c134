// The calendar, from which any earlier daily can be played.

import { api } from "../api.js";
import { dateOf, dayName, dayOf, today } from "../core/dates.js";
import { go } from "../core/go.js";
import { recall, remember } from "../core/remembered.js";
import { button, enable, pressable } from "../parts/controls.js";
import { monthRewards, stamp, streakMark } from "../parts/daily-marks.js";
import { fill, h, styled } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { t } from "../words/index.js";
import { dailyButtons } from "./dailies.js";
import { gameIds } from "./games.js";

/** @import { Screen } from "../core/router.js" */
/** @import { Game, MonthDay } from "../types" */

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

/**
 * @param {() => unknown} [back]
 * @returns {Promise<Screen>}
 */
export async function calendar(back) {
  const now = today();
  const [monthName, days, key, chosenDay, earned, streak] = [
    h("h2", { "aria-live": "polite" }),
    h("div", "days"),
    h("p", "note calendar-key", h("i"), t("calendar.forgivenKey")),
    h("section", "column"),
    h("div", "panel"),
    h("span"),
  ];
  // These return nothing, so that every quick press turns a month.
  const earlier = button(t("calendar.earlier"), () => void turn(-1), { icon: "left", look: "round" });
  const later = button(t("calendar.later"), () => void turn(1), { icon: "next", look: "round" });
  const toToday = button(t("calendar.today"), () => choose(now), { icon: "calendar", look: "plain" });

  let chosen = dayToShow(now);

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
    const [basket, turned] = await Promise.all([
      api.basket(day, now),
      monthName.textContent !== name && api.month(day, now),
    ]);
    if (chosen !== day) return;
    if (turned) {
      monthName.textContent = name;
      fill(days, turned.days.map(dayButton));
      fill(earned, monthRewards(turned));
      fill(streak, streakMark(basket.streak));
      styled(days, { first: ((dateOf(first).getDay() + 6) % 7) + 1 });
      enable(later, last < now);
      key.hidden = !turned.days.some(({ forgiven }) => forgiven);
    }
    month.forEach((each, at) => days.children[at].setAttribute("aria-pressed", String(each === day)));
    const title = h("h2", "", dayName(day, { weekday: "long", month: "long", day: "numeric" }));
    fill(
      chosenDay,
      h("div", "heading", title, day !== now && toToday),
      dailyButtons(basket),
      basket.dailies.some(({ best }) => best) &&
        button(t("card.share"), () => go.basket(day, () => go.calendar(back)), {
          icon: "share",
          look: "plain",
        }),
    );
  }

  /** @param {MonthDay} day */
  function dayButton({ day, won, stamp: isStamped, forgiven }) {
    const facts = [
      dayName(day, { month: "long", day: "numeric" }),
      forgiven ? t("calendar.forgiven") : t("calendar.won", { n: won.length, all: gameIds().length }),
      isStamped && t("calendar.stamped"),
    ];
    return pressable(
      {
        class: isStamped ? "day won stamped" : won.length > 0 ? "day won" : forgiven ? "day forgiven" : "day",
        "aria-label": facts.filter(Boolean).join(", "),
        "aria-current": day === now && "date",
        disabled: day > now,
      },
      () => choose(day),
      String(dateOf(day).getDate()),
      isStamped ? stamp() : pips(won),
    );
  }

  const weekdays = [1, 2, 3, 4, 5, 6, 7].map((date) =>
    h("span", "", dayName(MONDAY.replace(/1$/, String(date)), { weekday: "narrow" })),
  );
  await choose(chosen);
  const screen = page({
    title: t("calendar.title"),
    corner: streak,
    back,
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
      earned,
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
    won.map((game) => h("i", { "data-game": game })),
  );
