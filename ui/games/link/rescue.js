// The ways on that Link offers when the time has run out, or the board cannot be cleared.

import { configure } from "../../core/settings.js";
import { resultTool } from "../../parts/result.js";
import { ask } from "../../parts/sheet.js";
import { t } from "./words.js";

/** @import { Puzzle } from "../../screens/puzzle/contract.js" */
/** @import { Session } from "../../screens/puzzle/session.js" */
/** @import { Hint } from "../../types" */

/** @type {Puzzle["loss"]} */
export function loss(session) {
  if (session.view.timer?.leftMs !== 0) {
    return {
      title: t("loss.stones"),
      note: t("loss.stonesNote"),
      tools: [resultTool(t("tool.undo"), "undo", () => session.act("undo"))],
    };
  }
  const relax = () => configure({ relaxed: true }).then(() => session.refresh());
  return {
    title: t("loss.time"),
    note: t("loss.timeNote"),
    tools: [
      resultTool(t("loss.untimed"), "play", () => session.act("untimed")),
      resultTool(t("loss.relax"), "clock", relax),
    ],
  };
}

/**
 * @param {Session} session
 * @param {Hint} hint
 */
export async function hintNotFound(session, { canRewind }) {
  const rewind = { label: t("hint.rewind"), icon: "rewind", answer: /** @type {const} */ ("rewind") };
  const shuffle = { label: t("hint.shuffle"), icon: "shuffle", answer: /** @type {const} */ ("shuffle") };
  /** @type {(typeof rewind | typeof shuffle)[]} */
  const ways = canRewind ? [rewind, shuffle] : [shuffle];
  const way = await ask(t("hint.noneTitle"), t(canRewind ? "hint.none" : "hint.noneAtAll"), ways);
  if (way) await session.act(way);
}
