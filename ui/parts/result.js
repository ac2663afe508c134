// The result of a round. It takes the place of the controls, so the finished board stays in view.

import { go } from "../core/go.js";
import { reducesMotion } from "../core/settings.js";
import { ignoreInputBriefly } from "../core/settling.js";
import { play } from "../feedback/sound.js";
import { VOICES } from "../feedback/voices.js";
import { t } from "../words/index.js";
import { figure, stars, tool } from "./controls.js";
import { art, byId, h, styled } from "./dom.js";
import { withNames } from "./names.js";
import { celebrate } from "./reward.js";
import { announce } from "./toast.js";

/** @import { Earned } from "../types" */
/** @import { Figure } from "./controls.js" */
/** @import { Child } from "./dom.js" */

/**
 * What a result says.
 * @typedef {object} Report
 * @property {string} title
 * @property {number} [stars] Left out where none could be earned.
 * @property {Child[]} notes A line each. An empty one is left out.
 * @property {Figure[]} figures
 * @property {Child[]} [rewards] The parts of reward.js.
 */

/**
 * @typedef {object} Ending
 * @property {boolean} [won] Only a win is cheered.
 * @property {Earned | null} [earned] What to celebrate, which `rewards` must show.
 * @property {HTMLElement | null} [extra] One quiet action, above the buttons.
 * @property {Child} [tools] Those between Home and the main button.
 * @property {HTMLElement} primary
 */

/** @param {Report & Ending} result */
export function resultPanel(result) {
  const { title, stars: count, won, earned, extra, tools, primary } = result;
  const panel = h(
    "section",
    { class: count === undefined ? "result" : "result starred", "aria-label": title },
    won
      ? [art("characters/shiba-head", "spectator left"), art("characters/bao-joy", "spectator right")]
      : null,
    reportParts(result),
    extra && h("div", "extra", extra),
    h("div", "actions", tool(t("home"), "home", go.home), tools, primary),
  );
  announce(spoken(panel));
  for (let star = 0; star < (count ?? 0); star++) play(VOICES.star, star);
  if (won && (count === 3 || earned?.closes) && !reducesMotion()) throwConfetti();
  if (earned) celebrate(earned);
  ignoreInputBriefly(panel);
  return panel;
}

/**
 * A result to look at again, with no cheering.
 * @type {(report: Report, extra: HTMLElement | null) => HTMLElement}
 */
export const quietResult = (report, extra) =>
  h("section", "result", reportParts(report), extra && h("div", "extra", extra));

/** @param {Report} report */
const reportParts = ({ title, stars: count, notes, figures, rewards = [] }) =>
  /** @type {Child} */ ([
    count !== undefined && stars(count),
    h("h2", "", withNames(title)),
    notes.filter(Boolean).map((note) => h("p", "note", note)),
    figures.length > 0 && h("div", "figures", figures.map(figure)),
    ...rewards,
  ]);

/**
 * All that a result says, the heading first, whatever a small screen leaves out.
 * @param {HTMLElement} panel
 */
function spoken(panel) {
  /** @type {(node: Node) => string} */
  const words = (node) =>
    node instanceof Element
      ? (node.getAttribute("aria-label") ?? [...node.childNodes].map(words).join(" ").trim())
      : (node.textContent ?? "");
  const parts = ["h2", ":scope > .stars, p, .figure"].flatMap((part) => [...panel.querySelectorAll(part)]);
  return parts.map(words).reduce((said, part) => `${said}${/[.!?。！？]$/.test(said) ? "" : "."} ${part}`);
}

function throwConfetti() {
  const colours = ["#E8322A", "#FFC93C", "#6060e0", "#2F9C84", "#FFFDF6"];
  const pieces = Array.from({ length: 30 }, (_, at) =>
    styled(h("i"), {
      colour: colours[at % colours.length],
      x: Math.random(),
      y: Math.random(),
      wait: Math.random(),
    }),
  );
  const shower = h("div", "confetti", pieces);
  byId("screen").append(shower);
  setTimeout(() => shower.remove(), 2300);
}
