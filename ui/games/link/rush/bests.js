// The sheet of the ten best runs.

import { openSheet } from "../../../parts/sheet.js";
import { bestRunsTable } from "../../../screens/runs.js";
import { number } from "../../../words/index.js";
import { t } from "../words.js";

/**
 * @param {import("../../../types").RushRun["bests"]} bests
 * @param {number | null} [place] The place to mark.
 */
export function openBests(bests, place) {
  /** @type {[string, (result: import("../../../types").RushResult) => string][]} */
  const columns = [
    [t("rush.boards"), ({ boards }) => number(boards)],
    [t("figure.score"), ({ score }) => number(score)],
  ];
  openSheet(t("rush.bestsTitle"), bestRunsTable(bests, columns, place));
}
