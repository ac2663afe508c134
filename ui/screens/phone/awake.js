// Keeps the display lit while the player thinks over a board, in webviews that allow it.

import { topSheet } from "../../core/sheet-stack.js";

/** After this long without a touch, the phone has probably been put down. */
const IDLE_MS = 5 * 60 * 1000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let idleTimer = 0;

function letSleep() {
  lock?.then((held) => held?.release());
  lock = undefined;
}

/** Takes or drops the lock, by what is on screen now. */
export function stayAwake() {
  clearTimeout(idleTimer);
  const isPlaying = !document.hidden && !topSheet() && document.querySelector("main > .board, main > .arena");
  if (!isPlaying) return letSleep();
  // A phone that is saving its battery refuses.
  lock = lock ?? navigator.wakeLock?.request("screen").catch(() => undefined);
  idleTimer = setTimeout(letSleep, IDLE_MS);
}
