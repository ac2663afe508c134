// Speed, as Slide's menu and Records know it.

import { h } from "../../../parts/dom.js";
import { stopwatch } from "../../../words/index.js";
import { t } from "../words.js";
import { bestOf } from "./format.js";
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
    const bests = Object.entries(summary.own?.speed ?? {}).flatMap(([key, times]) => {
      const [side, ms] = [Number(key), bestOf(times)];
      return ms === undefined ? [] : [{ side, text: t("speed.bestOf", { n: side, time: stopwatch(ms) }) }];
    });
    if (bests.length === 0) return null;
    return { line: bests.map(({ text }) => text).join(" · "), open: () => openTimes(summary, bests[0].side) };
  },

  name: (setup) => ("speed" in setup ? t("speed.name", { n: setup.speed.side }) : t("speed.title")),
  replaceQuestion: giveUpQuestion,
  progress: (round) => t("round.left.slide", { n: round.left ?? 0 }),
  screen: (view, paused) => speedScreen(/** @type {SpeedView} */ (view), paused),
};
