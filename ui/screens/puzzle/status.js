// What stands above a puzzle's board: its name, its figures, and how near its targets are.

import { bar, figure, stars } from "../../parts/controls.js";
import { h, icon, keepFilled } from "../../parts/dom.js";
import { clock, t, tKey } from "../../words/index.js";

/** @import { PuzzleView, Timer } from "../../types" */
/** @import { Figure, Gauge, Puzzle, ScreenParts } from "./contract.js" */

/** With this little time left, the clock calls for attention. */
export const HURRY_MS = 10000;

/**
 * @param {Puzzle} puzzle
 * @param {PuzzleView} first
 * @param {ScreenParts} parts
 */
export function statusPanel(puzzle, first, { gaugeBadge, figuresBadge, infoPanel }) {
  const [goalStars, goalText] = [h("span", "stars"), h("span")];
  const goal = h("span", "goal", goalStars, goalText);
  const [figures, gauge] = [h("div", "figures"), h("div", "gauge")];
  const distance = h("p", "distance");
  const root = h(
    "div",
    "status",
    h(
      "header",
      "",
      h("p", "eyebrow", h("b", "", puzzle.name()), goal),
      h("h1", "", puzzle.roundName(first)),
      figures,
    ),
    h("div", "strip", distance, gauge, gaugeBadge),
    infoPanel,
    first.intro && h("p", "intro", tKey(`intro.${first.game}.${first.intro}`, puzzle.words)),
  );

  // The stars are kept apart from the text, which changes every second in a timed round.
  const showStars = keepFilled(goalStars, stars);
  const showGoal = keepFilled(goalText, String);
  const showFigures = keepFilled(figures, (/** @type {Figure[]} */ pairs) => [
    figuresBadge,
    pairs.map(([label, value]) => figure(label, value)),
  ]);
  const showGauge = keepFilled(gauge, (/** @type {Gauge} */ { time, fraction, dots, hurry }) => [
    time && h("span", hurry ? "time hurry" : "time", icon("clock"), time),
    dots
      ? h(
          "span",
          "dots",
          Array.from({ length: dots }, (_, at) => h("i", at < fraction * dots - 0.5 ? "spent" : "")),
        )
      : bar(fraction),
  ]);

  const showDistance = keepFilled(distance, String);

  /** @param {PuzzleView} view */
  function update(view) {
    showDistance(distanceOf(view));
    showStars(view.stars);
    showGoal(view.status === "playing" && view.stars !== 1 ? puzzle.goal(view) : "");
    showFigures(puzzle.figures(view));
    showGauge(view.timer ? timeGauge(view.timer) : puzzle.gauge(view));
  }
  return { root, update };
}

/** @type {(timer: Timer) => Gauge} */
const timeGauge = ({ leftMs, limitMs }) => ({
  time: countdown(leftMs),
  fraction: leftMs / limitMs,
  hurry: leftMs <= HURRY_MS,
});

/**
 * Time left, rounded up to a second.
 * @param {number} ms
 */
export const countdown = (ms) => clock(Math.ceil(ms / 1000) * 1000);

/**
 * How far a hint's solution is from a win, and whether that is proven, in a game that counts moves.
 * @param {PuzzleView} view
 */
export function distanceOf({ hint, par }) {
  return hint && par !== null ? t(hint.optimal ? "hint.exactly" : "hint.atMost", { n: hint.remaining }) : "";
}
