// How Speed's times and averages are written.

import { stopwatch } from "../../../words/index.js";
import { t } from "../words.js";

/** @import { Figure } from "../../../parts/controls.js" */
/** @import { SpeedAverage, SpeedTimes } from "../../../types" */

const NONE = "–";

/** @param {SpeedAverage | null | undefined} time */
export const timeText = (time) =>
  time === "void" ? t("speed.void") : typeof time === "number" ? stopwatch(time) : NONE;

/** @param {number | null} ms Null for an abandoned solve. */
export const solveText = (ms) => (ms === null ? t("speed.abandoned") : stopwatch(ms));

/** @type {(times: SpeedTimes | undefined) => number | undefined} */
export const bestOf = (times) => times?.bests[0]?.result.ms;

/** @type {(times: SpeedTimes) => Figure[]} */
export const averageFigures = ({ ao5, ao12 }) => [
  [t("speed.averageOf", { n: 5 }), timeText(ao5.current)],
  [t("speed.averageOf", { n: 12 }), timeText(ao12.current)],
];
