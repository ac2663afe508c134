// The panel that ends a run.

import { button, tool } from "../../../parts/controls.js";
import { newBestNote } from "../../../parts/reward.js";
import { sharedResult } from "../../../screens/challenge/result.js";
import { startRun } from "../../../screens/runs.js";
import { clock, number } from "../../../words/index.js";
import { t } from "../words.js";
import { openBests } from "./bests.js";

/** @import { Figure } from "../../../parts/controls.js" */
/** @import { RushView } from "../../../types" */

/** Unlike a retry, this dates the new run today. */
export const newRun = () => startRun("link", { rush: {} }, { fresh: true });

/** @param {RushView} view */
export function endingPanel(view) {
  const { boards, bests, place } = view.run;
  /** @type {Figure[]} */
  const figures = [
    [t("figure.score"), number(view.score)],
    [t("rush.boards"), number(boards)],
    [t("figure.time"), clock(view.elapsedMs)],
  ];
  return sharedResult(view, {
    title: t("loss.time"),
    notes: [standing(view.run)],
    figures,
    won: place === 1,
    tools: (share) => [
      bests.length > 0 && tool(t("rush.bests"), "stats", () => openBests(bests, place)),
      share,
    ],
    primary: button(t("rush.again"), newRun, { icon: "restart", look: "primary" }),
  });
}

/**
 * How the run stands against the others.
 * @param {RushView["run"]} run
 */
function standing({ gain, toBeat }) {
  if (gain) return newBestNote({ score: gain, stars: 0, moves: 0, ms: 0 });
  return toBeat !== null && t("records.score", { n: toBeat });
}
