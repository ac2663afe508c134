// The result of a solve.

import { play } from "../../../feedback/sound.js";
import { VOICES } from "../../../feedback/voices.js";
import { button, tool } from "../../../parts/controls.js";
import { h } from "../../../parts/dom.js";
import { sharedResult } from "../../../screens/challenge/result.js";
import { number, stopwatch } from "../../../words/index.js";
import { t } from "../words.js";
import { averageFigures, bestOf, timeText } from "./format.js";

/** @import { Figure } from "../../../parts/controls.js" */
/** @import { SpeedResult, SpeedView } from "../../../types" */

/**
 * @param {SpeedView} view
 * @param {{ nextBoard(): unknown, showTimes(): unknown }} actions
 */
export function endingPanel(view, { nextBoard, showTimes }) {
  const { times, unranked } = view.run;
  const result = /** @type {SpeedResult} */ (view.run.result);
  const time = stopwatch(result.ms);
  const bests = [
    result.gainMs !== null && gainNote(result.gainMs),
    result.ao5GainMs !== null && h("b", "new-best", t("speed.bestAverage", { n: 5 })),
    result.ao12GainMs !== null && h("b", "new-best", t("speed.bestAverage", { n: 12 })),
  ];
  const toBeat = times.bests.length > 1 && t("speed.bestTime", { time: timeText(bestOf(times)) });
  /** @type {Figure[]} */
  const figures = [
    [t("figure.moves"), number(view.moves)],
    [t("speed.rate"), result.movesPerSecond?.toFixed(1) ?? timeText(null)],
    ...averageFigures(times).filter(([, value]) => value !== timeText(null)),
  ];
  if (bests.some(Boolean)) play(VOICES.fanfare);
  return sharedResult(view, {
    title: t("speed.solvedIn", { time }),
    notes: unranked ? [t("speed.unranked")] : [!bests[0] && toBeat, ...bests],
    figures,
    won: true,
    sharedFigures: [[t("figure.time"), time], ...figures],
    tools: (share) => [tool(t("speed.times"), "stats", showTimes), share],
    primary: button(t("speed.next"), nextBoard, { look: "primary", key: "N" }),
  });
}

/** @param {number} gainMs */
function gainNote(gainMs) {
  const time = gainMs < 60000 ? t("result.seconds", { n: stopwatch(gainMs) }) : stopwatch(gainMs);
  return [h("b", "new-best", t("result.newBest")), h("b", "gain", t("gain.time", { time }))];
}
