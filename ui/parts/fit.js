// What the stylesheets cannot decide alone: how large a round's text may be, which of two layouts gives a tablet's
// board the larger cells, and what a result must give up to fit. Nothing is decided again between moves, so the
// board stays where the player's finger expects it.

import { onScreenChange } from "../core/router.js";
import { enlargement, growth, ruler } from "../core/sizes.js";
import { byId, styled } from "./dom.js";

/** Text that is enlarged by more than this makes the home screen scroll. */
const LARGE_TEXT = 1.1;
/** For each time its usual size, a round's text needs a window this wide and this high, in a phone's pixels. */
const ROOM_UPRIGHT = [267, 552];
const ROOM_ON_ITS_SIDE = [615, 308];
/** As in wide.css. */
const isTabletOnItsSide = matchMedia(
  "(orientation: landscape) and (min-width: 880px) and (min-height: 600px)",
);

/** What a result gives up, in order. fit.css says what each word takes away. */
const SHEDS = ["art", "words", "size", "room", "lines", "extras"];
/** These are given up for the sake of the finished board too, and the rest only if the result would not fit. */
const ORNAMENTS = 2;
/** A finished board keeps this share of the size that it could have, or less beside a reward. */
const BOARD_KEEPS = 0.65;
const BOARD_KEEPS_BESIDE_REWARD = 0.4;
const HOLDS_TEXT = "h1, h2, p, button, .label, .figure, .figures";

/** A limit in `vw` would not do, since Android enlarges text after the stylesheets have sized it. */
function scaleText() {
  const chosen = enlargement();
  const [wide, high] = innerWidth > innerHeight ? ROOM_ON_ITS_SIDE : ROOM_UPRIGHT;
  const most = Math.max(1, Math.min(innerWidth / wide, innerHeight / high) / growth());
  styled(byId("screen"), { "round-text": Math.min(1, most / chosen), "usual-text": Math.min(1, 1 / chosen) });
  document.documentElement.toggleAttribute("data-large-text", chosen > LARGE_TEXT);
}

/**
 * The height of the board, were it as large as its box allows.
 * @param {HTMLElement} root
 * @param {Element} board
 */
function boardSize(root, board) {
  const shape = Number(getComputedStyle(root).getPropertyValue("--shape"));
  return Math.min(board.clientWidth / shape, board.clientHeight);
}

/** @type {(root: HTMLElement, board: Element) => void} */
function chooseBarOrColumn(root, board) {
  const inColumn = boardSize(root, board);
  root.setAttribute("data-bar", "");
  root.toggleAttribute("data-bar", boardSize(root, board) > inColumn);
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

/** @type {(root: HTMLElement, board: Element) => void} */
function fitResult(root, board) {
  const shed = (/** @type {number} */ count) => (root.dataset.shed = SHEDS.slice(0, count).join(" "));
  // While this is set, the stylesheets stop all motion.
  root.setAttribute("data-measuring", "");
  shed(ORNAMENTS);
  const least =
    boardSize(root, board) * (root.querySelector(".reward") ? BOARD_KEEPS_BESIDE_REWARD : BOARD_KEEPS);
  for (let count = 0; count <= SHEDS.length; count++) {
    shed(count);
    if (boardSize(root, board) >= least && !spills(root)) break;
  }
  root.removeAttribute("data-measuring");
}

function fitRound() {
  const board = document.querySelector("main > .board, main > .arena");
  const root = board?.parentElement;
  changes.disconnect();
  if (!board || !root) return;
  for (const name of ["data-bar", "data-shed"]) root.removeAttribute(name);
  if (root.querySelector(".result")) fitResult(root, board);
  // A square board's sentences and clock are too large for the bar.
  else if (isTabletOnItsSide.matches && root.matches(".play:not(.square)")) chooseBarOrColumn(root, board);
  changes.observe(root, { attributeFilter: ["class", "style"] });
}

/** A round's class changes when it ends, and its style when its board turns. */
const changes = new MutationObserver(fitRound);
const sizes = new ResizeObserver(() => {
  scaleText();
  fitRound();
});
for (const element of [byId("screen"), ruler()]) sizes.observe(element);
onScreenChange(() => queueMicrotask(fitRound));
