// Rush, as Link's menu and Records know it.

import { art } from "../../../parts/dom.js";
import { startRun } from "../../../screens/runs.js";
import { t } from "../words.js";
import { openBests } from "./bests.js";
import { rushScreen } from "./screen.js";

/** @import { RushView } from "../../../types" */

/** @type {import("../../../screens/puzzle/contract.js").RunUi} */
export const rush = {
  title: () => t("rush.title"),
  name: () => t("rush.title"),
  about: () => t("rush.about"),
  emblem: () => art("link/firecracker"),
  open: () => startRun("link", { rush: {} }),
  record(summary) {
    const bests = summary.own?.rush ?? [];
    if (bests.length === 0) return null;
    return { line: t("records.score", { n: bests[0].result.score }), open: () => openBests(bests) };
  },
  replaceQuestion: (name) => [t("rush.endTitle"), t("rush.replaced", { name }), t("rush.new")],
  progress: ({ score }) => t("rush.points", { n: score }),
  screen: (view, paused) => rushScreen(/** @type {RushView} */ (view), paused),
};
