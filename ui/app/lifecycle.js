// What the whole page listens for: keys, hiding, errors, and the browser habits that a game must not have.

import { api, kindOf } from "../api.js";
import { wakeAudio } from "../feedback/sound.js";
import { toast } from "../parts/toast.js";
import { t } from "../words/index.js";
import { ignoreStrayDoubleTaps } from "./double-tap.js";
import { routeKey, routeVisibility } from "./navigation.js";

export function watchLifecycle() {
  ignoreStrayDoubleTaps();
  document.addEventListener("keydown", (event) => {
    document.body.classList.add("keyboard");
    routeKey(event);
  });
  document.addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));

  // iOS lets audio start only at the end of a touch, and stops it again for a phone call.
  document.addEventListener("pointerup", wakeAudio);

  document.addEventListener("visibilitychange", () => {
    routeVisibility();
    if (document.hidden) api.flush();
  });

  // A refusal changes nothing, so there is nothing to do but say why. Callers leave it to this.
  window.addEventListener("unhandledrejection", (event) => {
    const kind = kindOf(event.reason);
    if (kind !== "internal") event.preventDefault();
    toast(t(`error.${kind}`), "refusal");
  });

  document.addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  });
  // Safari zooms the page on a pinch whatever `touch-action` says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
}
