// The screen on which every puzzle is played.

import { Board } from "../../board/board.js";
import { go } from "../../core/go.js";
import { enable, tool } from "../../parts/controls.js";
import { clearToasts } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { openBriefing } from "../briefing.js";
import { boardScreen, undoKey } from "../round/board-screen.js";
import { openPause } from "../round/pause.js";
import { share } from "../share.js";
import { closeBestWay } from "./best-way.js";
import { endingPanel } from "./ending.js";
import { marksOf, spokenAdvice } from "./help-marks.js";
import { helpTools } from "./help-tools.js";
import { wordLine } from "./line.js";
import { newRulesList } from "./new-rules.js";
import { react } from "./reactions.js";
import { restart } from "./restart.js";
import { opensWithWords, sayings } from "./sayings.js";
import { Session } from "./session.js";
import { statusPanel } from "./status.js";
import { goStraightOn, toastWin } from "./straight-on.js";

/** @import { PuzzleView } from "../../types" */
/** @import { Puzzle } from "./contract.js" */

/** How long a won board is shown before the result appears. */
const RESULT_DELAY_MS = 500;
/** A win that goes straight on is shown for longer, since it has no result. */
const STRAIGHT_ON_MS = 900;

/**
 * @param {Puzzle} puzzle
 * @param {PuzzleView} first
 * @param {boolean} paused Whether a timed round waits for the player.
 */
export async function puzzleScreen(puzzle, first, paused) {
  const board = await Board.create(first, puzzle.renderer, { tap, marks: marksOf(first), round: first });
  const session = new Session(first, board, changed);
  const help = helpTools(puzzle, session, () => update(session.view));
  const parts = puzzle.screenParts(session, { nudge: help.nudge, restart: () => restart(puzzle, session) });
  const line = wordLine(() => board.grid.focus(board.grid.cursor));
  const saying = sayings(puzzle, session, parts, help);
  const status = statusPanel(puzzle, first, parts, line.root);

  const isTimed = () => session.view.timer !== null || Boolean(first.rival?.paced);

  // Undo and Redo return nothing, so that every quick press counts.
  const undo = tool(t("tool.undo"), "undo", () => void session.act("undo"), "Z");
  const redo = tool(t("tool.redo"), "redo", () => void session.act("redo"), "Y");
  const screen = boardScreen({
    classes: parts.art ? "square" : "",
    status: status.root,
    board,
    tools: [parts.tool, undo, redo, help.hint],
    session,
    paused,
    pause,
    result,
    key: undoKeys,
    isTimed,
    listeners: ["pointerdown", "keydown", "wheel"].map((type) => [window, type, () => session.noteInput()]),
    back: () => closeBestWay() || go.home(),
    entered() {
      if (opensWithWords(first)) clearToasts("note");
      openBriefing(first, newRulesList(puzzle, parts, first));
    },
  });

  /** @param {KeyboardEvent} event */
  function undoKeys(event) {
    const command = undoKey(event);
    if (command) session.act(command);
    return command !== null;
  }

  /** @type {(cell: number) => unknown} */
  function tap(cell) {
    if (session.view.status !== "playing") return false;
    return parts.takesTap?.() || session.tap(cell);
  }

  function pause() {
    const restartAndPlay = async () => (await restart(puzzle, session)) && sheet.close();
    const actions = [
      { label: puzzle.restartWords().name, icon: "restart", action: restartAndPlay },
      ...(parts.actions?.() ?? []),
      { label: t("share"), icon: "share", action: () => share(session.view) },
    ];
    const sheet = openPause(first, { actions, switches: parts.switches?.() });
  }

  /** @param {PuzzleView} view */
  function update(view) {
    status.update(view);
    line.show(saying(view));
    parts.update?.(view);
    enable(undo, view.canUndo);
    enable(redo, view.canRedo);
    screen.root.classList.toggle("timed", isTimed() && view.status === "playing");
  }

  /**
   * @param {PuzzleView} view
   * @param {PuzzleView} before
   */
  function changed(view, before) {
    board.show(view, marksOf(view));
    update(view);
    react(puzzle, view, before, spokenAdvice(puzzle, session));
    if (view.status === before.status) return;
    if (view.status === "playing") screen.showTools();
    else if (view.status === "won" && view.autoNext) {
      toastWin(puzzle, view);
      screen.finish(STRAIGHT_ON_MS, false);
    } else screen.finish(view.status === "won" ? RESULT_DELAY_MS : 0);
  }

  /** @param {import("../daily-win.js").DailyWin | null} daily */
  function result(daily) {
    const { view } = session;
    if (view.status === "won" && view.autoNext) goStraightOn(puzzle, view);
    else return endingPanel(puzzle, session, daily);
  }

  board.onTurn(() => update(session.view));
  return screen;
}
