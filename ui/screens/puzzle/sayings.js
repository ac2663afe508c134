// Chooses what a puzzle's line says: what the player asked for, or else a new rule, or else a tip.
// In a race, who is ahead takes the place of the rule, which the sheet before it has shown.

import { go } from "../../core/go.js";
import { button } from "../../parts/controls.js";
import { announce } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { leadText } from "../challenge/race.js";
import { adviceOf } from "./help-marks.js";
import { ruleText } from "./new-rules.js";
import { watchForStuck } from "./stuck.js";

/** @import { PuzzleView, View } from "../../types" */
/** @import { Puzzle, ScreenParts } from "./contract.js" */
/** @import { helpTools } from "./help-tools.js" */
/** @import { Saying } from "./line.js" */
/** @import { Session } from "./session.js" */

/** A rule has been read after this much of the round's time, and may then give way to a tip. */
const RULE_READ_MS = 8000;
/** In CSS pixels: with cells this small, the player is told that the board zooms, for the first few moves. */
const TINY_CELL = 26;
const ZOOM_TIP_MOVES = 3;

/**
 * Whether a round opens with a rule, or with help that was asked for earlier. No toast may hide those.
 * @param {PuzzleView | View} view
 */
export const opensWithWords = (view) =>
  view.type === "puzzle" && Boolean(view.intro || view.newRules.length > 0 || view.advice || view.hint);

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 * @param {ScreenParts} parts
 * @param {ReturnType<typeof helpTools>} help
 * @returns {(view: PuzzleView) => Saying}
 */
export function sayings(puzzle, session, parts, help) {
  const { view: first, board } = session;
  // Several new rules have had a sheet to themselves.
  const rule = first.intro ?? (first.newRules.length === 1 ? first.newRules[0] : null);
  const isStuck = watchForStuck(first);
  const lesson = button(t("tool.lesson"), () => go.lesson(puzzle.game, lessonOf(session.view) ?? ""), {
    look: "chip",
    key: "L",
  });
  let lastTip = "";

  /** @param {PuzzleView} view */
  function lessonOf(view) {
    const advice = adviceOf(view);
    return advice ? puzzle.advice.lesson?.(advice, view) : parts.lesson;
  }

  /** @param {PuzzleView} view */
  function tipFor(view) {
    if (isStuck(view)) return t("hint.offer");
    // Until the board has been laid out, its cells have no size.
    const isTiny = board.fitted && board.camera.whole < TINY_CELL * board.stage.ratio;
    return isTiny && view.moves < ZOOM_TIP_MOVES ? t("play.zoom") : "";
  }

  return (view) => {
    if (view.status !== "playing") return { text: "" };
    const [asked, ruled, anyTip] = [
      help.sentence(view),
      rule ? ruleText(puzzle, parts, rule) : "",
      tipFor(view),
    ];
    const tip = asked || (ruled && view.elapsedMs - first.elapsedMs < RULE_READ_MS) ? "" : anyTip;
    if (tip && tip !== lastTip) announce(tip);
    lastTip = tip;
    const chips = help.chips(view, lessonOf(view) ? lesson : undefined);
    const text = asked || tip || leadText(view.rival) || ruled;
    return text
      ? { text, chips }
      : { text: parts.resting?.text ?? "", chips: [...(parts.resting?.chips ?? []), ...chips] };
  };
}
