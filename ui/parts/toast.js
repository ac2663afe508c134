// Short messages that take no tap, for the eye and for a screen reader.

import { onScreenChange } from "../core/router.js";
import { byId, h } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @typedef {"note" | "tip" | "refusal" | "warning"} Kind */

/**
 * @param {Child} message
 * @param {Kind} [kind] A tip or a refusal is removed with its screen. A warning is about the player's data, so
 *   nothing replaces it.
 */
export function toast(message, kind = "note") {
  const element = h("p", { class: "toast", "data-kind": kind }, message);
  if (kind === "warning") clearToasts("warning");
  else clearToasts("note", "tip", "refusal");
  byId("toasts").append(element);
  const readingMs = 1800 + 55 * (element.textContent?.length ?? 0);
  setTimeout(() => element.remove(), kind === "note" || kind === "tip" ? readingMs : readingMs * 1.6);
}

/** @param {Kind[]} kinds */
function clearToasts(...kinds) {
  for (const kind of kinds) byId("toasts").querySelector(`[data-kind=${kind}]`)?.remove();
}

onScreenChange(() => clearToasts("tip", "refusal"));

/**
 * Tells a screen reader what the board has shown.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").replaceChildren(h("p", "", text));
}
