// What stands above Speed's board: its name, the clock, and the time to beat.

import { figure } from "../../../parts/controls.js";
import { h, keepFilled } from "../../../parts/dom.js";
import { withNames } from "../../../parts/names.js";
import { leadText, raceOf, targetText } from "../../../screens/challenge/race.js";
import { wordLine } from "../../../screens/puzzle/line.js";
import { gaugeParts, statusHeader } from "../../../screens/puzzle/status.js";
import { number, stopwatch } from "../../../words/index.js";
import { t } from "../words.js";
import { bestOf } from "./format.js";

/** @import { SpeedView } from "../../../types" */

/** @param {SpeedView} first */
export function statusPanel(first) {
  const [figures, line, gauge] = [h("div", "figures"), wordLine(), h("div", "gauge")];
  const digits = document.createTextNode("");
  const clock = h("div", { class: "stopwatch", role: "timer", "aria-label": t("figure.time") }, digits);
  const best = bestOf(first.run.times);
  const goal = first.rival ? h("span", "goal", withNames(targetText(first, first.rival))) : undefined;
  const toBeat =
    !goal && best !== undefined && h("div", "to-beat", figure([t("speed.best"), stopwatch(best)]));
  const root = h(
    "div",
    "status",
    statusHeader({ game: t("game.slide"), goal, title: t("speed.name", { n: first.cols }), figures }),
    h("div", "strip", gauge),
    h("div", "speed-panel", clock, toBeat),
    line.root,
  );

  const showMoves = keepFilled(figures, (/** @type {number} */ n) => figure([t("figure.moves"), number(n)]));
  const showGauge = keepFilled(gauge, gaugeParts);

  return {
    root,
    /** @param {SpeedView} view */
    update({ moves, left, cells, run, rival }) {
      showMoves(moves);
      const standing = rival ? leadText(rival) : run.unranked ? t("speed.unranked") : "";
      line.show({ text: moves === 0 ? t("speed.ready") : standing });
      showGauge({ fraction: 1 - left / (cells.length - 1), race: raceOf(rival) });
    },
    /** @param {number} ms */
    showTime(ms) {
      digits.data = stopwatch(ms);
    },
  };
}
