// What stands above a puzzle's board: its name, its figures, and how near its targets are.

import { bar, figure, stars } from "../../parts/controls.js";
import { h, icon, keepFilled } from "../../parts/dom.js";
import { clock, number, t, tKey } from "../../words/index.js";
import { roundName } from "../../words/rounds.js";

/** @import { Extras } from "../../games/puzzle.js" */
/** @import { PuzzleView } from "../../types" */

/** A longer target is counted on a bar. */
const MOST_DOTS = 26;
export const HURRY_MS = 10000;

/**
 * @param {PuzzleView} first
 * @param {Extras} extras
 */
export function statusPanel(first, { badge, companion }) {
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
      h("p", "eyebrow", h("b", "", t(`game.${first.game}`)), goal),
      h("h1", "", roundName(first)),
      figures,
    ),
    h("div", "strip", distance, gauge, badge),
    companion,
    first.intro && h("p", "intro", tKey(`intro.${first.game}.${first.intro}`)),
  );

  // The stars are kept apart from the text, which changes every second in a timed round.
  const showStars = keepFilled(goalStars, stars);
  const showGoal = keepFilled(goalText, String);
  const showFigures = keepFilled(figures, (/** @type {ReturnType<typeof figuresOf>} */ { combo, pairs }) => [
    combo > 1 && h("span", "combo", h("span", "", `${t("play.combo")} `), `×${combo}`),
    pairs.map(([label, value]) => figure(label, value)),
  ]);
  const showGauge = keepFilled(
    gauge,
    (/** @type {ReturnType<typeof gaugeOf>} */ { time, fraction, dots, hurry }) => [
      time && h("span", hurry ? "time hurry" : "time", icon("clock"), time),
      dots
        ? h(
            "span",
            "dots",
            Array.from({ length: dots }, (_, at) => h("i", at < fraction * dots - 0.5 ? "spent" : "")),
          )
        : bar(fraction),
    ],
  );

  const showDistance = keepFilled(distance, String);

  /** @param {PuzzleView} view */
  function update(view) {
    showDistance(distanceOf(view));
    showStars(view.stars);
    showGoal(goalOf(view));
    showFigures(figuresOf(view));
    showGauge(gaugeOf(view));
  }
  return { root, update };
}

/**
 * What it takes to keep the stars that are still to be had.
 * @param {PuzzleView} view
 */
function goalOf({ status, stars, targets, timer, drift, elapsedMs }) {
  if (status !== "playing" || stars === 1) return "";
  if (targets) return t("goal.moves", { n: targets[3 - stars] });
  if (stars < 3 || !drift) return "";
  return timer ? t("goal.time", { time: countdown(timer.targetMs - elapsedMs) }) : t("goal.noShuffle");
}

/** @param {PuzzleView} view */
function figuresOf({ drift, combo, score, moves, par, parOptimal }) {
  const parPair = [
    t(par === null || parOptimal ? "figure.par" : "figure.bestKnown"),
    par === null ? "…" : number(par),
  ];
  return {
    combo,
    pairs: drift ? [[t("figure.score"), number(score)]] : [[t("figure.moves"), number(moves)], parPair],
  };
}

/** @param {PuzzleView} view */
function gaugeOf({ timer, drift, moves, left, targets, stars }) {
  if (timer) {
    return {
      time: countdown(timer.leftMs),
      fraction: timer.leftMs / timer.limitMs,
      hurry: timer.leftMs <= HURRY_MS,
    };
  }
  if (drift) return { fraction: moves / (moves + left / 2 || 1) };
  const target = targets?.[stars === 3 ? 0 : 1] ?? Infinity;
  return { fraction: moves / (target || 1), dots: target <= MOST_DOTS ? target : 0 };
}

/** @param {number} ms */
const countdown = (ms) => clock(Math.ceil(ms / 1000) * 1000);

/**
 * How far a hint's solution is from a win, and whether that is proven, in a game that counts moves.
 * @param {PuzzleView} view
 */
export function distanceOf({ hint, par }) {
  return hint && par !== null ? t(hint.optimal ? "hint.exactly" : "hint.atMost", { n: hint.remaining }) : "";
}
