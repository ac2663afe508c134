// The level picker of every puzzle.

import { api } from "../api.js";
import { go } from "../core/go.js";
import { button, choice, pressable, stars } from "../parts/controls.js";
import { h, icon } from "../parts/dom.js";
import { toast } from "../parts/toast.js";
import { t, tKey } from "../words/index.js";
import { packName } from "./round-name.js";

/** @import { GameSummary, LevelSummary, Pack } from "../types" */
/** @import { Puzzle } from "./puzzle/contract.js" */

/**
 * @param {Puzzle} puzzle
 * @param {GameSummary} summary
 * @param {Pack} [pack]
 */
export async function levelPicker(puzzle, summary, pack = summary.pack) {
  const { game, custom, crowns, words, roundName } = puzzle;
  const levels = await api.levels(game, pack);
  const { level: current, unlocked } = summary.packs.find((each) => each.pack === pack) ?? summary;
  const nameOf = (/** @type {number} */ level) => roundName({ game, pack, level, daily: null, custom: null });

  /** @param {LevelSummary} summary */
  function levelButton({ level, best }) {
    const locked = level > Math.max(unlocked, current);
    const crowned = crowns && best?.onPar;
    const facts = [
      nameOf(level),
      locked && t("menu.locked"),
      best && t("stars.of3", { n: best.stars }),
      crowned && t("menu.onPar"),
    ];
    return pressable(
      {
        class: locked ? "level locked" : "level",
        "aria-label": facts.filter(Boolean).join(", "),
        "aria-current": level === current && "step",
      },
      () => (locked ? toast(t("menu.lockedText")) : go.start(game, { level, pack })),
      h("b", "", String(level)),
      locked ? icon("lock") : stars(best?.stars ?? 0),
      crowned && h("span", "crown", icon("crown")),
    );
  }

  const chapters = [...new Set(levels.map(({ chapter }) => chapter))].map((chapter) => {
    const own = levels.filter((level) => level.chapter === chapter);
    const earned = own.reduce((sum, { best }) => sum + (best?.stars ?? 0), 0);
    return h(
      "section",
      "",
      h(
        "div",
        "heading",
        h("h2", "", tKey(`chapter.${chapter}`, words)),
        h("small", "", `★ ${earned} / ${own.length * 3}`),
      ),
      h("div", "levels", own.map(levelButton)),
    );
  });

  /** @type {[Pack, string][]} */
  const packs = summary.packs.map((each) => [each.pack, packName(puzzle, each.pack)]);
  return {
    body: [
      packs.length > 1 && choice(t("menu.pack"), packs, pack, (chosen) => go.menu(game, chosen)),
      chapters,
    ],
    foot: [
      button(custom.label(), custom.open, { icon: custom.icon, look: "tool" }),
      button(nameOf(current), () => go.start(game, { level: current, pack }), {
        icon: "play",
        look: "primary",
      }),
    ],
  };
}
