// The system may take away the pixels of every canvas, as a phone does in the background. Whatever keeps a painted
// canvas must then let it go, and paint a new one.

import { h } from "../parts/dom.js";

/** Fires `lost` once painting works again. */
export const pixels = new EventTarget();

/** How often that has happened. A canvas that was painted under an earlier count may be blank. */
export let losses = 0;
let isDue = false;

function noteLoss() {
  if (isDue) return;
  isDue = true;
  // Each canvas reports the same loss.
  requestAnimationFrame(() => {
    isDue = false;
    losses++;
    pixels.dispatchEvent(new Event("lost"));
  });
}

// WebKit, and Android's webview before 99, report nothing, so every return to the app counts as a loss.
document.addEventListener("visibilitychange", () => document.hidden || noteLoss());

/**
 * A canvas that is to be kept, and so reports a loss.
 * @param {import("../parts/dom.js").Attributes} [attributes]
 */
export function keptCanvas(attributes) {
  const canvas = h("canvas", attributes);
  canvas.addEventListener("contextrestored", noteLoss);
  return canvas;
}
