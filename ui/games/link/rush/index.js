// Rush, as Link's menu and Records know it. Its screen loads when a run is first shown.

import { art } from "../../../parts/dom.js";
import { startRun } from "../../../screens/runs.js";
import { t } from "../words.js";
import { openBests } from "./bests.js";

/** @import { RushRun, RushView } from "../../../types" */

/** @type {import("../../../screens/puzzle/contract.js").RunUi} */
export const rush = {
  title: () => t("rush.title"),
  name: () => t("rush.title"),
  about: () => t("rush.about"),
  emblem: () => art("link/firecracker"),
  open: () => startRun("link", { rush: {} }),
  record(summary) {
    const bests = /** @type {{ rush: RushRun["bests"] }} */ (summary.own).rush;
    if (bests.length === 0) return null;
    return { line: t("records.score", { n: bests[0].result.score }), open: () => openBests(bests) };
  },
  whenReplaced: (name) => t("rush.replaced", { name }),
  progress: ({ score }) => t("rush.points", { n: score }),
  screen: async (view, paused) =>
    (await import("./screen.js")).rushScreen(/** @type {RushView} */ (view), paused),
};
