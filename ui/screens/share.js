// Copies a result, with the code that opens the same level, daily or deal.

import { tauri } from "../api.js";
import { toast } from "../parts/toast.js";
import { t } from "../words/index.js";
import { loadGame } from "./games.js";

/** @import { Round } from "./round-name.js" */

/**
 * @param {Round & { shareCode: string | null }} view
 * @param {{ stars: number, figures: [label: string, value: string][] }} [result]
 */
export async function share(view, result) {
  const ui = await loadGame(view.game);
  const figures = result?.figures.map(([label, value]) => `${label} ${value}`) ?? [];
  const lines = [
    `${t("app.name")} · ${ui.name()} · ${ui.roundName(view)}`,
    ["⭐".repeat(result?.stars ?? 0), ...figures].filter(Boolean).join(" · "),
    view.shareCode,
  ];
  await tauri.clipboardManager.writeText(lines.filter(Boolean).join("\n"));
  toast(t("share.copied"));
}
