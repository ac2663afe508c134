// A year's table, which has a place for the dish of each solar term.

import { api } from "../api.js";
import { go } from "../core/go.js";
import { button, enable, pressable } from "../parts/controls.js";
import { fill, h } from "../parts/dom.js";
import {
  daysBar,
  dishName,
  dishPicture,
  standing,
  termName,
  termWithDates,
  wayToDish,
} from "../parts/season.js";
import { openSheet } from "../parts/sheet.js";
import { t, tKey } from "../words/index.js";

/** @import { Season, Year } from "../types" */

/**
 * @param {Year} first
 * @param {string} today
 */
export function yearTable(first, today) {
  const [title, table] = [h("h2", { "aria-live": "polite" }), h("ul", "tea-table year-table")];
  const earlier = button(t("season.earlier"), () => turn(shown.earlier), { icon: "left", look: "round" });
  const later = button(t("season.later"), () => turn(shown.later), { icon: "next", look: "round" });
  let shown = first;

  /** @param {string | null} day */
  async function turn(day) {
    shown = (day && (await api.year(day, today))) || shown;
    draw();
  }

  function draw() {
    title.textContent = t("season.year", { from: String(shown.year), to: String(shown.year + 1).slice(2) });
    fill(table, shown.seasons.map(place));
    enable(earlier, Boolean(shown.earlier));
    enable(later, Boolean(shown.later));
  }

  /** @param {Season} season */
  function place(season) {
    const attributes = { "aria-current": season.from <= today && today <= season.to && "date" };
    const contents = [
      dishPicture(season),
      h("span", "unseen", [termName(season), dishName(season), standing(season)].join(", ")),
      !season.served && season.daysWon > 0 && daysBar(season),
    ];
    return h(
      "li",
      season.served ? "" : "waiting",
      pressable(attributes, () => openSeason(season), contents),
    );
  }

  draw();
  const turns = (first.earlier || first.later) && h("span", "turns", earlier, later);
  return h("section", "column stack", h("div", "heading", title, turns), table);
}

/** @param {Season} season */
function openSeason(season) {
  const { firstMissed, gilded } = season;
  openSheet(dishName(season), [
    h("div", "dish-story", dishPicture(season), h("p", "", tKey(`dishLine.${season.dish}`))),
    h("div", "season-way", h("b", "", termWithDates(season)), wayToDish(season)),
    !gilded &&
      firstMissed &&
      button(t("season.makeUp"), () => go.basket(firstMissed, () => go.records(firstMissed)), {
        icon: "calendar",
      }),
  ]);
}
