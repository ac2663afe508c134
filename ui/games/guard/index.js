// Guard (保卫包子).

import { art, h } from "../../parts/dom.js";
import { t } from "../../words/index.js";

/** @import { GuardView } from "../../types" */

const POSTER = ["guard/splat-flour", "characters/shiba", "characters/shiba-swoosh", "characters/mouse-hit"];

/** @type {import("../index.js").GameUi} */
export const ui = {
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
