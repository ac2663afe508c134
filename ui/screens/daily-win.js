// What the win of a daily adds to its result: how the basket stands, the season's dish, and the way on.

import { api } from "../api.js";
import { dayName, today } from "../core/dates.js";
import { go } from "../core/go.js";
import { button } from "../parts/controls.js";
import { art, h } from "../parts/dom.js";
import { dishWay, rewardCard } from "../parts/reward.js";
import { dishArt, dishName, standing, termName } from "../parts/season.js";
import { t, tKey } from "../words/index.js";
import { measured, streakMark } from "./dailies.js";
import { games } from "./games.js";
import { inLine } from "./round-name.js";

/** @import { Basket, Game, Season, Usual, View } from "../types" */
/** @typedef {{ notes: (HTMLElement | string | null)[], reward: HTMLElement | null, primary: HTMLElement }} DailyWin */

/**
 * @param {Pick<View, "game" | "daily" | "status" | "earned">} view
 * @returns {Promise<DailyWin | null>} Null for any other ending.
 */
export async function dailyWin({ game, daily, status, earned }) {
  if (!daily || status !== "won") return null;
  const now = today();
  const basket = await api.basket(daily, now);
  const { season, future } = basket;
  const [label, action] = wayOn(basket, game, now);
  return {
    notes: [
      earned?.usual ? usualNote(earned.usual, daily) : null,
      h("span", "basket-note", future ? t("basket.early") : basketNote(basket)),
    ],
    reward: season && !future ? seasonReward(season, basket.bringsDish) : null,
    primary: button(label, action, { icon: "next", look: "primary" }),
  };
}

/**
 * A player who is making up an earlier day wants the next of those, more than that day's other games.
 * @type {(basket: Basket, game: Game, today: string) => [label: string, action: () => unknown]}
 */
function wayOn({ day, dailies, season }, game, today) {
  const next = day === today && dailies.find((each) => each.game === game)?.next;
  if (next) return [t("basket.next", { name: games[next].name() }), () => go.start(next, { daily: day })];
  const missed = day < today && !season?.served && season?.firstMissed;
  return [t(missed ? "season.nextDay" : "calendar.title"), () => go.basket(missed || day)];
}

/** @type {(usual: Usual, day: string) => string} */
const usualNote = ({ measure, figure, beaten }, day) =>
  t(beaten ? "daily.beatUsual" : "daily.usual", {
    weekday: dayName(day, { weekday: "long" }),
    figure: measured(measure, figure),
  });

/** @param {Basket} basket */
function basketNote({ dailies, streak }) {
  const won = t("calendar.won", { n: dailies.filter(({ best }) => best).length, all: dailies.length });
  const emblems = dailies.map(({ game, best }) => art(games[game].emblem, best ? "emblem" : "emblem to-do"));
  return [h("span", "", emblems, h("span", "unseen", `${won}. `)), streak > 0 && streakMark(streak)];
}

/**
 * The dish, if this win has brought it, or else the way to it.
 * @type {(season: Season, isBrought: boolean) => HTMLElement | null}
 */
function seasonReward(season, isBrought) {
  const { dish, gilded, daysWon, goal } = season;
  if (!isBrought)
    return gilded
      ? null
      : dishWay(dishArt(season), inLine(dishName(season), standing(season)), daysWon / goal);
  return rewardCard({
    kind: gilded ? "served seasonal gilded" : "served seasonal",
    art: dishArt(season),
    title: t(gilded ? "result.gilded" : "result.served", { name: dishName(season) }),
    line: inLine(termName(season), tKey(`dishLine.${dish}`)),
  });
}
