// A day's basket: its season, its dailies, the card that shares it, and the calendar that leads to other days.

import { api } from "../api.js";
import { dayName, shortDate, today } from "../core/dates.js";
import { button } from "../parts/controls.js";
import { fill, h, keepFilled } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { dishName, dishPicture, termWithDates, wayToDish } from "../parts/season.js";
import { t } from "../words/index.js";
import { calendar } from "./calendar.js";
import { dailyButtons, hardnessName, streakMark } from "./dailies.js";
import { inLine } from "./round-name.js";
import { dayCard, shareText } from "./share.js";

/** @import { Screen } from "../core/router.js" */
/** @import { Season } from "../types" */

/**
 * @param {string} [first] The day to show first. Today stands in for none, and for one that has not come.
 * @param {() => unknown} [back]
 * @returns {Promise<Screen>}
 */
export async function basketScreen(first, back) {
  const now = today();
  const [seasonCard, dailies, streak] = [
    h("section", "season-card panel"),
    h("section", "column"),
    h("span"),
  ];
  const showSeason = keepFilled(seasonCard, seasonParts);
  const month = calendar(now, choose);
  const toToday = button(t("calendar.today"), () => choose(now), { icon: "calendar", look: "plain" });
  const sharing = h("section", "column");
  let chosen = now;
  const screen = page({
    title: "",
    corner: streak,
    back,
    body: [seasonCard, dailies, month.root, sharing],
  });

  /** @param {string} day */
  async function choose(day) {
    chosen = day;
    const [basket, days] = await Promise.all([api.basket(day, now), api.month(day, now)]);
    if (chosen !== day) return;
    screen.title.textContent = day === now ? t("basket.today") : t("basket.of", { date: shortDate(day) });
    fill(streak, basket.streak > 0 && streakMark(basket.streak, { short: true }));
    showSeason(basket.season);
    const weekday = h("h2", "", inLine(dayName(day, { weekday: "long" }), hardnessName(basket)));
    fill(dailies, h("div", "heading", weekday, day !== now && toToday), dailyButtons(basket));
    month.show(basket, days);
    const share = button(t("card.share"), () => shareText(dayCard(basket, now)), {
      icon: "share",
      look: "primary",
    });
    fill(sharing, basket.dailies.some(({ best }) => best) && share);
  }

  await choose(first && first < now ? first : now);
  screen.root.classList.add("basket");
  return { ...screen, day: now };
}

/** @param {Season | null} season */
const seasonParts = (season) =>
  season && [
    dishPicture(season),
    h(
      "div",
      "season-way",
      h("h2", "", dishName(season)),
      h("small", "", termWithDates(season)),
      wayToDish(season),
    ),
  ];
