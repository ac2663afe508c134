// Backing up and restoring, and what the player is asked and told on the way.

import { api, kindOf } from "../api.js";
import { go } from "../core/go.js";
import { applySettings } from "../core/settings.js";
import { toast } from "../parts/toast.js";
import { t } from "../words/index.js";
import { chooseRound } from "./conflict.js";
import { fileName, showNotices, tell } from "./notices.js";

/** @import { BackupRefusal } from "../types" */

export async function backUp() {
  if (!(await api.backUp().catch(explainRefusal))) return;
  const warnings = (await api.home()).notices.filter(
    ({ kind }) => kind === "photosNotBackedUp" || kind === "facesNotBackedUp",
  );
  if (warnings.length > 0) await showNotices(warnings);
  else toast(t("backup.saved"));
}

/**
 * Words a refusal that names its cause or its games. Any other is left to the page's usual toast.
 * @param {BackupRefusal} refusal
 */
async function explainRefusal(refusal) {
  const kind = kindOf(refusal);
  if (refusal.cause) return tell(t("backup.failed"), [t(`backup.${refusal.cause}`)]);
  if (kind !== "saveNewer" && kind !== "saveUnreadable") throw refusal;
  const name = (refusal.files ?? []).map(fileName).join(" · ");
  return tell(t("backup.failed"), [t(`backup.${kind}`, { name })]);
}

export async function restore() {
  let answer = await api.restore();
  if (answer.outcome === "cancelled") return;
  if (answer.outcome === "clash") {
    const take = [];
    for (const conflict of answer.conflicts) {
      const count = answer.conflicts.length;
      const side = await chooseRound(
        conflict,
        "backup",
        count > 1 ? ` (${answer.conflicts.indexOf(conflict) + 1}/${count})` : "",
      );
      if (side === undefined) break;
      if (side === "theirs") take.push({ game: conflict.game, slot: conflict.slot });
    }
    answer = await api.finishRestore(take);
  }
  applySettings((await api.home()).settings);
  await go.settings();
  const lines = answer.leftOut.map(({ kind, file, count }) =>
    t(`leftOut.${kind}`, { name: fileName(file), n: count }),
  );
  if (lines.length === 0) return toast(t("backup.restored"));
  const isUnsaved = answer.leftOut.some(({ kind }) => kind === "notSaved" || kind === "newer");
  await tell(t(isUnsaved ? "backup.restoredUnsaved" : "backup.restoredInPart"), lines);
}
