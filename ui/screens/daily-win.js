// What the win of a daily adds to its result: how the basket stands, the season's dish, and the way on.

import { api } from "../api.js";
import { dayName, today } from "../core/dates.js";
import { go } from "../core/go.js";
import { button } from "../parts/controls.js";
import { art, h } from "../parts/dom.js";
import { rewardCard } from "../parts/reward.js";
import { dishName } from "../parts/season.js";
import { t, tKey } from "../words/index.js";
import { measured, streakMark } from "./dailies.js";
import { games } from "./games.js";

/** @import { Basket, Season, Usual, View } from "../types" */
/** @typedef {{ notes: (HTMLElement | string | null)[], reward: HTMLElement | null, primary: HTMLElement }} DailyWin */

/**
 * @param {Pick<View, "game" | "daily" | "status" | "earned">} view
 * @returns {Promise<DailyWin | null>} Null for any other ending.
 */
export async function dailyWin({ game, daily, status, earned }) {
  if (!daily || status !== "won") return null;
  const now = today();
  const basket = await api.basket(daily, now);
  // A player who is making up earlier days wants the next of those, more than this day's other games.
  const next = daily === now && basket.dailies.find((each) => each.game === game)?.next;
  /** @type {[label: string, action: () => unknown]} */
  const [label, action] = next
    ? [t("basket.next", { name: games[next].name() }), () => go.start(next, { daily })]
    : [t("calendar.title"), () => go.basket(daily)];
  return {
    notes: [
      earned?.usual ? usualNote(earned.usual, daily) : null,
      h("span", "basket-note", basket.future ? t("basket.early") : standing(basket)),
    ],
    reward: basket.season && basket.bringsDish ? dishCard(basket.season) : null,
    primary: button(label, action, { icon: "next", look: "primary" }),
  };
}

/** @type {(usual: Usual, day: string) => string} */
const usualNote = ({ measure, figure, beaten }, day) =>
  t(beaten ? "daily.beatUsual" : "daily.usual", {
    weekday: dayName(day, { weekday: "long" }),
    figure: measured(measure, figure),
  });

/** @param {Basket} basket */
function standing({ dailies, streak }) {
  const won = t("calendar.won", { n: dailies.filter(({ best }) => best).length, all: dailies.length });
  const emblems = dailies.map(({ game, best }) => art(games[game].emblem, best ? "emblem" : "emblem to-do"));
  return [h("span", "", emblems, h("span", "unseen", `${won}. `)), streak > 0 && streakMark(streak)];
}

/** @param {Season} season */
const dishCard = (season) =>
  rewardCard({
    kind: season.gilded ? "served gilded" : "served",
    art: `dishes/${season.dish}`,
    title: t(season.gilded ? "result.gilded" : "result.served", { name: dishName(season) }),
    line: tKey(`dishLine.${season.dish}`),
  });
