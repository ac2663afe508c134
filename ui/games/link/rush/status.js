// What stands above a run's board: the score to beat, the combo, and the clock with what is added to it.

import { figure } from "../../../parts/controls.js";
import { fill, h, keepFilled } from "../../../parts/dom.js";
import { withNames } from "../../../parts/names.js";
import { leadText, raceOf, targetText } from "../../../screens/challenge/race.js";
import { wordLine } from "../../../screens/puzzle/line.js";
import { gaugeParts, statusHeader, timeGauge } from "../../../screens/puzzle/status.js";
import { number } from "../../../words/index.js";
import { driftBadge, seenDrift } from "../arrows.js";
import { comboBadge } from "../combo.js";
import { t } from "../words.js";

/** @import { RushView } from "../../../types" */

/** How long time that was added stays in view, as in style.css. */
const ADDED_MS = 800;

/** @param {number} ms */
export const addedTime = (ms) =>
  h("b", "added", t("rush.added", { time: String(Math.round(ms / 100) / 10) }));

export function rushStatus() {
  const [goal, figures, gauge] = [h("span", "goal"), h("div", "figures"), h("div", "gauge")];
  const [line, added] = [wordLine(), h("span", { class: "added-slot", "aria-hidden": "true" })];
  const [combo, drift] = [comboBadge(), driftBadge()];
  const root = h(
    "div",
    "status",
    statusHeader({ game: t("game.link"), goal, title: t("rush.title"), figures }),
    h("div", "strip", gauge, drift.root, added),
    line.root,
  );
  const score = h("span", "combo-slot");
  figures.append(combo.root, score);
  const showGoal = keepFilled(goal, withNames);
  const showScore = keepFilled(score, (/** @type {number} */ points) =>
    figure([t("figure.score"), number(points)]),
  );
  const showGauge = keepFilled(gauge, gaugeParts);
  let addedAt = 0;

  /**
   * @param {RushView} view
   * @param {boolean} turned Whether the board is shown a quarter turn clockwise.
   */
  function update(view, turned) {
    const { toBeat, gain, lit } = view.run;
    const { rival } = view;
    if (rival) showGoal(targetText(view, rival));
    else showGoal(gain ? t("result.newBest") : toBeat === null ? "" : t("records.score", { n: toBeat }));
    const seen = seenDrift(view.drift, turned);
    const resting = leadText(rival) || (seen === "none" ? "" : t(`intro.link.${seen}`));
    line.show({ text: lit ? t("rush.aim") : resting });
    showScore(view.score);
    showGauge({ ...timeGauge(view.timer), race: raceOf(rival) });
    combo.show(view);
    drift.show(seen);
    drift.root.classList.toggle("still", view.drift === "none");
    const ms = view.events.reduce((sum, event) => sum + (event.type === "gained" ? event.ms : 0), 0);
    if (ms > 0) addedAt = view.elapsedMs;
    if (ms > 0 || view.elapsedMs - addedAt >= ADDED_MS) fill(added, ms > 0 && addedTime(ms));
  }
  return { root, update };
}
