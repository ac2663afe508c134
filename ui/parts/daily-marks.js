// The marks that dailies earn, wherever they are shown: the streak, a day's stamp and a month's plates.

import { t, tKey } from "../words/index.js";
import { art, h, icon } from "./dom.js";

/** @import { Month, Plate } from "../types" */

/** @param {number} days */
export const streakMark = (days) => h("span", "streak", icon("flame"), t("home.streak", { n: days }));

export const stamp = () => art("rewards/stamp", "stamp");

/** @param {Plate} plate */
export const plateArt = ({ name }) => art(`rewards/plate-${name}`);

/** @param {Plate} plate */
export const plateName = ({ name }) => tKey(`plate.${name}`);

/**
 * A month's plates, won or waiting, and its stamps.
 * @param {Month} month
 */
export function monthRewards({ plates, daysWon, stamps }) {
  /** @type {(classes: string, earned: boolean, picture: Node, name: string, line: string) => HTMLElement} */
  const place = (classes, earned, picture, name, line) =>
    h("li", `${classes} ${earned ? "earned" : "waiting"}`, picture, h("b", "", name), h("small", "", line));
  const platePlace = (/** @type {Plate} */ plate) => {
    const line = t(plate.earned ? "plate.earned" : "plate.waiting", { n: plate.days, won: daysWon });
    return place("plate", plate.earned, plateArt(plate), plateName(plate), line);
  };
  return h(
    "ul",
    "month-rewards",
    plates.map(platePlace),
    place("stamps", stamps > 0, stamp(), t("month.stamps", { n: stamps }), t("month.stampsFor")),
  );
}
