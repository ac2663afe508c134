// What the whole page listens for: keys, hiding, errors, and the browser habits that a game must not have.

import { kindOf, saveNow } from "../api.js";
import { ignoreStrayDoubleTaps } from "../core/double-tap.js";
import { isPhone } from "../core/phone.js";
import { routeKey, routeVisibility } from "../core/router.js";
import { watchSettling } from "../core/settling.js";
import { pressWithAnyFinger } from "../core/touch-presses.js";
import { closeAudio, wakeAudio } from "../feedback/sound.js";
import { guardBehindSheets } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { takeDropsAndPastes } from "./drop-and-paste.js";
import { watchMusic } from "./music.js";
import { watchPhone } from "./phone.js";
import { refusalText } from "./refusals.js";

export function watchLifecycle() {
  watchSettling();
  ignoreStrayDoubleTaps();
  pressWithAnyFinger();
  guardBehindSheets();
  takeDropsAndPastes();
  watchMusic();
  if (isPhone) watchPhone();
  document.addEventListener("keydown", (event) => {
    // What takes up room goes by `has-keys`, which stays, so that nothing moves under a finger that has just landed.
    document.body.classList.add("keyboard", "has-keys");
    routeKey(event);
  });
  document.addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));

  // iOS lets audio start only at the end of a touch, and stops it again for a phone call.
  document.addEventListener("pointerup", wakeAudio);

  document.addEventListener("visibilitychange", () => {
    routeVisibility();
    if (!document.hidden) return;
    saveNow();
    closeAudio();
  });

  // A refused command changes nothing, so callers need not catch it: this tells the player why.
  window.addEventListener("unhandledrejection", (event) => {
    if (kindOf(event.reason) !== "internal") event.preventDefault();
    toast(refusalText(event.reason), "refusal");
  });

  document.addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  });
  // Safari zooms the page on a pinch whatever `touch-action` says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
}
