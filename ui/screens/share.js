// Shares a result or a day's card, with the code that opens the same level, deal, daily or basket.

import { tauri } from "../api.js";
import { dayName } from "../core/dates.js";
import { android, isPhone } from "../core/phone.js";
import { toast } from "../parts/toast.js";
import { t } from "../words/index.js";
import { games } from "./games.js";
import { inLine, portionName } from "./round-name.js";

/** @import { Figure } from "../parts/controls.js" */
/** @import { Basket } from "../types" */
/** @import { Round } from "./round-name.js" */
/** @typedef {{ stars: number, figures: Figure[] }} Result */

export const FIRST_TRY = "✨";

/** @type {(result?: Result) => string} */
export const resultLine = ({ stars, figures } = { stars: 0, figures: [] }) =>
  inLine("⭐".repeat(stars), ...figures.map(([label, value]) => `${label} ${value}`));

/**
 * Shares a round with its own code, which opens the board and nothing more.
 * @param {Round & { shareCode: string | null }} view
 * @param {Result} [result]
 */
export const share = (view, result) => shareRound(view, [resultLine(result)], view.shareCode);

/**
 * @param {Round} round
 * @param {string[]} words What the sender has to say of it.
 * @param {string | null} code
 * @param {"share.where" | "share.rematch"} [invitation] It says where to paste the code.
 */
export function shareRound(round, words, code, invitation = "share.where") {
  const ui = games[round.game];
  const lines = [
    inLine(t("app.name"), ui.name(), ui.roundName(round), portionName(round)),
    ...words,
    code && t(invitation, { name: t("code.title") }),
    code,
  ];
  return shareText(lines.filter(Boolean).join("\n"));
}

/**
 * The day in a few lines. It has stars and no figure, so that it gives nothing of a board away.
 * @param {Basket} basket
 * @param {string} today
 */
export function dayCard({ day, dailies, streak, code }, today) {
  const results = dailies.map(({ game, best }) => {
    const result = best ? "⭐".repeat(best.stars) || "✔" : "–";
    return [games[game].emoji, games[game].name(), result, best?.firstTry && FIRST_TRY]
      .filter(Boolean)
      .join(" ");
  });
  const lines = [
    `🍵 ${t("app.name")} · ${dayName(day, { year: "numeric", month: "short", day: "numeric" })}`,
    ...results,
    dailies.some(({ best }) => best?.firstTry) && `${FIRST_TRY} ${t("daily.firstTry")}`,
    day === today && streak > 1 && `🔥 ${t("home.streak", { n: streak })}`,
    code,
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * Opens a phone's share sheet. Where there is none, it copies the text.
 * @param {string} text
 */
export async function shareText(text) {
  if (android) return android.share(text);
  if (isPhone && navigator.share) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      // The player closed the sheet.
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  await tauri.clipboardManager.writeText(text);
  toast(t("share.copied"));
}
