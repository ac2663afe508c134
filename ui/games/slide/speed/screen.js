// The screen of one solve.

import { Board } from "../../../board/board.js";
import { ARROWS, WAYS, keyName } from "../../../core/key-names.js";
import { topSheet } from "../../../core/sheet-stack.js";
import { focusPrimary, tool } from "../../../parts/controls.js";
import { confirm } from "../../../parts/sheet.js";
import { announce } from "../../../parts/toast.js";
import { openBriefing } from "../../../screens/briefing.js";
import { leadNews } from "../../../screens/challenge/race.js";
import { openPause } from "../../../screens/round/pause.js";
import { boardScreen } from "../../../screens/round/board-screen.js";
import { startRun } from "../../../screens/runs.js";
import { cellMovedBy } from "../pieces.js";
import { t } from "../words.js";
import { openDemo } from "./demo.js";
import { endingPanel } from "./ending.js";
import { eventTime } from "./event-time.js";
import { reactions } from "./reactions.js";
import { speedRenderer } from "./renderer.js";
import { SpeedSession } from "./session.js";
import { giveUpQuestion, openSizes, openTimes, withSummary } from "./sheets.js";
import { statusPanel } from "./status.js";
import { listenToFingers } from "./touch.js";

/** @import { SpeedView } from "../../../types" */
/** @import { SpeedRenderer } from "./renderer.js" */

/** How long a solved board keeps its place before the result appears. */
const RESULT_DELAY_MS = 300;

/**
 * @param {SpeedView} first
 * @param {boolean} paused Whether a solve under way waits for the player.
 */
export async function speedScreen(first, paused) {
  const side = first.cols;
  const session = new SpeedSession(first, changed);
  const board = await Board.create(first, speedRenderer, {
    tap: (cell) => session.move(eventTime(), () => cell),
  });
  listenToFingers(board, session);
  const status = statusPanel(first);
  const react = reactions(first, /** @type {SpeedRenderer} */ (board.renderer));

  const isUnderWay = () => session.view.moves > 0 && session.view.status === "playing";
  const showSizes = () => withSummary((summary) => openSizes(summary, side));
  const showTimes = () => withSummary((summary) => openTimes(summary, side, session.view.run.result?.place));
  const newButton = tool(t("speed.new"), "shuffle", nextBoard, "N");
  const screen = boardScreen({
    classes: "square speed timed",
    status: status.root,
    board,
    tools: [tool(t("speed.size"), "grid", showSizes), tool(t("speed.times"), "stats", showTimes), newButton],
    session,
    paused,
    pause,
    key,
    isTimed: isUnderWay,
    entered: () => openBriefing(first),
    result() {
      screen.root.classList.remove("timed");
      return endingPanel(session.view, { nextBoard, showTimes });
    },
  });
  let frame = 0;

  function pause() {
    const actions = [{ label: t("speed.next"), icon: "shuffle", action: nextBoard }];
    openPause(first, { actions, help: openDemo });
  }

  /** Enter answers yes, so that a player at the keys is on the next board after two presses. */
  function mayGiveUp() {
    const answer = confirm(...giveUpQuestion(t("speed.name", { n: side })));
    const sheet = topSheet();
    if (sheet) focusPrimary(sheet.root);
    return answer;
  }

  async function nextBoard() {
    if (session.isLeaving) return;
    session.isLeaving = true;
    try {
      // A move that is still on its way would land on the new board.
      await screen.syncClock();
      // A solve that counts for nothing is given up at no cost.
      const givesUp = isUnderWay() && !session.view.run.unranked;
      if (session.ended || (givesUp && !(await mayGiveUp()))) return;
      // Leaving a race gets the question that guards any round.
      await startRun("slide", { speed: { side } }, { fresh: true, keep: first.rival !== null });
    } finally {
      session.isLeaving = false;
      screen.syncClock();
    }
  }

  /** Frames run only while the clock does. */
  function showTime() {
    cancelAnimationFrame(frame);
    status.showTime(session.elapsedMs);
    if (session.since !== null && !session.ended) frame = requestAnimationFrame(showTime);
  }

  /** @type {(view: SpeedView, before: SpeedView) => void} */
  function changed(view, before) {
    const [hasMoved, news] = [view.events.length > 0, leadNews(view, before)];
    showTime();
    status.update(view);
    if (hasMoved) react(view);
    if (news) announce(news);
    if (!hasMoved) return;
    board.show(view);
    if (view.status !== "playing") screen.finish(RESULT_DELAY_MS);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return false;
    const name = keyName(event);
    const way = WAYS[event.code] ?? ARROWS[name];
    if (way) session.move(event.timeStamp, (view) => cellMovedBy(view, ...way));
    else if (name === "n" && !event.repeat) nextBoard();
    return Boolean(way) || name === "n";
  }

  status.update(first);
  showTime();
  return screen;
}
