// The one line of words on a round's screen. A toast takes its place for a moment.

import { fill, h, keepFilled } from "../../parts/dom.js";
import { withNames } from "../../parts/names.js";

/**
 * @typedef {object} Saying
 * @property {string} text
 * @property {HTMLElement[]} [chips] The small buttons that go with it.
 */

/** @param {() => void} [refocus] Gives the focus a new place when the button that has it goes. */
export function wordLine(refocus) {
  const [sentence, buttons] = [h("p", "sentence"), h("div", "chips")];
  const root = h("div", "line", sentence, buttons);
  const showText = keepFilled(sentence, withNames);

  /** @param {Saying} saying */
  function show({ text, chips = [] }) {
    showText(text);
    const shown = [...buttons.children];
    if (shown.length === chips.length && chips.every((chip, at) => chip === shown[at])) return;
    const focused = shown.find((chip) => chip === document.activeElement);
    fill(buttons, chips);
    if (focused?.isConnected) /** @type {HTMLElement} */ (focused).focus({ preventScroll: true });
    else if (focused) refocus?.();
  }
  return { root, show };
}
