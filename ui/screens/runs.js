// What every run shares on the page: starting one, its card in the menu, and its table of bests.

import { shortDate, today } from "../core/dates.js";
import { go } from "../core/go.js";
import { bestsTable, pressable } from "../parts/controls.js";
import { h, icon } from "../parts/dom.js";
import { number, t } from "../words/index.js";

/** @import { Game, GameSummary, RunSetup, Setup } from "../types" */
/** @import { RunUi } from "./puzzle/contract.js" */

/**
 * Resumes the run of this setup if one is under way, unless `more` says `fresh`.
 * @param {Game} game
 * @param {RunSetup} setup
 * @param {Setup} [more]
 */
export const startRun = (game, setup, more) => go.start(game, { ...setup, today: today(), ...more });

/**
 * @param {RunUi} run
 * @param {GameSummary} summary
 */
export function runCard(run, summary) {
  return pressable(
    "button run-card",
    () => run.open(summary),
    h("span", { class: "emblem", "aria-hidden": "true" }, run.emblem()),
    h("span", "words", h("b", "", run.title()), h("small", "", run.record(summary)?.line ?? run.about())),
    icon("next"),
  );
}

/**
 * @template F
 * @param {{ id: number, date: string | null, result: F }[]} runs The best first.
 * @param {[heading: string, value: (result: F) => string][]} columns
 * @param {number | null} [place] The place to mark, from 1.
 */
export function bestRunsTable(runs, columns, place) {
  const headings = [t("runs.place"), t("runs.date"), ...columns.map(([heading]) => heading)];
  const rows = runs.map(({ date, result }, at) =>
    h(
      "tr",
      { "aria-current": at + 1 === place && "true" },
      h("th", { scope: "row" }, number(at + 1)),
      h("td", "", date ? shortDate(date) : "–"),
      columns.map(([, value]) => h("td", "", value(result))),
    ),
  );
  return bestsTable(headings, rows);
}
