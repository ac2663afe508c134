// The result of a round. It takes the place of the controls, so the finished board stays in view.

import { reducesMotion } from "../core/settings.js";
import { ignoreInputBriefly } from "../core/settling.js";
import { play } from "../feedback/sound.js";
import { VOICES } from "../feedback/voices.js";
import { t } from "../words/index.js";
import { button, figure, stars } from "./controls.js";
import { art, byId, h, styled } from "./dom.js";
import { announce } from "./toast.js";

/** @import { Child } from "./dom.js" */

/** @type {(label: string, icon: string, action: () => unknown) => HTMLElement} */
export const resultTool = (label, icon, action) => button(label, action, { icon, look: "tool" });

export const newBestNote = () => h("b", "new-best", t("result.newBest"));

/**
 * @param {object} result
 * @param {string} result.title
 * @param {Child[]} result.notes A line each. An empty one is left out.
 * @param {boolean} [result.won] Only a win is cheered.
 * @param {number} [result.stars] Left out where none could be earned.
 * @param {[label: string, value: string][]} result.figures
 * @param {HTMLElement[]} result.tools
 * @param {HTMLElement} result.primary
 */
export function resultPanel({ title, notes, won, stars: earned, figures, tools, primary }) {
  const starRow = earned === undefined ? null : stars(earned);
  const lines = notes.filter(Boolean).map((note) => h("p", "note", note));
  announce(
    [
      title,
      starRow?.getAttribute("aria-label"),
      ...lines.map((line) => line.textContent),
      ...figures.map((pair) => pair.join(" ")),
    ]
      .filter(Boolean)
      .join(". "),
  );
  for (let star = 0; star < (earned ?? 0); star++) play(VOICES.star, star);
  if (won && earned === 3 && !reducesMotion()) throwConfetti();
  const panel = h(
    "section",
    { class: starRow ? "result starred" : "result", "aria-label": title },
    won
      ? [art("characters/shiba-head", "spectator left"), art("characters/bao-joy", "spectator right")]
      : null,
    starRow,
    h("h2", "", title),
    lines,
    figures.length > 0 &&
      h(
        "div",
        "figures",
        figures.map(([label, value]) => figure(label, value)),
      ),
    h("div", "actions", tools, primary),
  );
  ignoreInputBriefly(panel);
  return panel;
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
