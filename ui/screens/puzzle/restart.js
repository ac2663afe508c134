// Starts a puzzle again, and asks first if that would lose anything for good.

import { go } from "../../core/go.js";
import { confirm } from "../../parts/sheet.js";
import { t } from "../../words/index.js";

/** @import { Puzzle } from "./contract.js" */
/** @import { Session } from "./session.js" */

/**
 * Says whether the player went through with it.
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
export async function restart(puzzle, session) {
  const { game, assisted, firstTry, canUndo, canRedo } = session.view;
  const { name, warning } = puzzle.restartWords();
  const endsFirstTry = firstTry && (canUndo || canRedo);
  const text = assisted ? t("restart.capped") : endsFirstTry ? t("cost.firstTry", { name }) : warning;
  if (text && !(await confirm(t("restart.title"), text, name))) return false;
  // Only a fresh attempt wins back the star that help has cost, and it has no history to undo.
  await (assisted ? go.retry(game) : session.act("restart"));
  return true;
}
