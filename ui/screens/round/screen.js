// What the screen of every round does: it stops the clock while the round cannot be seen, pauses a timed round
// when the player looks away, and shows the result once nothing is in its way.

import { saveNow } from "../../api.js";
import { go } from "../../core/go.js";
import { ignoreInputBriefly } from "../../core/settling.js";
import { topSheet } from "../../core/sheet-stack.js";
import { dailyWin } from "../daily-win.js";

/** @import { Stage } from "../../canvas/stage.js" */
/** @import { Screen } from "../../core/router.js" */
/** @import { View } from "../../types" */
/** @import { DailyWin } from "../daily-win.js" */

/**
 * Carries a round's time and moves to Rust.
 * @typedef {object} RoundSession
 * @property {Pick<View, "game" | "daily" | "status" | "earned">} view The newest.
 * @property {(onScreen: boolean) => unknown} setOnScreen Hears whether the player can see the round and play it.
 * @property {() => void} end The screen has been left.
 */

/**
 * @typedef {object} RoundParts
 * @property {HTMLElement} root
 * @property {Stage} stage
 * @property {RoundSession} session
 * @property {boolean} paused Whether a timed round opens paused.
 * @property {() => boolean} isTimed Whether looking away would cost the player something now.
 * @property {() => void} pause Opens the pause sheet.
 * @property {(daily: DailyWin | null) => unknown} showResult
 * @property {[EventTarget, type: string, (event: any) => unknown][]} [listeners] They listen while it is shown.
 * @property {() => void} [entered]
 * @property {Screen["key"]} [key]
 * @property {Screen["back"]} [back]
 */

/** A round that opens paused is painted once its sheet has risen, which is before anyone can press Resume. */
const SHEET_RISES_MS = 300;

/** @param {RoundParts} parts */
export function roundScreen(parts) {
  const { root, stage, session, key, back = go.home } = parts;
  let [resultTimer, hasLeft] = [0, false];

  const isPlaying = () => session.view.status === "playing";
  const syncClock = () => !hasLeft && session.setOnScreen(!document.hidden && !topSheet());
  const pauseIfTimed = () => isPlaying() && parts.isTimed() && !topSheet() && parts.pause();
  /** @type {NonNullable<RoundParts["listeners"]>} */
  const listeners = [
    // A control that loses the focus is heard here too, since these listen on the way down.
    [window, "blur", (event) => event.target === window && pauseIfTimed()],
    [stage.canvas, "contextlost", pauseIfTimed],
    ...(parts.listeners ?? []),
  ];

  async function showResult() {
    for (let sheet; (sheet = topSheet());) await sheet.closed;
    const daily = await dailyWin(session.view);
    // The player may have left meanwhile, or undone the last move.
    if (!hasLeft && !isPlaying()) await parts.showResult(daily);
  }

  return {
    root,
    key,
    back,
    syncClock,
    covered() {
      if (!topSheet()) stage.holdBack(false);
      syncClock();
    },

    /**
     * Shows the result of a round that has just ended.
     * @param {number} delayMs How long the last move is looked at first.
     * @param {boolean} [ignoresKeys] Whether a key that was meant for the round is kept from skipping the result.
     */
    finish(delayMs, ignoresKeys = true) {
      if (ignoresKeys && !topSheet()) ignoreInputBriefly();
      clearTimeout(resultTimer);
      if (delayMs > 0) resultTimer = setTimeout(showResult, delayMs);
      else showResult();
    },
    hidden() {
      if (document.hidden) pauseIfTimed();
      syncClock();
    },
    entered() {
      for (const [target, type, listener] of listeners) target.addEventListener(type, listener, true);
      stage.start();
      parts.entered?.();
      if (!isPlaying()) showResult();
      if (parts.paused || document.hidden) pauseIfTimed();
      if (parts.paused && topSheet()) {
        stage.holdBack(true);
        // The sheet starts to rise with its first frame, which a slow phone takes a while to reach.
        requestAnimationFrame(() => setTimeout(() => stage.holdBack(false), SHEET_RISES_MS));
      }
      syncClock();
    },
    left() {
      for (const [target, type, listener] of listeners) target.removeEventListener(type, listener, true);
      hasLeft = true;
      clearTimeout(resultTimer);
      session.end();
      stage.stop();
      saveNow();
    },
  };
}
