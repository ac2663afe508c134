// Tells the player what happened to a save.

import { api } from "../api.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { t } from "../words/index.js";
import { loadGames } from "./games.js";

/** @import { Game, Notice } from "../types" */
/** @import { GameUi } from "./games.js" */

/**
 * @param {Notice} notice
 * @param {Record<Game, GameUi>} games
 */
export function noticeText({ kind, file }, games) {
  return t(`notice.${kind}`, { name: file === "settings" ? t("settings.title") : games[file].name() });
}

/**
 * Shows the notices that were waiting at launch. They stay until the player has answered.
 * @param {Notice[]} notices
 */
export async function showNotices(notices) {
  if (notices.length === 0) return;
  const games = await loadGames();
  const sheet = openSheet(t("notice.title"), [
    notices.map((notice) => h("p", "", noticeText(notice, games))),
    button(t("ok"), () => sheet.close(), { look: "primary" }),
  ]);
  await sheet.closed;
  await Promise.all(notices.map((notice) => api.dismiss(notice.id)));
}

let failing = false;

/**
 * Says so when saving stops working during play, and when it works again.
 * @param {{ saveFailed: boolean }} view
 */
export function watchSaving({ saveFailed }) {
  if (saveFailed === failing) return;
  failing = saveFailed;
  toast(t(failing ? "notice.saveFailed" : "notice.savingAgain"), "warning");
}
