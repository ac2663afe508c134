// The panels that end a run, and that crown a Feast.

import { go } from "../../../core/go.js";
import { button, tool } from "../../../parts/controls.js";
import { dishReward, newBestNote } from "../../../parts/reward.js";
import { sharedResult } from "../../../screens/challenge/result.js";
import { number } from "../../../words/index.js";
import { runMissions } from "../hud/lists.js";
import { t } from "../words.js";

/** @import { Figure } from "../../../parts/controls.js" */
/** @import { DailyWin } from "../../../screens/daily-win.js" */
/** @import { GuardView } from "../../../types" */

export const again = () => go.retry("guard");

/**
 * @param {GuardView} view
 * @param {DailyWin | null} daily
 */
export function endingPanel(view, daily) {
  const { score, stars, wave, best, status, earned } = view;
  /** @type {Figure[]} */
  const figures = [[t("figure.score"), number(score)]];
  if (best?.score !== undefined) figures.push([t("guard.best"), number(best.score)]);
  if (wave) figures.push([t("guard.wave"), number(wave.number)]);

  return sharedResult(view, {
    title: t(status === "won" ? "guard.won" : "guard.lost"),
    notes: [
      view.victory && t("guard.wonBefore"),
      nextStarNote(view),
      view.locked ? t("result.locked") : earned?.gain && newBestNote(earned.gain),
      ...(daily?.notes ?? []),
    ],
    rewards: [runMissions(view), daily?.reward, dishReward(view)],
    earned,
    stars,
    won: status === "won",
    figures,
    tools: (share) => [share, ...(daily ? [tool(t("guard.again"), "restart", again)] : otherStart(view))],
    primary: daily?.primary ?? button(t("guard.again"), again, { icon: "restart", look: "primary" }),
  });
}

/**
 * The run is not over: it waits for the player to go on, now or later.
 * @param {GuardView} view
 * @param {() => void} playOn
 */
export function victoryPanel(view, playOn) {
  const { score, stars, life } = view;
  const goal = view.starScores?.[stars];
  /** @type {Figure[]} */
  const figures = [
    [t("figure.score"), number(score)],
    [t("guard.life"), number(life)],
  ];
  return sharedResult(view, {
    title: t("guard.victory"),
    notes: [
      t("guard.victoryLine"),
      goal !== undefined && t("guard.nextStar", { n: goal - score, stars: stars + 1 }),
      view.locked && t("result.locked"),
    ],
    stars,
    won: true,
    figures,
    tools: (share) => share,
    onward: tool(t("guard.playOn"), "play", playOn),
    primary: button(t("guard.playOn"), playOn, { icon: "play", look: "primary" }),
  });
}

/** @param {GuardView} view */
function nextStarNote({ earned, best }) {
  const next = earned?.nextStar;
  if (!next) return null;
  if (best && best.stars >= next.stars) return t("guard.starsStay", { n: best.stars });
  return next.score === null
    ? t("guard.nextWin")
    : t("guard.nextStar", { n: next.missedBy, stars: next.stars });
}

/**
 * After a run of Feast, the latest checkpoint. Again already goes there if this run began there, and then
 * wave 1 is offered.
 * @param {GuardView} view
 */
function otherStart({ pack, locked, level, checkpoint }) {
  const other = checkpoint === null || checkpoint === level ? 1 : checkpoint;
  if (pack !== "feast" || locked || other === level) return [];
  const start = () => go.start("guard", { pack, level: other, fresh: true });
  return [tool(t("records.wave", { n: other }), other > 1 ? "crown" : "rewind", start)];
}
