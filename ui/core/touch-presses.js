// Presses a button for the taps that a browser sends no click for: while another finger is down, or held long.

/** In CSS pixels: a finger that travels this far is scrolling or pinching. */
const SLOP = 16;
/** Browsers stop counting a touch as a tap at some time after this. */
const LONG_MS = 300;

/**
 * @typedef {object} Press
 * @property {HTMLElement} button
 * @property {Touch} start
 * @property {number} since
 * @property {boolean} shared Whether another finger has been down with it.
 * @property {boolean} outlasting Whether another finger has come and gone since it landed.
 */

export function pressWithAnyFinger() {
  /** @type {Map<number, Press>} */
  const presses = new Map();
  /** @type {Map<number, number>} When each finger landed. */
  const landed = new Map();

  /** @param {TouchEvent} event */
  function down(event) {
    const shared = event.touches.length > 1;
    // A finger whose element was removed lifts unheard.
    if (!shared) [presses, landed].forEach((map) => map.clear());
    for (const press of presses.values()) press.shared = true;
    for (const start of event.changedTouches) {
      const button = /** @type {Element} */ (start.target).closest("button");
      landed.set(start.identifier, event.timeStamp);
      presses.delete(start.identifier);
      if (button)
        presses.set(start.identifier, { button, start, since: event.timeStamp, shared, outlasting: false });
    }
  }

  /** @param {TouchEvent} event */
  function move(event) {
    for (const { identifier, clientX, clientY } of event.changedTouches) {
      const start = presses.get(identifier)?.start;
      const strayed = start && Math.hypot(clientX - start.clientX, clientY - start.clientY) >= SLOP;
      if (strayed || event.type === "touchcancel") presses.delete(identifier);
    }
  }

  /** @param {TouchEvent} event */
  function up(event) {
    move(event);
    for (const { identifier } of event.changedTouches) {
      const press = presses.get(identifier);
      presses.delete(identifier);
      for (const other of presses.values()) {
        if (other.since < (landed.get(identifier) ?? 0)) other.outlasting = true;
      }
      if (!press) continue;
      const long = event.timeStamp - press.since > LONG_MS;
      if (!press.shared && !long) continue;
      // This stops the browser's own click, where it would have sent one after all.
      if (event.cancelable) event.preventDefault();
      // A thumb that lay on a button while the other played was only resting. A lone touch that cannot be
      // cancelled was scrolling.
      if (!(long && press.outlasting) && (event.cancelable || press.shared)) click(press);
    }
  }

  document.addEventListener("touchstart", down, { capture: true, passive: true });
  document.addEventListener("touchmove", move, { capture: true, passive: true });
  document.addEventListener("touchcancel", move, true);
  document.addEventListener("touchend", up, { capture: true, passive: false });
}

/** @param {Press} press */
function click({ button, start: { clientX, clientY } }) {
  // The other finger may have opened a sheet over it.
  if (button.closest("[inert]")) return;
  button.focus({ preventScroll: true });
  button.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
}

/**
 * Chromium takes a flick for a fling even where nothing can scroll, and then spends the next tap on stopping it.
 * @param {HTMLElement} surface Where fingers play.
 */
export function preventFlings(surface) {
  /** @param {TouchEvent} event */
  function claim(event) {
    const plays = !(/** @type {Element} */ (event.target).closest("button, .result"));
    if (plays && event.cancelable) event.preventDefault();
  }
  surface.addEventListener("touchmove", claim, { passive: false });
}
