// The screen of one solve.

import { Board } from "../../../board/board.js";
import { ARROWS } from "../../../board/input.js";
import { go } from "../../../core/go.js";
import { keyName } from "../../../core/key-names.js";
import { ignoreInputBriefly } from "../../../core/settling.js";
import { topSheet } from "../../../core/sheet-stack.js";
import { button, focusPrimary } from "../../../parts/controls.js";
import { fill, h, styled } from "../../../parts/dom.js";
import { toast } from "../../../parts/toast.js";
import { openPause } from "../../../screens/pause.js";
import { startRun } from "../../../screens/runs.js";
import { cellMovedBy } from "../pieces.js";
import { t } from "../words.js";
import { openDemo } from "./demo.js";
import { endingPanel } from "./ending.js";
import { eventTime } from "./event-time.js";
import { reactions } from "./reactions.js";
import { speedRenderer } from "./renderer.js";
import { SpeedSession } from "./session.js";
import { openSizes, openTimes, withSummary } from "./sheets.js";
import { statusPanel } from "./status.js";
import { listenToFingers } from "./touch.js";

/** @import { Screen } from "../../../core/router.js" */
/** @import { PuzzleView, SpeedView } from "../../../types" */
/** @import { SpeedRenderer } from "./renderer.js" */

/** How long a solved board keeps its place before the result appears. */
const RESULT_DELAY_MS = 300;
/** @type {Record<string, string | undefined>} By their places on the keyboard, whatever its layout. */
const LEFT_HAND = { KeyW: "ArrowUp", KeyA: "ArrowLeft", KeyS: "ArrowDown", KeyD: "ArrowRight" };

/**
 * A board reads only a view's cells, events and marks, and Speed has no marks.
 * @param {SpeedView} view
 */
const unmarked = (view) =>
  /** @type {PuzzleView} */ (
    /** @type {unknown} */ ({ ...view, selected: null, hint: null, advice: null, coach: [] })
  );

/**
 * @param {SpeedView} first
 * @param {boolean} paused Whether a solve under way waits for the player.
 * @returns {Promise<Screen>}
 */
export async function speedScreen(first, paused) {
  const side = first.cols;
  const session = new SpeedSession(first, changed);
  const board = await Board.create(unmarked(first), speedRenderer, (cell) =>
    session.move(eventTime(), () => cell),
  );
  listenToFingers(board, session);
  const status = statusPanel(first);
  const react = reactions(first, /** @type {SpeedRenderer} */ (board.renderer));

  const isUnderWay = () => session.view.moves > 0 && session.view.status === "playing";
  const newLabel = () => t(isUnderWay() ? "speed.giveUp" : "speed.new");
  const showSizes = () => withSummary((summary) => openSizes(summary, side));
  const showTimes = () => withSummary((summary) => openTimes(summary, side, session.view.run.result?.place));
  const newButton = button(newLabel(), () => nextBoard(), { icon: "shuffle", look: "tool", key: "N" });
  const dock = h(
    "div",
    "dock",
    h(
      "div",
      "tools",
      button(t("tool.pause"), pause, { icon: "pause", look: "tool", key: "Escape" }),
      button(t("speed.size"), showSizes, { icon: "grid", look: "tool" }),
      button(t("speed.times"), showTimes, { icon: "stats", look: "tool" }),
      newButton,
    ),
  );
  const root = styled(
    h("main", { class: "play square speed timed", "data-game": "slide" }, status.root, board.root, dock),
    { shape: board.shape },
  );
  let [frame, endingTimer, isLeaving] = [0, 0, false];

  function pause() {
    const actions = [{ label: newLabel(), icon: "shuffle", action: () => nextBoard() }];
    openPause(first, { actions, help: openDemo, menuLabel: t("pause.levels") });
  }

  /** @param {boolean} [asks] Whether giving up is confirmed first. Its button is where a thumb may overshoot. */
  async function nextBoard(asks = true) {
    if (isLeaving) return;
    isLeaving = true;
    try {
      // A move that is still on its way would land on the new board.
      await syncClock();
      const givesUp = isUnderWay();
      const started =
        !session.ended && (await startRun("slide", { speed: { side } }, { fresh: true, keep: asks }));
      if (started && givesUp && !asks) toast(t("speed.gaveUp"), "tip");
    } finally {
      isLeaving = false;
      syncClock();
    }
  }

  async function syncClock() {
    await session.setOnScreen(!document.hidden && !topSheet() && !isLeaving && !session.ended);
    showTime();
  }

  /** Frames run only while the clock does. */
  function showTime() {
    cancelAnimationFrame(frame);
    status.showTime(session.elapsedMs);
    if (session.since !== null && !session.ended) frame = requestAnimationFrame(showTime);
  }

  /**
   * @param {SpeedView} view
   * @param {SpeedView} before
   */
  function changed(view, before) {
    showTime();
    if (view.events.length === 0) return;
    status.update(view);
    react(view);
    board.show(unmarked(view));
    if (before.moves === 0) newButton.querySelector(".label")?.replaceChildren(newLabel());
    if (view.status === "playing") return;
    // A key that was meant for the board must not skip the result that is about to appear.
    if (!topSheet()) ignoreInputBriefly();
    endingTimer = setTimeout(end, RESULT_DELAY_MS);
  }

  async function end() {
    for (let sheet; (sheet = topSheet());) await sheet.closed;
    if (session.ended) return;
    fill(dock, endingPanel(session.view, { nextBoard: () => nextBoard(), showTimes }));
    root.classList.remove("timed");
    root.classList.add("ended", "won");
    focusPrimary(dock);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return false;
    const name = keyName(event);
    const way = ARROWS[LEFT_HAND[event.code] ?? name];
    const pauses = name === "Escape" && session.view.status === "playing";
    const shortcut = pauses ? pause : name === "n" && (() => nextBoard(false));
    if (way) session.move(event.timeStamp, (view) => cellMovedBy(view, ...way));
    else if (shortcut && !event.repeat) shortcut();
    return Boolean(way || shortcut);
  }

  const pauseIfUnderWay = () => isUnderWay() && !topSheet() && pause();

  status.update(first);
  status.showTime(session.elapsedMs);
  return {
    root,
    key,
    back: go.home,
    covered: syncClock,
    hidden(hidden) {
      if (hidden) pauseIfUnderWay();
      syncClock();
    },
    entered() {
      window.addEventListener("blur", pauseIfUnderWay);
      board.stage.start();
      if (first.status !== "playing") end();
      if (paused) pauseIfUnderWay();
      syncClock();
    },
    left() {
      window.removeEventListener("blur", pauseIfUnderWay);
      session.end();
      board.stage.stop();
      cancelAnimationFrame(frame);
      clearTimeout(endingTimer);
    },
  };
}
