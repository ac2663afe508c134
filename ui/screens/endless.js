// Endless in a puzzle's menu: one card, with the level's number and the three portions.

import { api } from "../api.js";
import { go } from "../core/go.js";
import { button, choice, enable, stars, stepper } from "../parts/controls.js";
import { art, fill, h, icon, keepFilled } from "../parts/dom.js";
import { t } from "../words/index.js";

/** @import { PackSummary, Portion } from "../types" */
/** @import { Puzzle } from "./puzzle/contract.js" */

/** @type {Portion[]} The smallest first. Each is pictured as one more bun. */
const PORTIONS = ["small", "medium", "large"];

/** @param {number} level */
export const endlessName = (level) => t("round.endless", { n: String(level) });

/**
 * The card, and the button that plays what it shows.
 * @param {Puzzle} puzzle
 * @param {PackSummary} summary
 */
export async function endlessPicker({ game, chapterArt }, summary) {
  let { level, portion } = summary;
  const standing = h("span", { class: "standing", "aria-live": "polite" });
  const scene = h("div", "scene");
  const showScene = keepFilled(scene, (/** @type {string} */ name) => art(name));
  const start = () => go.start(game, { level, pack: "endless", portion: portion ?? undefined });
  const play = button("", start, { icon: "play", look: "primary" });

  /** @param {number} chosen */
  async function choose(chosen) {
    level = chosen;
    const exists = level >= 1 && level <= summary.levels;
    play.querySelector(".label")?.replaceChildren(exists ? endlessName(level) : t("pack.endless"));
    enable(play, exists && level <= summary.highestOpen);
    const near = exists ? await api.levels(game, "endless", level) : [];
    if (level !== chosen) return;
    const found = near.find((each) => each.level === chosen);
    if (!found) return fill(standing, t("error.badLevel"));
    const { locked, best, chapter, picture } = found;
    fill(
      standing,
      h("span", "unseen", endlessName(level)),
      locked ? [icon("lock"), t("menu.lockedText")] : stars(best?.stars ?? 0),
    );
    showScene(picture ? `pictures/${picture}` : (chapter && chapterArt?.(chapter)) || "backdrops/festival");
  }

  const number = stepper(t("records.level"), level, [1, summary.highestOpen], choose);
  number.root.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) play.click();
  });
  /** @type {[Portion | null, HTMLElement][]} */
  const portions = PORTIONS.map((each, at) => {
    const buns = Array.from({ length: at + 1 }, () => art("characters/bao"));
    return [each, h("span", "portion", h("span", "buns", buns), t(`portion.${each}`))];
  });
  const portionChoice = choice(t("menu.portion"), portions, portion, (chosen) => (portion = chosen));
  await choose(level);
  return {
    body: h("section", "endless panel", scene, h("div", "", number.root, standing), portionChoice),
    play,
  };
}
