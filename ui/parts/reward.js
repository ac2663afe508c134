// What a result brings beyond its stars: a new best, a dish, and the end of a chapter or a pack.

import { api } from "../api.js";
import { buzz } from "../feedback/haptics.js";
import { play } from "../feedback/sound.js";
import { VOICES } from "../feedback/voices.js";
import { clock, t, tKey } from "../words/index.js";
import { bar } from "./controls.js";
import { art, h } from "./dom.js";

/** @import { Earned, Gain, View } from "../types" */
/** @import { Child } from "./dom.js" */

/**
 * @param {object} reward
 * @param {string} reward.art
 * @param {Child} reward.title
 * @param {string} reward.line
 * @param {string} [reward.kind] A class, for a card with a look of its own.
 */
export const rewardCard = ({ art: name, title, line, kind = "" }) =>
  h(
    "div",
    `reward ${kind}`,
    art(name),
    h("div", "", h("p", "reward-title", title), h("p", "reward-line", line)),
  );

/**
 * A difference of time, such as 5 s or 1:05.
 * @param {number} ms
 */
const timeSpan = (ms) => (ms <= 59000 ? t("result.seconds", { n: Math.ceil(ms / 1000) }) : clock(ms));

/** @param {Gain} gain */
export const newBestNote = (gain) => [
  h("b", "new-best", t("result.newBest")),
  h("b", "gain", gainText(gain)),
];

/**
 * One figure is enough: the one that the game is played for, if that is better.
 * @param {Gain} gain
 */
function gainText({ score, moves, ms, stars }) {
  if (score) return t("gain.score", { n: score });
  if (moves) return t("gain.moves", { n: moves });
  return ms ? t("gain.time", { time: timeSpan(ms) }) : t("gain.stars", { n: stars });
}

/** @param {Earned} earned */
export function servedText(earned) {
  const names = earned.unserved.map((dish) => tKey(`dish.${dish}`));
  return t("result.served", { name: names.join(" + ") });
}

/**
 * The dish to serve, or else the way to the next. A chapter's end takes the place of that, and so does a daily's season.
 * @param {Pick<View, "earned" | "daily">} view
 */
export function dishReward({ earned, daily }) {
  if (earned?.toServe)
    return rewardCard({
      kind: "served",
      art: `dishes/${earned.toServe}`,
      title: servedText(earned),
      line: tKey(`dishLine.${earned.toServe}`),
    });
  if (!earned?.nextDish || earned.closes || daily) return null;
  const { name, needs, progress } = earned.nextDish;
  return dishWay(`dishes/${name}`, t("result.nextDish", { n: needs, name: tKey(`dish.${name}`) }), progress);
}

/** @type {(art: string, line: string, progress: number) => HTMLElement} */
export const dishWay = (name, line, progress) =>
  h("div", "dish-way", h("p", "", line), bar(progress), art(name));

/**
 * Call it as the rewards come on screen.
 * @param {Earned} earned
 */
export function celebrate(earned) {
  const { closes, toServe } = earned;
  if (closes || toServe) {
    play(closes ? VOICES.fanfare : VOICES.dish, closes?.kind === "pack" ? 1 : 0);
    buzz("medium");
  }
  if (!toServe) return;
  // A result that came up while the app was hidden has not been seen until the player is back.
  if (document.hidden)
    document.addEventListener("visibilitychange", () => api.dishSeen(toServe), { once: true });
  else api.dishSeen(toServe);
}
