// The screen of a run. It is made of the puzzle screen's parts, without its help and history.

import { Board } from "../../../board/board.js";
import { go } from "../../../core/go.js";
import { keyName } from "../../../core/key-names.js";
import { ignoreInputBriefly } from "../../../core/settling.js";
import { topSheet } from "../../../core/sheet-stack.js";
import { button, focusPrimary } from "../../../parts/controls.js";
import { fill, h, styled } from "../../../parts/dom.js";
import { openPause } from "../../../screens/pause.js";
import { react } from "../../../screens/puzzle/reactions.js";
import { t } from "../words.js";
import { endingPanel, newRun } from "./ending.js";
import { FIRECRACKER_KEY, firecrackerButton } from "./firecracker.js";
import { openIntro } from "./intro.js";
import { reactions } from "./reactions.js";
import { rushRenderer } from "./renderer.js";
import { RushSession, asPuzzle, asRush } from "./session.js";
import { rushStatus } from "./status.js";

/** @import { Screen } from "../../../core/router.js" */
/** @import { PuzzleView, RushView } from "../../../types" */

/** A run ends with the player at full speed, and *Again* appears where the firecracker was. */
const HURRIED_SETTLING_MS = 1200;

/**
 * @param {RushView} first
 * @param {boolean} paused Whether the run waits for the player.
 * @returns {Promise<Screen>}
 */
export async function rushScreen(first, paused) {
  const board = await Board.create(asPuzzle(first), rushRenderer, (cell) => isPlaying() && session.tap(cell));
  const session = new RushSession(board.view, board, changed);
  const [status, reacting] = [rushStatus(), reactions(board)];
  const pauseButton = button(t("tool.pause"), pause, { icon: "pause", look: "tool", key: "Escape" });
  const firecracker = firecrackerButton(() => session.act("firecracker"));
  const dock = h("div", "dock", h("div", "tools", pauseButton, firecracker.element));
  const root = h("main", { class: "play rush", "data-game": "link" }, status.root, board.root, dock);

  /** @returns {boolean} */
  function isPlaying() {
    return session.view.status === "playing";
  }

  function pause() {
    const actions = [
      { label: t("rush.new"), icon: "restart", action: newRun },
      { label: t("rush.how"), icon: "flame", action: () => openIntro(t("lesson.done")) },
    ];
    openPause(first, { actions, menuLabel: t("pause.levels") });
  }

  /** @param {RushView} view */
  function update(view) {
    status.update(view, board.turned);
    firecracker.update(view);
    root.classList.toggle("timed", isPlaying());
  }

  /**
   * @param {PuzzleView} view
   * @param {PuzzleView} before
   */
  function changed(view, before) {
    update(asRush(view));
    react(reacting, board, view, before);
    if (view.status !== before.status) end();
  }

  async function end() {
    // A key that was meant for the board must not skip the result.
    if (!topSheet()) ignoreInputBriefly();
    for (let sheet; (sheet = topSheet());) await sheet.closed;
    if (session.ended) return;
    const panel = endingPanel(asRush(session.view));
    ignoreInputBriefly(panel, HURRIED_SETTLING_MS);
    fill(dock, panel);
    root.classList.add("ended");
    focusPrimary(panel);
  }

  const syncClock = () => session.setOnScreen(!document.hidden && !topSheet());
  const pauseIfPlaying = () => isPlaying() && !topSheet() && pause();

  board.onTurn(() => {
    styled(root, { shape: board.shape });
    update({ ...asRush(session.view), events: [] });
  });
  return {
    root,
    key(event) {
      if (event.altKey || event.ctrlKey || event.metaKey || !isPlaying()) return false;
      const name = keyName(event);
      const shortcut =
        name === "Escape" ? pauseButton : name === FIRECRACKER_KEY.toLowerCase() ? firecracker.element : null;
      if (!event.repeat) shortcut?.click();
      return Boolean(shortcut) || board.key(event);
    },
    back: go.home,
    covered: syncClock,
    hidden(hidden) {
      if (hidden) pauseIfPlaying();
      syncClock();
    },
    entered() {
      window.addEventListener("blur", pauseIfPlaying);
      board.stage.start();
      const isFirstRun = first.run.toBeat === null && first.elapsedMs === 0 && first.moves === 0;
      if (!isPlaying()) end();
      else if (isFirstRun) openIntro(t("rush.go"));
      else if (paused) pause();
      syncClock();
    },
    left() {
      window.removeEventListener("blur", pauseIfPlaying);
      session.end();
      board.stage.stop();
    },
  };
}
