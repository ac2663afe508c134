// A win that goes straight on to the next level: its toast, and the way back to its result.

import { api } from "../../api.js";
import { Board } from "../../board/board.js";
import { go } from "../../core/go.js";
import { openOnceLoaded } from "../../core/opening.js";
import { button, buttonGrid, stars } from "../../parts/controls.js";
import { art, h } from "../../parts/dom.js";
import { quietResult } from "../../parts/result.js";
import { celebrate, servedText } from "../../parts/reward.js";
import { openSheet } from "../../parts/sheet.js";
import { toast } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { sender } from "../challenge/send.js";
import { bestWayButton } from "./best-way.js";
import { opensWithWords } from "./sayings.js";
import { winReport } from "./win.js";

/** @import { PuzzleView } from "../../types" */
/** @import { Puzzle } from "./contract.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{ puzzle: Puzzle, won: PuzzleView, challenge: Promise<{ code: string }> }} Win */

/** @type {Win | null} */
let last = null;

/** @type {(puzzle: Puzzle, won: PuzzleView) => void} */
export const toastWin = (puzzle, won) =>
  toast([stars(won.stars), h("span", "", t("win.toast", { name: puzzle.roundName(won) }))]);

/**
 * @param {Puzzle} puzzle
 * @param {PuzzleView} won
 */
export async function goStraightOn(puzzle, won) {
  const { game, earned } = won;
  // Rust makes a challenge only of its current round.
  last = { puzzle, won, challenge: api.challenge(game) };
  await go.start(game, { level: won.next ?? undefined, pack: won.pack ?? undefined });
  // A dish waits for the next win rather than hide a rule.
  if (!earned?.toServe || opensWithWords(await api.tick(game, 0))) return;
  toast([h("span", "", servedText(earned)), art(`dishes/${earned.toServe}`, "toast-art")]);
  celebrate(earned);
}

/** A result that is shown in full is the last one now. */
export function forgetLastResult() {
  last = null;
}

/**
 * For the pause sheet of the level that a win went straight on to.
 * @param {Session<any>} session
 */
export function lastResultAction({ view }) {
  const win = last;
  if (!win) return [];
  const { won } = win;
  if (view.game !== won.game || view.pack !== won.pack || view.level !== won.next || view.locked) return [];
  return [{ label: t("result.last"), icon: "stats", action: () => openLastResult(win) }];
}

/**
 * The sheet that looks back on the win.
 * @param {Win} win
 */
function openLastResult({ puzzle, won, challenge }) {
  const report = winReport(puzzle, won);
  const send = sender(won, report, async (name) => api.challenge(won.game, name, (await challenge).code));
  const replay = () => go.start(won.game, { level: won.level ?? undefined, pack: won.pack ?? undefined });
  return openOnceLoaded(Board.create(won, puzzle.renderer, { round: won }), (board) => {
    const sheet = openSheet(puzzle.roundName(won), [
      h(
        "div",
        { class: "looking-back", "data-game": won.game },
        board.root,
        quietResult(report, bestWayButton(puzzle, { board, view: won })),
      ),
      buttonGrid(
        button(t("win.replay"), replay, { icon: "restart" }),
        button(t("share"), send, { icon: "share" }),
      ),
    ]);
    board.stage.start();
    sheet.closed.then(() => board.stage.stop());
  });
}
