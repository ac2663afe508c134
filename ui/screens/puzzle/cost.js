// Says what a control will cost before it is used: a star, or a daily's first try.

import { art, h, keepFilled } from "../../parts/dom.js";
import { t } from "../../words/index.js";

/** @import { PuzzleView } from "../../types" */

/**
 * What some help would cost now, as a sentence. It is empty if the help is free.
 * @param {string} name What its button says.
 * @param {PuzzleView} view
 */
export function helpCost(name, { stars, firstTry }) {
  if (stars === 3) return t(firstTry ? "cost.both" : "cost.star", { name });
  return firstTry ? t("cost.firstTry", { name }) : "";
}

/**
 * Marks a button for as long as it costs a star.
 * @param {HTMLElement} button
 * @returns {(view: PuzzleView) => void}
 */
export function costMark(button) {
  const name = button.querySelector(".label")?.textContent ?? "";
  const mark = h("span", { class: "cost", "aria-hidden": "true" });
  const showMark = keepFilled(mark, (/** @type {boolean} */ costs) => costs && ["−1", art("rewards/star")]);
  button.append(mark);
  return (view) => {
    showMark(view.stars === 3);
    button.title = helpCost(name, view);
  };
}
