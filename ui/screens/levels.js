// The level picker of every puzzle.

import { api } from "../api.js";
import { go } from "../core/go.js";
import { button, choice, pressable, stars } from "../parts/controls.js";
import { artOnceSeen, h, icon } from "../parts/dom.js";
import { toast } from "../parts/toast.js";
import { t, tKey } from "../words/index.js";
import { endlessPicker } from "./endless.js";
import { inLine, packName } from "./round-name.js";
import { runCard } from "./runs.js";

/** @import { GameSummary, LevelSummary, Pack } from "../types" */
/** @import { Puzzle } from "./puzzle/contract.js" */

/**
 * @param {Puzzle} puzzle
 * @param {GameSummary} summary
 * @param {Pack} [pack]
 */
export async function levelPicker(puzzle, summary, pack = summary.pack) {
  const { game, custom } = puzzle;
  const endless = pack === "endless" && summary.packs.find((each) => each.pack === pack);
  const { body, play } = await (endless
    ? endlessPicker(puzzle, endless)
    : chapterPicker(puzzle, summary, pack));
  /** @type {[Pack, string][]} */
  const packs = summary.packs.map((each) => [each.pack, packName(puzzle, each.pack)]);
  return {
    // The list opens at the current level, which would scroll these out of sight.
    bar: [
      choice(t("menu.pack"), packs, pack, (chosen) => go.menu(game, chosen)),
      puzzle.run && runCard(puzzle.run, summary),
    ],
    body,
    foot: [button(custom.label(), custom.open, { icon: custom.icon, look: "tool" }), play],
  };
}

/**
 * A pack's levels by chapter, and the button that plays the current one.
 * @param {Puzzle} puzzle
 * @param {GameSummary} summary
 * @param {Pack} pack
 */
async function chapterPicker(puzzle, summary, pack) {
  const { game, crowns, words, roundName } = puzzle;
  const levels = await api.levels(game, pack);
  const summaryOf = (/** @type {Pack} */ pack) => summary.packs.find((each) => each.pack === pack);
  const gate = summaryOf(pack)?.opensAfter;
  const whyLocked = gate
    ? t("menu.opensAfter", { n: gate.level, pack: packName(puzzle, gate.pack) })
    : t("menu.lockedText");
  // While a pack is locked, the way on is through the one that opens it.
  const playable = gate?.pack ?? pack;
  const { level: current } = summaryOf(playable) ?? summary;
  /** @type {(level: number, pack: Pack) => string} */
  const nameOf = (level, pack) => roundName({ game, pack, level, daily: null, custom: null });

  /** @param {LevelSummary} summary */
  function levelButton(summary) {
    const { level, best, locked } = summary;
    const crowned = crowns && best?.onPar;
    const facts = [
      nameOf(level, pack),
      locked && t("menu.locked"),
      best && t("stars.of3", { n: best.stars }),
      crowned && t("menu.onPar"),
    ];
    return pressable(
      {
        class: locked ? "level locked" : "level",
        "aria-label": facts.filter(Boolean).join(", "),
        "aria-current": !gate && level === current && "step",
      },
      () => (locked ? toast(whyLocked, "tip") : go.start(game, { level, pack })),
      puzzle.levelArt?.(summary, pack),
      h("b", "", String(level)),
      locked ? icon("lock") : stars(best?.stars ?? 0),
      crowned && h("span", "crown", icon("crown")),
    );
  }

  /** @param {string | null} chapter */
  function chapterSection(chapter) {
    const own = levels.filter((level) => level.chapter === chapter);
    const earned = own.reduce((sum, { best }) => sum + (best?.stars ?? 0), 0);
    const picture = chapter && puzzle.chapterArt?.(chapter);
    return h(
      "section",
      "",
      h(
        "div",
        picture ? "heading illustrated" : "heading",
        picture && artOnceSeen(picture),
        h("h2", "", tKey(`chapter.${chapter}`, words)),
        h("small", "", `★ ${earned} / ${own.length * 3}`),
      ),
      h("div", "levels", own.map(levelButton)),
    );
  }

  const chapters = [...new Set(levels.map(({ chapter }) => chapter))];
  const reached = new Set(levels.filter(({ locked }) => !locked).map(({ chapter }) => chapter)).size;
  // The chapter after those that are reached stays in view, as something to look forward to.
  const [near, far] = [chapters.slice(0, reached + 1), chapters.slice(reached + 1)];
  const more = button(t("menu.moreChapters", { n: far.length }), unfold, { icon: "down", look: "plain" });
  function unfold() {
    const sections = far.map(chapterSection);
    more.replaceWith(...sections);
    sections[0].querySelector("button")?.focus();
  }

  const playName = inLine(gate && packName(puzzle, playable), nameOf(current, playable));
  return {
    body: [gate && h("p", "note", whyLocked), near.map(chapterSection), far.length > 0 && more],
    play: button(playName, () => go.start(game, { level: current, pack: playable }), {
      icon: "play",
      look: "primary",
    }),
  };
}
