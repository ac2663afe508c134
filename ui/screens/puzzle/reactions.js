// The sound, touch and spoken words that answer what a command did.

import { buzz } from "../../feedback/haptics.js";
import { play } from "../../feedback/sound.js";
import { VOICES } from "../../feedback/voices.js";
import { announce } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { helpLine } from "./help-line.js";
import { HURRY_MS } from "./status.js";

/** @import { Board } from "../../board/board.js" */
/** @import { PuzzleEvent, PuzzleView } from "../../types" */
/** @import { Puzzle } from "./contract.js" */

/** @typedef {Pick<Puzzle, "react" | "describe" | "left"> & Partial<Pick<Puzzle, "advice">>} Reacting */

/** @type {(view: PuzzleView, ...types: PuzzleEvent["type"][]) => boolean} */
export const hasEvent = ({ events }, ...types) => events.some(({ type }) => types.includes(type));

/**
 * Plays the sounds and haptics of a view's events. Undo and restart sound the same in every puzzle.
 * @param {Reacting} puzzle
 * @param {PuzzleView} view
 */
export function playEvents(puzzle, view) {
  if (hasEvent(view, "undone", "restarted")) play(VOICES.undo);
  else if (view.events.length > 0) puzzle.react(view);
}

/**
 * @param {Reacting} puzzle
 * @param {Board} board
 * @param {PuzzleView} view
 * @param {PuzzleView} before
 */
export function react(puzzle, board, view, before) {
  playEvents(puzzle, view);
  const said = view.events.map((event) =>
    event.type === "undone" || event.type === "restarted"
      ? t(`say.${event.type}`)
      : puzzle.describe(event, view, board.renderer),
  );
  if (String(view.cells) !== String(before.cells)) said.push(puzzle.left(view));
  if (hasEvent(view, "undone") && view.advice) said.push(helpLine(puzzle, view));
  if (view.events.length > 0 && view.advice?.taps.length)
    said.push(t("say.taps", { places: board.describe(board.nextTaps()) }));
  if (said.some(Boolean)) announce(said.filter(Boolean).join(" "));

  const seconds = (/** @type {PuzzleView} */ { timer }) => Math.ceil((timer?.leftMs ?? Infinity) / 1000);
  if (seconds(view) < seconds(before) && seconds(view) > 0 && seconds(view) * 1000 <= HURRY_MS) {
    play(VOICES.woodblock);
    if (seconds(view) * 1000 === HURRY_MS) announce(t("say.hurry"));
  }
  if (view.status !== before.status && view.status !== "playing") {
    play(view.status === "won" ? VOICES.win : VOICES.loss);
    buzz(view.status === "won" ? "success" : "error");
  }
}
