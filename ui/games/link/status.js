// What Link shows above its board: the score, the combo, and how much is cleared.

import { h, keepFilled } from "../../parts/dom.js";
import { number } from "../../words/index.js";
import { t } from "./words.js";

/** @import { Puzzle } from "../../screens/puzzle/contract.js" */

/** @type {Puzzle["figures"]} */
export const figures = ({ score }) => [[t("figure.score"), number(score)]];

/** @type {Puzzle["winFigures"]} */
export const winFigures = (view) => [[t("figure.moves"), number(view.moves)], ...figures(view)];

/** @type {Puzzle["gauge"]} */
export const gauge = ({ progress, left }) => ({
  fraction: progress,
  count: t("round.left.link", { n: left }),
});

export function comboBadge() {
  const root = h("span", "combo-slot");
  const show = keepFilled(
    root,
    (/** @type {number} */ combo) =>
      combo > 1 && h("span", "combo", h("span", "", `${t("play.combo")} `), `×${combo}`),
  );
  return { root, show };
}
