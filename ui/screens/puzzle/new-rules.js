// Shows the rules that the player has not met, before play and before any clock.

import { button } from "../../parts/controls.js";
import { art, h } from "../../parts/dom.js";
import { openSheet } from "../../parts/sheet.js";
import { t, tKey } from "../../words/index.js";

/** @import { PuzzleView } from "../../types" */
/** @import { Puzzle, ScreenParts } from "./contract.js" */

/**
 * @param {Puzzle} puzzle
 * @param {ScreenParts} parts
 * @param {string} rule Or a level's introduction.
 */
export function ruleText(puzzle, parts, rule) {
  const key = parts.ruleKey ? parts.ruleKey(rule) : rule;
  return key ? tKey(`intro.${puzzle.game}.${key}`, puzzle.words) : "";
}

/**
 * Opens a sheet with a round's new rules, unless the line has room for them and no clock hurries the reader.
 * @param {Puzzle} puzzle
 * @param {ScreenParts} parts
 * @param {PuzzleView} view
 */
export function showNewRules(puzzle, parts, { newRules, intro, timer, status }) {
  const isInLine = !timer && newRules.length === 1 && newRules[0] === (intro ?? newRules[0]);
  if (status !== "playing" || newRules.length === 0 || isInLine) return;
  const rules = newRules.map((rule) =>
    h("li", "", parts.ruleArt?.(rule) ?? art(puzzle.emblem, "emblem"), ruleText(puzzle, parts, rule)),
  );
  const start = button(t("play"), () => sheet.close(), { icon: "play", look: "primary" });
  const sheet = openSheet(t("rules.new"), [
    h("ul", { class: "rules new-rules", "data-game": puzzle.game }, rules),
    start,
  ]);
  start.focus({ preventScroll: true });
}
