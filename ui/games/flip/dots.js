// The dots on cells that have been tapped an odd number of times: when they show, and the switch for them.

import { recall, remember } from "../../core/remembered.js";
import { toggle } from "../../parts/controls.js";
import { t } from "./words.js";

/** @import { PuzzleView } from "../../types" */

const SWITCH = "flipDots";
/** It is asked for every cell of a board, so it is read from storage only once. */
let isOn = recall(SWITCH) === true;

/**
 * Whether a win took taps that cancelled each other, so that its dots are a shorter way.
 * @param {PuzzleView} view
 */
const isLongWin = ({ status, moves, dots }) => status === "won" && dots.length < moves;

/** @param {PuzzleView} view */
export const shownDots = (view) => (isOn || isLongWin(view) ? view.dots : []);

/** @param {PuzzleView} view */
export const dotsLine = (view) => (isLongWin(view) ? t("flip.dotsWin", { n: view.dots.length }) : undefined);

/** @param {() => void} [changed] */
export function dotsSwitch(changed) {
  const change = (/** @type {boolean} */ on) => {
    remember(SWITCH, (isOn = on));
    changed?.();
  };
  return toggle(t("flip.dots"), isOn, change, t("flip.dotsDetail"));
}
