// What a round is called, wherever it is named.

import { dayName } from "../app/dates.js";
import { t } from "./index.js";

/** @import { PuzzleView, RoundSummary } from "../types" */
/** @typedef {Pick<PuzzleView, "game" | "pack" | "level" | "daily" | "custom">} Round */

/** @param {Round} round */
export function roundName({ game, pack, level, daily, custom }) {
  if (daily) return t("round.daily", { date: dayName(daily) });
  if (game === "guard") return pack ? t(`pack.${pack}`) : t("round.practice");
  if (level !== null) return t(pack === "puzzles" ? "round.puzzle" : "round.level", { n: level });
  return t(custom ? "round.custom" : "round.code");
}

/**
 * Its name, and how far it has come.
 * @param {RoundSummary} round
 */
export function roundLine(round) {
  const { game, left, score } = round;
  const far = game === "guard" ? t("round.points", { n: score }) : t(`round.left.${game}`, { n: left ?? 0 });
  return `${roundName(round)} · ${far}`;
}
