// A solar term and its dish, wherever they are shown.

import { shortDate } from "../core/dates.js";
import { t, tKey } from "../words/index.js";
import { bar } from "./controls.js";
import { h, inlineArt } from "./dom.js";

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

/** @param {Season} season Each quarter of the year has a sheet of art, with its six dishes and a sprig. */
const sheetOf = ({ term }) => ["spring", "summer", "autumn", "winter"][Math.floor(term / 6)];

/** @param {Season} season */
export const sprig = (season) => inlineArt(`${sheetOf(season)}/sprig`, "sprig");

/** @param {Season} season */
export const dishArt = (season) => `${sheetOf(season)}/${season.dish}`;

/** @param {Season} season */
export const dishPicture = (season) =>
  inlineArt(dishArt(season), season.gilded ? "season-dish gilded" : "season-dish");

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
