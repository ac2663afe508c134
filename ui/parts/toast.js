// Short messages that take no tap, for the eye and for a screen reader.

import { byId, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

let timer = 0;

/**
 * @param {Child} message
 * @param {{ alarm?: boolean }} [options]
 */
export function toast(message, { alarm = false } = {}) {
  // An alarm is left up until it has been read.
  if (!alarm && byId("toasts").querySelector(".alarm")) return;
  const element = h("p", alarm ? "toast alarm" : "toast", message);
  byId("toasts").replaceChildren(element);
  clearTimeout(timer);
  const readingMs = 1800 + 55 * (element.textContent?.length ?? 0);
  timer = setTimeout(() => element.remove(), alarm ? readingMs * 1.6 : readingMs);
}

/**
 * Tells a screen reader what the board has shown.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").replaceChildren(h("p", "", text));
}
