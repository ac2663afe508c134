// Short messages that take no tap, for the eye and for a screen reader. They take their place in the layout of
// whatever is on top, so they cover nothing.

import { onScreenChange } from "../core/router.js";
import { onSheetsChanged, topSheet } from "../core/sheet-stack.js";
import { byId, h } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @typedef {"note" | "tip" | "refusal" | "warning"} Kind */

/** The parts of a screen that make room for toasts, the best first. */
const HOSTS = ["main .line", "main", "body"];

const toasts = byId("toasts");

/**
 * @param {Child} message
 * @param {Kind} [kind] A tip or a refusal is removed with its screen. A warning is about the player's data, so
 *   only another warning replaces it.
 */
export function toast(message, kind = "note") {
  const element = h("p", { class: "toast", "data-kind": kind }, message);
  if (kind === "warning") clearToasts("warning");
  else clearToasts("note", "tip", "refusal");
  toasts.append(element);
  placeToasts();
  // A long sheet may have been scrolled past its top.
  element.scrollIntoView({ block: "nearest" });
  // The toasts move about the page, and a live region that moves is not read out.
  const words = h("p", "", spoken(element));
  byId("toast-announcer").replaceChildren(words);
  const readingMs = 1800 + 55 * (element.textContent?.length ?? 0);
  const shownMs = kind === "note" || kind === "tip" ? readingMs : readingMs * 1.6;
  setTimeout(() => [element, words].forEach((part) => part.remove()), shownMs);
}

/**
 * A toast's words, with the names of its pictures.
 * @param {HTMLElement} element
 */
const spoken = (element) =>
  [...element.childNodes]
    .map((node) => (node instanceof Element && node.getAttribute("aria-label")) || node.textContent)
    .join(" ");

/** @param {Kind[]} kinds */
export function clearToasts(...kinds) {
  for (const kind of kinds) toasts.querySelector(`[data-kind=${kind}]`)?.remove();
}

/** Frees the line for what the player has just asked for. */
export const clearAllToasts = () => toasts.replaceChildren();

function placeToasts() {
  const host =
    topSheet()?.root.querySelector(".sheet") ??
    HOSTS.map((selector) => document.querySelector(selector)).find(Boolean);
  if (host !== toasts.parentElement) host?.prepend(toasts);
}

onSheetsChanged(placeToasts);
onScreenChange(() => {
  clearToasts("tip", "refusal");
  // A screen reader that explores the next screen would come upon the last one's words.
  byId("announcer").replaceChildren();
  // The next screen is in the document by then.
  queueMicrotask(placeToasts);
});

/**
 * Tells a screen reader what the board has shown.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").replaceChildren(h("p", "", text));
}
