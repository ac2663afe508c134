// One day's basket: its dailies, its stamp, and the card that shares it.

import { api } from "../api.js";
import { today } from "../core/dates.js";
import { go } from "../core/go.js";
import { button } from "../parts/controls.js";
import { stamp, streakMark } from "../parts/daily-marks.js";
import { art, h } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { t } from "../words/index.js";
import { dailyButtons } from "./dailies.js";
import { games } from "./games.js";
import { shortDate } from "./round-name.js";
import { dayCard, shareText } from "./share.js";

/** @import { Screen } from "../core/router.js" */

/**
 * @param {string} day
 * @param {() => unknown} [toCalendar] The way back to the calendar, if that opened it.
 * @returns {Promise<Screen>}
 */
export async function basketScreen(day, toCalendar) {
  const now = today();
  const basket = await api.basket(day, now);
  const { dailies, streak } = basket;
  const card = dailies.some(({ best }) => best) && dayCard(basket, now);
  const places = dailies.map(({ game, best }) =>
    h("span", { class: best ? "filled" : "", "data-game": game }, best && art(games[game].emblem)),
  );
  const openCalendar = toCalendar ?? (() => go.calendar(() => go.basket(day)));

  const screen = page({
    title: day === now ? t("basket.today") : t("basket.of", { date: shortDate(day) }),
    back: toCalendar,
    body: [
      h(
        "section",
        "basket-top",
        h("div", "steamer-tray", art("rewards/basket"), places, basket.stamp && stamp()),
        h(
          "div",
          "",
          h("p", "", t(basket.stamp ? "basket.stamped" : "basket.rule")),
          streak > 0 && streakMark(streak),
        ),
      ),
      // A clock that is set back can leave the player here, on a day that has not come.
      basket.future ? h("p", "note", t("basket.early")) : dailyButtons(basket),
      card && h("p", "day-card panel", card),
    ],
    foot: [
      button(t("calendar.title"), openCalendar, { icon: "calendar", look: "tool" }),
      card && button(t("card.share"), () => shareText(card), { icon: "share", look: "primary" }),
    ],
  });
  screen.root.classList.add("basket");
  return { ...screen, day: now };
}
