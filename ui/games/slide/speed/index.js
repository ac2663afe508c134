// Speed, as Slide's menu, Records and How to play know it. Its screen and sheets load when they are wanted.

import { openOnceLoaded } from "../../../core/opening.js";
import { button } from "../../../parts/controls.js";
import { h } from "../../../parts/dom.js";
import { t } from "../words.js";
// It must hear the press that resumes a solve, which comes before the screen is loaded.
import "./event-time.js";
import { bestOf, stopwatch } from "./format.js";
import { SIDES, timesIn } from "./times.js";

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
  open: (summary) => openOnceLoaded(import("./sheets.js"), ({ openSizes }) => openSizes(summary)),

  record(summary) {
    const all = timesIn(summary);
    const bests = SIDES.flatMap((side) => {
      const ms = bestOf(all[side]);
      return ms === undefined ? [] : [{ side, text: t("speed.bestOf", { n: side, time: stopwatch(ms) }) }];
    });
    if (bests.length === 0) return null;
    return {
      line: bests.map(({ text }) => text).join(" · "),
      open: () => openOnceLoaded(import("./sheets.js"), ({ openTimes }) => openTimes(summary, bests[0].side)),
    };
  },

  name: (setup) => ("speed" in setup ? t("speed.name", { n: setup.speed.side }) : t("speed.title")),
  whenReplaced: (name) => t("speed.replaced", { name }),
  progress: (round) => t("round.left.slide", { n: round.left ?? 0 }),
  screen: async (view, paused) =>
    (await import("./screen.js")).speedScreen(/** @type {SpeedView} */ (view), paused),
};

export const demoButton = () =>
  button(t("speed.demo"), () => openOnceLoaded(import("./demo.js"), ({ openDemo }) => openDemo()), {
    icon: "clock",
  });
