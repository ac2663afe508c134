// Brief news during play, such as a mission done. Each lies over the way to the next star for a moment, so it
// neither hides the field nor moves it. It waits while a banner shows, so that there is one line to read.

import { art, fill, h } from "../../../parts/dom.js";
import { say } from "./speech.js";

/**
 * @typedef {object} Notice
 * @property {string} picture
 * @property {string} title
 * @property {string} [line]
 * @property {boolean} [reward] It is shown in gold.
 * @property {boolean} [urgent] It is of use only now, so it waits for no other.
 */

/** In steps, so that a notice stays through a pause. One that others wait behind has the shorter time. */
const [SHOWN, HURRIED] = [240, 110];

export function notices() {
  const root = h("div", { class: "notices", "aria-hidden": "true" });
  /** @type {Notice[]} The first is on screen. */
  const queue = [];
  let [now, since, isHeld] = [0, 0, false];

  function showFirst() {
    const notice = isHeld ? undefined : queue[0];
    since = now;
    fill(
      root,
      notice &&
        h(
          "div",
          notice.reward ? "notice gold" : "notice",
          art(notice.picture),
          h("span", "", h("b", "", notice.title), " ", notice.line),
        ),
    );
  }

  /** @param {Notice} notice */
  function add(notice) {
    say(notice.title, notice.line);
    // Only a reward is worth showing late.
    if (notice.urgent) queue.splice(0, queue.length, notice, ...queue.filter(({ reward }) => reward));
    else queue.push(notice);
    if (queue[0] === notice) showFirst();
  }

  /**
   * @param {number} step
   * @param {boolean} hold
   */
  function update(step, hold) {
    now = step;
    if (hold !== isHeld) {
      isHeld = hold;
      showFirst();
    }
    const hurried = queue.length > 1 && !queue[0].urgent;
    if (isHeld || queue.length === 0 || now - since < (hurried ? HURRIED : SHOWN)) return;
    queue.shift();
    showFirst();
  }
  return { root, add, update };
}
