// What stands above a puzzle's board: its name, its one target, and the line of words.

import { bar, figure, stars } from "../../parts/controls.js";
import { h, icon, keepFilled, styled } from "../../parts/dom.js";
import { withNames } from "../../parts/names.js";
import { clock, t } from "../../words/index.js";
import { raceBar, raceOf, targetText } from "../challenge/race.js";

/** @import { Figure } from "../../parts/controls.js" */
/** @import { Countdown, PuzzleView } from "../../types" */
/** @import { Gauge, Puzzle, ScreenParts } from "./contract.js" */

/** With this little time left, the clock calls for attention. */
export const HURRY_MS = 10000;

/**
 * The top of a round's status, which the screens of runs have too.
 * @param {{ game: string, goal?: HTMLElement, title: string, figures: HTMLElement }} parts
 */
export const statusHeader = ({ game, goal, title, figures }) =>
  h("header", "", h("p", "eyebrow", h("b", "", game), goal), h("h1", "", title), figures);

/**
 * @param {Puzzle} puzzle
 * @param {PuzzleView} first
 * @param {ScreenParts} parts
 * @param {HTMLElement} line
 */
export function statusPanel(puzzle, first, { gaugeBadge, figuresBadge, art }, line) {
  const [goalStars, goalText] = [h("span", "stars"), h("span")];
  const goal = h("span", "goal", goalStars, goalText);
  const [figures, gauge] = [h("div", "figures"), h("div", "gauge")];
  const root = h(
    "div",
    "status",
    statusHeader({ game: puzzle.name(), goal, title: puzzle.roundName(first), figures }),
    h("div", "strip", gauge, gaugeBadge),
    art,
    line,
  );

  const showStars = keepFilled(goalStars, stars);
  const showGoal = keepFilled(goalText, withNames);
  const showFigures = keepFilled(figures, (/** @type {Figure[]} */ pairs) => [
    figuresBadge,
    pairs.map(figure),
  ]);
  const showGauge = keepFilled(gauge, gaugeParts);

  /** @param {PuzzleView} view */
  function update(view) {
    const { rival, status, timer } = view;
    if (!rival) showStars(view.stars);
    showGoal(status !== "playing" ? "" : rival ? targetText(view, rival) : goalLine(view));
    const isTimedByRace = rival?.by === "time" && !timer;
    showFigures(isTimedByRace ? [[t("figure.time"), clock(view.elapsedMs)]] : puzzle.figures(view));
    showGauge({ ...(timer ? timeGauge(timer) : puzzle.gauge(view)), race: raceOf(rival) });
  }
  return { root, update };
}

/** @param {Gauge} gauge */
export const gaugeParts = (gauge) => [
  gauge.time && h("span", gauge.hurry ? "time hurry" : "time", icon("clock"), gauge.time),
  gauge.count && h("span", "count", gauge.count),
  gaugeBar(gauge),
];

/** @param {Gauge} gauge */
function gaugeBar({ race, dots, fraction, mark }) {
  if (race) return raceBar(race);
  if (dots) {
    const each = Array.from({ length: dots }, (_, at) => h("i", at < fraction * dots - 0.5 ? "spent" : ""));
    return h("span", "dots", each);
  }
  return mark === undefined
    ? bar(fraction)
    : h("span", "marked", bar(fraction), styled(h("i"), { at: mark }));
}

/** @type {(timer: Countdown & { markMs?: number | null }) => Gauge} */
export function timeGauge({ leftMs, limitMs, markMs = null }) {
  const full = Math.max(leftMs, limitMs);
  const mark = markMs === null ? undefined : markMs / full;
  return { time: clock(leftMs), fraction: leftMs / full, hurry: leftMs <= HURRY_MS, mark };
}

/**
 * What it takes to keep the stars on offer, or else what cost the last one.
 * @param {PuzzleView} view
 */
function goalLine({ goal, timer, starLost }) {
  if (goal.kind === "moves") return goal.most === null ? "" : t("goal.moves", { n: goal.most });
  if (timer) return t(timer.markMs === null ? "goal.bar" : "goal.mark");
  return starLost && starLost !== "moves" ? t(`lost.${starLost}`) : t("goal.noShuffle");
}
