// How a rival and their result are put into words.

import { isolate } from "../../parts/names.js";
import { clock, stopwatch, t } from "../../words/index.js";
import { inLine } from "../round-name.js";

/** @import { Rival, View } from "../../types" */
/** @typedef {Pick<Rival, "ms" | "moves" | "score" | "helped">} Side Either player's result. */

/** @param {Rival} rival */
export const rivalName = ({ name }) => (name ? isolate(name) : t("challenge.friend"));

/**
 * The figure that decides a result, such as "17 moves", and what else there is to say of it.
 * @param {Pick<View, "type">} view
 * @param {Rival} rival
 * @param {Side} side
 */
export function scoreOf({ type }, rival, { ms, moves, score, helped }) {
  const isClose = rival.outcome !== null && clock(rival.ms) === clock(rival.you.ms);
  const time = type === "speed" || isClose ? stopwatch(ms) : clock(ms);
  const figures = { time, moves: t("result.moves", { n: moves }), score: t("result.points", { n: score }) };
  const details = inLine(rival.by === "moves" && time, helped && t("lost.help"));
  return { figure: figures[rival.by], details };
}

/** @type {(view: Pick<View, "type">, rival: Rival) => string} */
export const theirResult = (view, rival) =>
  t("challenge.theirs", { name: rivalName(rival), figure: scoreOf(view, rival, rival).figure });

/**
 * What sets this round apart from one of the player's own.
 * @param {Rival} rival
 */
export const caveat = ({ retuned, unranked }) =>
  retuned ? t("challenge.retuned") : unranked ? t("challenge.unranked") : "";
