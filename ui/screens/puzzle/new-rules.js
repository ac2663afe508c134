// The rules that the player has not met, which are shown before play and before any clock.

import { art, h } from "../../parts/dom.js";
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
 * A round's new rules for the sheet before it, unless the line has room for them and no clock hurries the reader.
 * @param {Puzzle} puzzle
 * @param {ScreenParts} parts
 * @param {PuzzleView} view
 */
export function newRulesList(puzzle, parts, { newRules, intro, timer, status, rival }) {
  const isInLine = !timer && !rival && newRules.length === 1 && newRules[0] === (intro ?? newRules[0]);
  if (status !== "playing" || newRules.length === 0 || isInLine) return undefined;
  const rules = newRules.map((rule) =>
    h("li", "", parts.ruleArt?.(rule) ?? art(puzzle.emblem, "emblem"), ruleText(puzzle, parts, rule)),
  );
  const list = h("ul", { class: "rules new-rules", "data-game": puzzle.game }, rules);
  return { title: t("rules.new"), contents: [list] };
}
