// Speed's two sheets: the sizes to choose from, and the times that each has kept.

import { api } from "../../../api.js";
import { openOnceLoaded } from "../../../core/opening.js";
import { bestsTable, choice, pressable } from "../../../parts/controls.js";
import { fill, h } from "../../../parts/dom.js";
import { openSheet } from "../../../parts/sheet.js";
import { bestRunsTable, startRun } from "../../../screens/runs.js";
import { number, stopwatch } from "../../../words/index.js";
import { t } from "../words.js";
import { demonstration } from "./demo.js";
import { bestOf, solveText, timeText } from "./format.js";
import { canPlot, timesPlot } from "./plot.js";

/** @import { GameSummary, SpeedFigures, SpeedTimes } from "../../../types" */

/** @param {number} side */
const sizeName = (side) => t("gallery.size", { cols: side, rows: side });

/** @type {(name: string) => [title: string, text: string, yes: string]} */
export const giveUpQuestion = (name) => [
  t("speed.giveUpTitle"),
  t("speed.replaced", { name }),
  t("speed.giveUp"),
];

/** @param {(summary: GameSummary) => unknown} open Opens a sheet, given Slide as it stands now. */
export const withSummary = (open) => openOnceLoaded(api.home(), ({ games }) => open(games.slide));

/**
 * @param {GameSummary} summary
 * @param {number} [current] The side of the board on screen. With none, a new player is shown how to play.
 */
export function openSizes(summary, current) {
  const { speed: all = {}, speedSides = [] } = summary.own ?? {};
  const demo = current === undefined && Object.keys(all).length === 0 ? demonstration() : null;
  const sizes = speedSides.map((side) => {
    const best = bestOf(all[side]);
    return pressable(
      { class: "button two-lines", "aria-current": side === current && "true" },
      () => startRun("slide", { speed: { side } }),
      h("span", "label", sizeName(side)),
      best !== undefined && h("small", "", t("speed.bestTime", { time: stopwatch(best) })),
    );
  });
  const choices = h("div", { class: "speed-sizes", role: "group", "aria-label": t("gallery.sizes") }, sizes);
  const sheet = openSheet(t("speed.title"), [demo?.root, choices]);
  demo?.playUntil(sheet.closed);
}

/**
 * @param {GameSummary} summary
 * @param {number} first The side to show first.
 * @param {number | null} [place] The place to mark among its ten best.
 */
export function openTimes(summary, first, place) {
  const { speed: all = {}, speedSides = [] } = summary.own ?? {};
  const body = h("div", "column speed-times");
  /** @param {number} side */
  function showSide(side) {
    const times = all[side];
    fill(body, times ? timesParts(times, side === first ? place : null) : h("p", "note", t("records.none")));
  }
  showSide(first);
  /** @type {[number, string][]} */
  const sizes = speedSides.map((side) => [side, sizeName(side)]);
  openSheet(t("speed.times"), [choice(t("gallery.sizes"), sizes, first, showSide), body]);
}

/**
 * @param {SpeedTimes} times
 * @param {number | null} [place]
 */
function timesParts(times, place) {
  const { bests, latest, ao5, ao12 } = times;
  const headings = [t("speed.average"), t("speed.current"), t("speed.best")];
  const averages = Object.entries({ 5: ao5, 12: ao12 }).map(([n, { current, best }]) =>
    h(
      "tr",
      "",
      h("th", { scope: "row" }, t("speed.averageOf", { n })),
      h("td", "", timeText(current)),
      h("td", "", timeText(best?.ms)),
    ),
  );
  const solves = [...latest.solves].reverse().map(({ ms }) => h("li", "", solveText(ms)));
  /** @type {[string, (result: SpeedFigures) => string][]} */
  const columns = [
    [t("figure.time"), ({ ms }) => stopwatch(ms)],
    [t("figure.moves"), ({ moves }) => number(moves)],
  ];
  return [
    bestsTable(headings, averages, "bests averages"),
    canPlot(times) && timesPlot(t("speed.times"), times),
    h("h3", "", t("speed.latest")),
    h("ol", "latest", solves),
    bests.length > 0 && h("h3", "", t("speed.tenBest")),
    bests.length > 0 && h("div", "column", bestRunsTable(bests, columns, place)),
  ];
}
