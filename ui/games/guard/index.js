// Guard (保卫包子).

import { art, h } from "../../parts/dom.js";
import { settingSwitch } from "../../parts/setting-switch.js";
import { recordLine, roundName } from "./names.js";
import { WORDS, t } from "./words.js";

/** @import { GuardView } from "../../types" */

const POSTER = ["guard/splat-flour", "characters/shiba", "characters/shiba-swoosh", "characters/mouse-hit"];

/** @type {import("../../screens/games.js").GameUi} */
export const ui = {
  words: WORDS,
  stylesheets: ["screen.css", "menu.css"],
  name: () => t("game.guard"),
  emblem: "characters/shiba-head",
  poster: () =>
    h(
      "span",
      "poster-guard",
      POSTER.map((name) => art(name)),
    ),

  progress({ packs, stars }) {
    const best = packs.find(({ score }) => score)?.score;
    return {
      caption: best ? t("records.score", { n: best }) : t("pack.feast"),
      fraction: stars / (3 * packs.length),
    };
  },

  roundName,
  roundProgress: ({ score }) => t("round.points", { n: score }),
  recordRow: (pack) => ({ line: recordLine(pack) }),
  settings: () =>
    settingSwitch("dragAnywhere", t("settings.dragAnywhere"), { detail: t("settings.dragAnywhereDetail") }),

  menu: async (summary) => (await import("./menu.js")).modes(summary),
  screen: async (view, paused) =>
    (await import("./screen.js")).guardScreen(/** @type {GuardView} */ (view), paused),

  help: () => ({
    rules: [
      ["characters/shiba", t("help.guard.spin")],
      ["characters/mouse-hit", t("help.guard.chain")],
      ["characters/chick-1", t("help.guard.friend")],
      ["guard/pickup-heal", t("help.guard.pickups")],
    ],
    keys: t("help.guard.keys"),
  }),
};
