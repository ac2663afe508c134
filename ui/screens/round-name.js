// What rounds and packs are called, wherever they are named.

import { shortDate } from "../core/dates.js";
import { t, tKey } from "../words/index.js";

/** @import { Pack, RoundSummary } from "../types" */
/** @import { Words } from "../words/translate.js" */
/** @typedef {Pick<RoundSummary, "game" | "pack" | "level" | "daily" | "custom"> &
 *   Partial<Pick<RoundSummary, "runSetup" | "portion">>} Round */

/** @param {unknown[]} facts Empty ones are left out. */
export const inLine = (...facts) => facts.filter(Boolean).join(" · ");

/** @param {string} day */
export const dailyName = (day) => t("round.daily", { date: shortDate(day) });

/** @type {(ui: { words: Words }, pack: Pack) => string} */
export const packName = ({ words }, pack) => tKey(`pack.${pack}`, words);

/** @param {Round} round It has a portion only in Endless. */
export const portionName = ({ portion }) => portion && t(`portion.${portion}`);

/**
 * A round's name, and how far it has come.
 * @param {{ roundName(round: Round): string, roundProgress(round: RoundSummary): string }} ui
 * @param {RoundSummary} round
 */
export function roundLine(ui, round) {
  const name = round.locked ? t("round.locked", { name: ui.roundName(round) }) : ui.roundName(round);
  return inLine(name, portionName(round), round.race && t("round.challenge"), ui.roundProgress(round));
}
