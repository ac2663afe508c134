// What Link shows above its board: the score, and how much is cleared.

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
