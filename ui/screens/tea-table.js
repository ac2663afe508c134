// The tea table, which fills with dishes as stars are earned.

import { bar, pressable } from "../parts/controls.js";
import { h, inlineArt } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { t, tKey } from "../words/index.js";

/** @import { Dish, Trophies } from "../types" */

const nameOf = (/** @type {{ name: string }} */ dish) => tKey(`dish.${dish.name}`);

/** @param {Trophies} trophies */
export function teaTable({ dishes, nextDish: next }) {
  return h(
    "section",
    "column",
    h("h2", "", t("records.table")),
    h("ul", { class: "tea-table", "aria-label": t("records.table") }, dishes.map(place)),
    next &&
      h("p", "next-dish", t("result.nextDish", { n: next.needs, name: nameOf(next) }), bar(next.progress)),
  );
}

/** @param {Dish} dish */
function place(dish) {
  const picture = () => inlineArt(`dishes/${dish.name}`);
  if (!dish.served) {
    const price = h("span", { "aria-hidden": "true" }, `★ ${dish.stars}`);
    const label = h("span", "unseen", t("records.dishAt", { name: nameOf(dish), n: dish.stars }));
    return h("li", "waiting", picture(), price, label);
  }
  const tell = () =>
    void openSheet(
      nameOf(dish),
      h("div", "dish-story", picture(), h("p", "", tKey(`dishLine.${dish.name}`))),
    );
  return h("li", "", pressable("", tell, picture(), nameOf(dish)));
}
