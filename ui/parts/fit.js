// Fits the screen of a round to the window, the size of text and the language, by measuring it.
//
// The board keeps its room first. Ornaments make way, then words that can be spared, and only then is enlarged
// text brought back towards its usual size. The stylesheets say what each step takes away, by `data-shed`.
// Nothing is fitted again between moves, so the board stays where the player's finger expects it.

import { onScreenChange } from "../core/router.js";
import { byId, styled } from "./dom.js";

/**
 * @typedef {object} Step
 * @property {string} shed
 * @property {number} text Its scale, against the size that the player chose.
 * @property {number} keeps The step will do if the board has this share of the largest size that it could have.
 */

const BOARD = "main > .board, main > .arena";
const HOLDS_TEXT = "h1, h2, p, button, .label, .figure, .figures";
const LARGE_TEXT = 1.1;
const TEXT_STEP = 0.86;
/** A finished board is only looked at, so it leaves more room to its result. */
const FINISHED_KEEPS = 0.65;
/** A reward is worth more of a look than the board. */
const REWARDED_KEEPS = 0.4;
/** What a result gives up only when it would not fit at all. */
const RESULT_SHEDS = ["art words room", "art words room lines"];

/** From the fullest layout to the leanest. */
function steps() {
  const { width, height } = byId("text-size").getBoundingClientRect();
  const usual = Math.min(1, height / width);
  const scales = [];
  for (let text = 1; text > usual; text *= TEXT_STEP) scales.push(text);
  return [
    { shed: "", text: 1, keeps: 0.95 },
    { shed: "art", text: 1, keeps: 0.95 },
    ...[...scales, usual].map((text) => ({ shed: "art words", text, keeps: 0.88 })),
  ];
}

/** @param {Element} element */
const tooWide = (element) => element.scrollWidth > element.clientWidth + 1;

/** @param {Element} element */
const scrolls = (element) =>
  getComputedStyle(element).overflowY === "auto" &&
  (element.scrollHeight > element.clientHeight + 1 || tooWide(element));

/** @param {HTMLElement} root */
const spills = (root) =>
  [root, ...root.children].some(scrolls) || [...root.querySelectorAll(HOLDS_TEXT)].some(tooWide);

/**
 * @param {HTMLElement} root
 * @param {Step} step
 */
function apply(root, { shed, text }) {
  styled(root, { "text-scale": text }).dataset.shed = shed;
  // The line above the title gets a row to itself when it does not fit beside the figures.
  root.removeAttribute("data-stacked");
  root.toggleAttribute("data-stacked", [...root.querySelectorAll(".eyebrow")].some(tooWide));
}

/**
 * @param {HTMLElement} root
 * @param {Element} board
 */
function chooseStep(root, board) {
  const shape = Number(getComputedStyle(root).getPropertyValue("--shape"));
  const boardSize = () => Math.min(board.clientWidth / shape, board.clientHeight);
  const finished =
    root.querySelector(".result") && (root.querySelector(".reward") ? REWARDED_KEEPS : FINISHED_KEEPS);
  const all = steps();
  const leanest = all[all.length - 1];
  // A board that spans the screen in the fullest layout could gain nothing from the others.
  apply(root, all[0]);
  const { paddingLeft, paddingRight } = getComputedStyle(root);
  const width = root.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  if (boardSize() >= width / shape - 1 && !spills(root)) return;
  apply(root, leanest);
  const largest = boardSize();
  for (const step of all) {
    apply(root, step);
    if (boardSize() >= largest * (finished ?? step.keeps) && !spills(root)) return;
  }
  for (const shed of finished ? RESULT_SHEDS : []) {
    apply(root, { ...leanest, shed });
    if (!spills(root)) return;
  }
  apply(root, { ...leanest, shed: "art words room lines extras" });
}

function fit() {
  const { width, height } = byId("text-size").getBoundingClientRect();
  document.documentElement.toggleAttribute("data-large-text", width > height * LARGE_TEXT);
  const board = document.querySelector(BOARD);
  const root = board?.parentElement;
  changes.disconnect();
  if (!board || !root) return;
  // While this is set, the stylesheets stop all motion and hold room for what may appear during play.
  root.setAttribute("data-measuring", "");
  chooseStep(root, board);
  root.removeAttribute("data-measuring");
  changes.observe(root, { attributeFilter: ["class", "style"] });
  // A large board's goal is worked out after the deal, and may need more room when it comes.
  const goal = root.querySelector(".goal > :last-child:empty");
  if (goal) changes.observe(goal, { childList: true });
}

/** A round's class changes when it ends, and its style when its board turns. */
const changes = new MutationObserver(fit);
const sizes = new ResizeObserver(fit);
for (const id of ["screen", "text-size"]) sizes.observe(byId(id));
onScreenChange(() => queueMicrotask(fit));
