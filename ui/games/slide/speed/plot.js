// The plot of one size's latest times.

import { plot } from "../../../parts/plot.js";
import { stopwatch } from "../../../words/index.js";
import { t } from "../words.js";

/** @import { SpeedTimes } from "../../../types" */

/** @param {SpeedTimes} times Its latest solves that were finished, the oldest first. */
const finished = ({ latest }) => latest.solves.flatMap(({ ms }) => ms ?? []);

/** @param {SpeedTimes} times */
export const canPlot = (times) => finished(times).length > 1;

/**
 * @param {string} title
 * @param {SpeedTimes} times
 */
export function timesPlot(title, times) {
  const dots = finished(times);
  const [first, last, best] = [dots[0], dots[dots.length - 1], Math.min(...dots)].map(stopwatch);
  return plot({
    title,
    gist: t("speed.plot", { name: title, n: dots.length, first, last, best }),
    dots,
    line: dots,
    write: stopwatch,
    ends: [t("speed.earlier"), t("speed.latest")],
  });
}
