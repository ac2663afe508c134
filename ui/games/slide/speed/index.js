// Speed, as Slide's menu and Records know it.

import { h } from "../../../parts/dom.js";
import { stopwatch } from "../../../words/index.js";
import { t } from "../words.js";
import { bestOf } from "./format.js";
import { canPlot, timesPlot } from "./plot.js";
import { speedScreen } from "./screen.js";
import { giveUpQuestion, openSizes, openTimes } from "./sheets.js";

/** @import { RunUi } from "../../../screens/puzzle/contract.js" */
/** @import { SpeedView } from "../../../types" */

/** @type {RunUi} */
export const speed = {
  title: () => t("speed.title"),
  about: () => t("speed.about"),
  emblem: () =>
    h(
      "span",
      "speed-emblem",
      ["1", "2", "3"].map((piece) => h("b", "", piece)),
    ),
  open: openSizes,

  record(summary) {
    const sizes = Object.entries(summary.own?.speed ?? {});
    const bests = sizes.flatMap(([key, times]) => {
      const [side, ms] = [Number(key), bestOf(times)];
      return ms === undefined ? [] : [{ side, text: t("speed.bestOf", { n: side, time: stopwatch(ms) }) }];
    });
    if (bests.length === 0) return null;
    const [favourite] = sizes
      .filter(([, times]) => canPlot(times))
      .sort(([, a], [, b]) => b.latest.count - a.latest.count);
    return {
      line: bests.map(({ text }) => text).join(" · "),
      open: () => openTimes(summary, bests[0].side),
      plot: favourite && (() => timesPlot(t("speed.name", { n: Number(favourite[0]) }), favourite[1])),
    };
  },

  name: (setup) => ("speed" in setup ? t("speed.name", { n: setup.speed.side }) : t("speed.title")),
  replaceQuestion: giveUpQuestion,
  progress: (round) => t("round.left.slide", { n: round.left ?? 0 }),
  screen: (view, paused) => speedScreen(/** @type {SpeedView} */ (view), paused),
};
