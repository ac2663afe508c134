// The screen of a run. It is made of the puzzle screen's parts, without its help and history.

import { Board } from "../../../board/board.js";
import { ignoreInputBriefly } from "../../../core/settling.js";
import { openBriefing, openRules } from "../../../screens/briefing.js";
import { react } from "../../../screens/puzzle/reactions.js";
import { Session } from "../../../screens/puzzle/session.js";
import { boardScreen } from "../../../screens/round/board-screen.js";
import { openPause } from "../../../screens/round/pause.js";
import { tileChoice } from "../tile-choice.js";
import { t } from "../words.js";
import { endingPanel, newRun } from "./ending.js";
import { firecrackerButton } from "./firecracker.js";
import { intro } from "./intro.js";
import { reactions } from "./reactions.js";
import { rushRenderer } from "./renderer.js";
import { rushStatus } from "./status.js";

/** @import { RushView } from "../../../types" */

/** A run ends with the player at full speed, and *Again* appears where the firecracker was. */
const HURRIED_SETTLING_MS = 1200;

/**
 * @param {RushView} first
 * @param {boolean} paused Whether the run waits for the player.
 */
export async function rushScreen(first, paused) {
  /** @type {(cell: number) => unknown} */
  const tap = (cell) => session.view.status === "playing" && session.tap(cell);
  const board = await Board.create(first, rushRenderer, { tap, round: first });
  const session = new Session(first, board, changed);
  const [status, reacting] = [rushStatus(), reactions(board)];
  const firecracker = firecrackerButton(() => session.act("firecracker"));
  const screen = boardScreen({
    classes: "rush",
    status: status.root,
    board,
    tools: [firecracker.element],
    session,
    paused,
    pause,
    isTimed: () => true,
    result() {
      const panel = endingPanel(session.view);
      ignoreInputBriefly(panel, HURRIED_SETTLING_MS);
      return panel;
    },
    entered() {
      const isFirstRun = first.run.toBeat === null && first.elapsedMs === 0 && first.moves === 0;
      openBriefing(first, isFirstRun ? intro(t("rush.go")) : undefined);
    },
  });

  function pause() {
    const actions = [
      { label: t("rush.new"), icon: "restart", action: newRun },
      { label: t("rush.how"), icon: "flame", action: () => openRules(intro(t("lesson.done"))) },
    ];
    openPause(first, { actions, switches: tileChoice(() => board.mark(false)) });
  }

  /** @param {RushView} view */
  function update(view) {
    status.update(view, board.turned);
    firecracker.update(view);
    screen.root.classList.toggle("timed", view.status === "playing");
  }

  /** @type {(view: RushView, before: RushView) => void} */
  function changed(view, before) {
    board.show(view);
    update(view);
    react(reacting, view, before);
    if (view.status !== before.status) screen.finish(0);
  }

  board.onTurn(() => update({ ...session.view, events: [] }));
  return screen;
}
