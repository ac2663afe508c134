// The sound, touch and spoken words that answer what a command did.

import { buzz } from "../../feedback/haptics.js";
import { play } from "../../feedback/sound.js";
import { announce, toast } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { HURRY_MS } from "./status.js";

/** @import { Board } from "../../board/board.js" */
/** @import { PuzzleView } from "../../types" */

/** @param {PuzzleView} view */
export function soundEvents(view) {
  const has = (/** @type {string} */ type) => view.events.some((event) => event.type === type);
  if (has("undone") || has("restarted")) return play("undo");
  if (has("selected") || has("deselected")) play("select");
  if (has("mismatched")) play("mismatch");
  if (has("linked")) play("match", Math.max(0, view.combo - 1));
  if (has("flipped")) play("flip", Math.round((5 * view.left) / view.cells.length));
  if (has("shuffled")) play("shuffle");
  else if (has("moved")) play(has("linked") ? "fall" : "slide");
  if (view.events.length > 0) buzz(has("linked") || has("mismatched") ? "medium" : "light");
}

/**
 * @param {PuzzleView} view
 * @param {PuzzleView} before
 * @param {Board} board
 * @param {string} left How much is left to do, in words.
 */
export function react(view, before, board, left) {
  soundEvents(view);
  const said = view.events.map((event) => {
    if (event.type === "stuck") toast(t("play.stuck"));
    if (event.type === "selected")
      return t("say.selected", { name: board.renderer.nameOf(view, event.cell) });
    if (event.type === "mismatched")
      return t("say.mismatched", { name: board.renderer.nameOf(view, event.cells[1]) });
    if (["deselected", "linked", "shuffled", "undone", "restarted"].includes(event.type)) {
      return t(`say.${/** @type {"linked"} */ (event.type)}`);
    }
    return "";
  });
  if (String(view.cells) !== String(before.cells)) said.push(left);
  if (said.some(Boolean)) announce(said.filter(Boolean).join(" "));

  const seconds = (/** @type {PuzzleView} */ { timer }) => Math.ceil((timer?.leftMs ?? Infinity) / 1000);
  if (seconds(view) < seconds(before) && seconds(view) > 0 && seconds(view) * 1000 <= HURRY_MS) {
    play("woodblock");
    if (seconds(view) * 1000 === HURRY_MS) announce(t("say.hurry"));
  }
  if (view.status !== before.status && view.status !== "playing") {
    play(view.status === "won" ? "win" : "loss");
    buzz("heavy");
  }
}
