// A solar term and its dish, wherever they are shown.

import { shortDate } from "../core/dates.js";
import { t, tKey } from "../words/index.js";
import { bar } from "./controls.js";
import { art, h } from "./dom.js";

/** @import { Season } from "../types" */

/** @param {{ term: number }} season */
export const termName = ({ term }) => t("season.terms").split("|")[term];

/** @param {Season} season */
export const dishName = ({ dish }) => tKey(`dish.${dish}`);

/** @param {Season} season */
export const termWithDates = (season) => [
  `${termName(season)} · `,
  h("span", "term-dates", `${shortDate(season.from)} – ${shortDate(season.to)}`),
];

/** @param {Season} season A sprig of its quarter of the year. */
export const sprig = ({ term }) =>
  art(`seasons/${["spring", "summer", "autumn", "winter"][Math.floor(term / 6)]}`, "sprig");

/** @type {(season: Season, load?: typeof art) => HTMLElement} */
export const dishPicture = ({ dish, gilded }, load = art) =>
  h("span", gilded ? "season-dish gilded" : "season-dish", load(`dishes/${dish}`));

/** @param {Season} season How its dish stands, in a few words. */
export const standing = ({ served, gilded, daysWon: n, goal }) =>
  t(gilded ? "season.gilded" : served ? "season.daysToGild" : "season.daysToServe", { n, goal });

/** @param {Season} season The days won against those that it takes, until its dish is gilded. */
export const daysBar = ({ gilded, daysWon, goal }) =>
  !gilded &&
  h(
    "span",
    { class: "days-bar", "aria-hidden": "true" },
    h("b", "", `${daysWon}/${goal}`),
    bar(daysWon / goal),
  );

/** @param {Season} season What there is still to do for its dish, and how far that has come. */
export function wayToDish(season) {
  const { served, gilded, daysWon, goal } = season;
  const rule = t(gilded ? "season.gilded" : served ? "season.toGild" : "season.toServe", {
    goal,
    n: goal - daysWon,
  });
  const count = !served && h("span", "unseen", ` ${standing(season)}`);
  return [h("p", "season-rule", rule, count), daysBar(season)];
}
