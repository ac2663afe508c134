// The panel that ends a run.

import { api } from "../../api.js";
import { go } from "../../core/go.js";
import { button, stars as starRow } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { resultPanel } from "../../parts/result.js";
import { share } from "../../screens/share.js";
import { number } from "../../words/index.js";
import { starGoal } from "./status.js";
import { t } from "./words.js";

/** @import { GuardView } from "../../types" */

export const again = async () => go.round(await api.act("guard", "restart"));

/** @param {GuardView} view */
export function endingPanel(view) {
  const { score, stars, wave, checkpoint } = view;
  const best = view.best?.score ?? score;
  /** @type {[string, string][]} */
  const figures = [
    [t("figure.score"), number(score)],
    [t("guard.best"), number(best)],
  ];
  if (wave) figures.push([t("guard.wave"), number(wave.number)]);

  const record = score > 0 && score >= best;
  const goals = view.starScores?.map((goal, nth) => h("span", "star-goal", starRow(nth + 1), starGoal(goal)));
  // Offer the latest checkpoint. If this run began there, Again already does that, so offer wave 1 instead.
  const other = checkpoint === view.level ? 1 : checkpoint;
  const fromOther = () => go.start("guard", { pack: "feast", level: other ?? 1 });
  return resultPanel({
    title: t(view.status === "won" ? "guard.won" : record ? "guard.record" : "guard.lost"),
    note: goals,
    stars,
    figures,
    tools: [
      button(t("home"), go.home, { icon: "home", look: "tool" }),
      button(t("share"), () => share(view, { stars, figures }), { icon: "share", look: "tool" }),
      ...(other && other !== view.level
        ? [
            button(t("records.wave", { n: other }), fromOther, {
              icon: other > 1 ? "crown" : "rewind",
              look: "tool",
            }),
          ]
        : []),
    ],
    primary: button(t("guard.again"), again, { icon: "restart", look: "primary" }),
  });
}
