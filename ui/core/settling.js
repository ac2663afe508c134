// Protects a panel that appears by itself, such as a result, from input that was meant for what it replaced.

/** About as long as a player takes to see that the screen has changed, and to stop their hand. */
const SETTLING_MS = 600;

/** @type {{ panel?: HTMLElement, timer: number } | null} */
let settling = null;

/** Whether input is being ignored. That ends early if the panel goes. */
export const isSettling = () => settling !== null && settling.panel?.isConnected !== false;

/**
 * Ignores keys, and touches on `panel`, for a moment. Call it as the panel is shown.
 * @param {HTMLElement} [panel] Left out while the panel is still to come, to ignore only keys.
 */
export function ignoreInputBriefly(panel, ms = SETTLING_MS) {
  endSettling();
  panel?.setAttribute("data-settling", "");
  panel?.style.setProperty("pointer-events", "none");
  settling = { panel, timer: setTimeout(endSettling, ms) };
  early.panel = panel;
}

export function endSettling() {
  clearTimeout(settling?.timer);
  settling?.panel?.removeAttribute("data-settling");
  settling?.panel?.style.removeProperty("pointer-events");
  settling = null;
}

/** A finger or key that went down too early stays ignored for as long as it is held. */
const early = { panel: /** @type {HTMLElement | undefined} */ (undefined), key: false, pointer: false };

/** @param {Event} event */
export function swallow(event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}

export function watchSettling() {
  /** @param {KeyboardEvent} event */
  function key(event) {
    if (!event.repeat) early.key = false;
    // Tab only moves the focus, and the system's own shortcuts are not ours to stop.
    if (event.key === "Tab" || event.altKey || event.metaKey) return;
    if (isSettling()) early.key = true;
    if (early.key) swallow(event);
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const tooSoon = isSettling() || (early.pointer && event.detail > 0);
    if (tooSoon && early.panel?.contains(/** @type {Node} */ (event.target))) swallow(event);
  }

  window.addEventListener("keydown", key, true);
  window.addEventListener("pointerdown", () => (early.pointer = isSettling()), true);
  window.addEventListener("click", click, true);
}
