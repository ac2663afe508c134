// Backing up and restoring, and what the player is asked and told on the way.

import { api, kindOf } from "../api.js";
import { go } from "../core/go.js";
import { applySettings } from "../core/settings.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { t } from "../words/index.js";
import { loadGames } from "./games.js";
import { fileName, showNotices, tell } from "./notices.js";
import { roundLine } from "./round-name.js";

/** @import { BackupRefusal, Conflict, RoundSummary } from "../types" */
/** @import { GameUi } from "./games.js" */

export async function backUp() {
  if (!(await api.backUp().catch(explainRefusal))) return;
  const warnings = (await api.home()).notices.filter(({ kind }) => kind === "photosNotBackedUp");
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
  const games = await loadGames();
  const name = (refusal.files ?? []).map((file) => fileName(file, games)).join(" · ");
  return tell(t("backup.failed"), [t(`backup.${kind}`, { name })]);
}

export async function restore() {
  let answer = await api.restore();
  if (answer.outcome === "cancelled") return;
  const games = await loadGames();
  if (answer.outcome === "clash") {
    const take = [];
    for (const conflict of answer.conflicts) {
      const side = await chooseRound(conflict, answer.conflicts, games[conflict.game]);
      if (side === undefined) break;
      if (side === "theirs") take.push({ game: conflict.game, slot: conflict.slot });
    }
    answer = await api.finishRestore(take);
  }
  applySettings((await api.home()).settings);
  await go.settings();
  const lines = answer.leftOut.map(({ kind, file, count }) =>
    t(`leftOut.${kind}`, { name: fileName(file, games), n: count }),
  );
  if (lines.length === 0) return toast(t("backup.restored"));
  const isUnsaved = answer.leftOut.some(({ kind }) => kind === "notSaved" || kind === "newer");
  await tell(t(isUnsaved ? "backup.restoredUnsaved" : "backup.restoredInPart"), lines);
}

/**
 * Shows how far each side's round has come. Closing the sheet gives no answer.
 * @param {Conflict} conflict
 * @param {Conflict[]} all
 * @param {GameUi} ui
 * @returns {Promise<"ours" | "theirs" | undefined>}
 */
async function chooseRound(conflict, all, ui) {
  /** @type {"ours" | "theirs" | undefined} */
  let chosen;
  const option = (/** @type {"ours" | "theirs"} */ side) => {
    const choose = () => {
      chosen = side;
      sheet.close();
    };
    const element = button(t(`backup.${side}`), choose);
    element.classList.add("two-lines");
    element.append(h("small", "", standing(ui, conflict[side])));
    return element;
  };
  const title = t("backup.clashTitle", { name: ui.name() });
  const sheet = openSheet(all.length > 1 ? `${title} (${all.indexOf(conflict) + 1}/${all.length})` : title, [
    h("p", "", t("backup.clashText")),
    option("ours"),
    option("theirs"),
  ]);
  await sheet.closed;
  return chosen;
}

/** @type {(ui: GameUi, round: RoundSummary) => string} */
const standing = (ui, round) =>
  [roundLine(ui, round), round.moves !== null && t("backup.moves", { n: round.moves })]
    .filter(Boolean)
    .join(" · ");
