// Tells the player what happened to a save.

import { api } from "../api.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { t } from "../words/index.js";
import { games } from "./games.js";

/** @import { Notice } from "../types" */

/** Whether the player was last told that saving has stopped. */
let failing = false;

/** @type {(file: Notice["file"]) => string} */
export const fileName = (file) => (file === "settings" ? t("settings.title") : games[file].name());

/** @type {(notice: Notice) => string} */
const noticeText = ({ kind, file }) => t(`notice.${kind}`, { name: fileName(file) });

/**
 * Shows what is too important for a toast, until the player has closed it.
 * @param {string} title
 * @param {string[]} lines
 */
export function tell(title, lines) {
  const sheet = openSheet(title, [
    [...new Set(lines)].map((line) => h("p", "", line)),
    button(t("ok"), () => sheet.close(), { look: "primary" }),
  ]);
  return sheet.closed;
}

/**
 * Shows notices, and dismisses them once the player has answered.
 * @param {Notice[]} notices
 */
export async function showNotices(notices) {
  if (notices.length === 0) return;
  await tell(t("notice.title"), notices.map(noticeText));
  // Rust takes back a failure to save once it is over, and until then Home shows it.
  await Promise.all(notices.filter((notice) => !isSaveFailure(notice)).map(({ id }) => api.dismiss(id)));
}

/** @param {Notice} notice */
const isSaveFailure = ({ kind }) => kind === "saveFailed";

/** Rust tries a failed write again this often. */
const RETRY_MS = 1000;

/**
 * A warning that stays on its screen for as long as progress cannot be saved.
 * @param {Notice[]} notices
 */
export function savingWarning(notices) {
  if (!notices.some(isSaveFailure)) return null;
  const warning = h("p", "warning", t("notice.saveFailed"));
  failing = true;
  async function check() {
    if (!warning.isConnected) return;
    if ((await api.home()).notices.some(isSaveFailure)) return void setTimeout(check, RETRY_MS);
    warning.remove();
    watchSaving({ saveFailed: false });
  }
  setTimeout(check, RETRY_MS);
  return warning;
}

/**
 * Says so when saving stops working during play, and when it works again.
 * @param {{ saveFailed: boolean }} view
 */
export function watchSaving({ saveFailed }) {
  if (saveFailed === failing) return;
  failing = saveFailed;
  toast(t(failing ? "notice.saveFailed" : "notice.savingAgain"), "warning");
}
