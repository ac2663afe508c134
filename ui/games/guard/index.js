// Guard (保卫包子).

import { go } from "../../core/go.js";
import { button } from "../../parts/controls.js";
import { art, h } from "../../parts/dom.js";
import { settingSwitch } from "../../parts/setting-switch.js";
import { packName } from "../../screens/round-name.js";
import { warmUp } from "./draw/warm-up.js";
import { openDemo } from "./menu/demo.js";
import { modes } from "./menu/menu.js";
import { LIVELY } from "./music.js";
import { bestFigures, recordLine, roundName, roundProgress, startName } from "./names.js";
import { guardScreen } from "./round/screen.js";
import { WORDS, t } from "./words.js";

/** @import { GuardProgress, GuardView } from "../../types" */

const POSTER = ["guard/splat-flour", "characters/shiba", "characters/shiba-swoosh", "characters/mouse-hit"];

/** @type {import("../../screens/games.js").GameUi} */
export const ui = {
  words: WORDS,
  name: () => t("game.guard"),
  emblem: "characters/shiba-head",
  emoji: "🐕",
  warmUp,
  poster: () =>
    h(
      "span",
      "poster-guard",
      POSTER.map((name) => art(name)),
    ),

  progress({ pack, packs, stars, bonusStars, own }) {
    const scored = packs.filter(({ score }) => score);
    const best = scored.find((each) => each.pack === pack) ?? scored[0];
    const name = packName({ words: WORDS }, best?.pack ?? pack);
    return {
      caption: best ? t("guard.packBest", { name, n: best.score ?? 0 }) : name,
      fraction: (stars + bonusStars) / (3 * packs.length + /** @type {GuardProgress} */ (own).total),
    };
  },

  roundName,
  startName,
  roundProgress,
  bestFigures,
  recordRow: (pack) => ({ line: recordLine(pack) }),
  bonusRow({ own }) {
    const { done, total } = /** @type {GuardProgress} */ (own);
    const line = t("guard.doneOf", { n: done, all: total });
    return { title: t("guard.missions"), line, open: () => go.menu("guard") };
  },
  settings: () =>
    settingSwitch("dragAnywhere", t("settings.dragAnywhere"), { detail: t("settings.dragAnywhereDetail") }),

  music: LIVELY,
  menu: modes,
  screen: (view, paused) => guardScreen(/** @type {GuardView} */ (view), paused),

  help: () => ({
    rules: [
      ["characters/shiba", t("help.guard.spin")],
      ["characters/mouse-hit", t("help.guard.chain")],
      ["guard/pickup-heal", t("help.guard.pickups")],
      ["treats/noodle", t("help.guard.treats")],
      ["characters/mouse-trolley-1", t("help.guard.bosses")],
      ["rewards/star", t("help.guard.missions")],
    ],
    keys: t("help.guard.keys"),
    extra: button(t("guard.demo"), openDemo, { icon: "play" }),
  }),
};
