// The sheet that lists the best of each level in a puzzle's pack.

import { api } from "../api.js";
import { stillHere } from "../core/router.js";
import { bestsTable, stars } from "../parts/controls.js";
import { h, icon } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { clock, number, t } from "../words/index.js";

/** @import { Game, PackSummary } from "../types" */

/**
 * @param {string} name
 * @param {Game} game
 * @param {PackSummary} summary
 * @param {boolean} [crowns]
 */
export async function openBests(name, game, { pack, score }, crowns) {
  const isWanted = stillHere();
  const levels = await api.levels(game, pack);
  if (!isWanted()) return;
  const headings = [
    t("records.level"),
    t("records.stars"),
    t(score === null ? "figure.moves" : "figure.score"),
    t("figure.time"),
  ];
  const rows = levels.map(
    ({ level, best }) =>
      best &&
      h(
        "tr",
        "",
        h("th", { scope: "row" }, String(level)),
        h(
          "td",
          "",
          stars(best.stars),
          crowns && best.onPar && [icon("crown"), h("span", "unseen", t("menu.onPar"))],
        ),
        h("td", "", number(best.score ?? best.moves ?? 0)),
        h("td", "", clock(best.ms ?? 0)),
      ),
  );
  openSheet(name, bestsTable(headings, rows));
}
