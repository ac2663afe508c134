// What stands above Speed's board: its name, the clock, and the time to beat.

import { bar, figure } from "../../../parts/controls.js";
import { h, keepFilled } from "../../../parts/dom.js";
import { wordLine } from "../../../screens/puzzle/line.js";
import { statusHeader } from "../../../screens/puzzle/status.js";
import { number } from "../../../words/index.js";
import { t } from "../words.js";
import { bestOf, stopwatch } from "./format.js";

/** @import { SpeedView } from "../../../types" */

/** @param {SpeedView} first */
export function statusPanel(first) {
  const [figures, line, gauge] = [h("div", "figures"), wordLine(), h("div", "gauge")];
  const digits = document.createTextNode("");
  const clock = h("div", { class: "stopwatch", role: "timer", "aria-label": t("figure.time") }, digits);
  const best = bestOf(first.run.times);
  const toBeat = best !== undefined && h("div", "to-beat", figure([t("speed.best"), stopwatch(best)]));
  const root = h(
    "div",
    "status",
    statusHeader({ game: t("game.slide"), title: t("speed.name", { n: first.cols }), figures }),
    h("div", "strip", gauge),
    h("div", "speed-panel", clock, toBeat),
    line.root,
  );

  const showMoves = keepFilled(figures, (/** @type {number} */ n) => figure([t("figure.moves"), number(n)]));
  const showGauge = keepFilled(gauge, bar);

  return {
    root,
    /** @param {SpeedView} view */
    update({ moves, left, cells, run }) {
      showMoves(moves);
      line.show({ text: moves === 0 ? t("speed.ready") : run.unranked ? t("speed.unranked") : "" });
      showGauge(1 - left / (cells.length - 1));
    },
    /** @param {number} ms */
    showTime(ms) {
      digits.data = stopwatch(ms);
    },
  };
}
