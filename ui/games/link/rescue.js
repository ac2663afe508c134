// The ways on that Link offers to a player who is stuck, is out of time, or cannot clear the board.

import { configure } from "../../core/settings.js";
import { ignoreInputBriefly } from "../../core/settling.js";
import { topSheet } from "../../core/sheet-stack.js";
import { tool } from "../../parts/controls.js";
import { ask } from "../../parts/sheet.js";
import { toast } from "../../parts/toast.js";
import { costMark, helpCost } from "../../screens/puzzle/cost.js";
import { t } from "./words.js";

/** @import { Command } from "../../api.js" */
/** @import { Puzzle } from "../../screens/puzzle/contract.js" */
/** @import { Session } from "../../screens/puzzle/session.js" */
/** @import { Hint, LinkView } from "../../types" */

/**
 * Shuffle, which asks first while it costs anything.
 * @param {Session<LinkView>} session
 * @param {() => unknown} nudge
 */
export function shuffleTool(session, nudge) {
  const name = t("tool.shuffle");
  const shuffle = () => session.act("shuffle");
  async function press() {
    const cost = helpCost(name, session.view);
    if (!cost) return shuffle();
    const way = await ask(t("shuffle.title"), t("shuffle.text", { cost }), [
      { label: t("tool.hint"), icon: "hint", answer: nudge },
      { label: name, icon: "shuffle", answer: shuffle },
    ]);
    return way?.();
  }
  const element = tool(name, "shuffle", press, "S");
  return { element, update: costMark(element) };
}

/** @type {Puzzle["loss"]} */
export function loss(session) {
  if (session.view.lostBy === "deadEnd") {
    return {
      title: t("loss.stones"),
      tools: session.view.canUndo ? [tool(t("tool.undo"), "undo", () => session.act("undo"))] : [],
    };
  }
  async function relax() {
    await configure({ relaxed: true });
    await session.refresh();
    toast(t("loss.relaxed"));
  }
  return {
    title: t("loss.time"),
    note: t("loss.timeNote"),
    tools: [
      tool(t("loss.untimed"), "play", () => session.act("untimed")),
      tool(t("loss.relax"), "clock", relax),
    ],
  };
}

/**
 * Offers the ways out of a position with no known win, the free ones first.
 * @param {Session<LinkView>} session
 * @param {Hint} hint
 */
export async function hintNotFound(session, { verdict, canRewind }) {
  const { view } = session;
  /** @type {(label: string, command: Command, icon?: string) => { label: string, answer: Command, icon: string }} */
  const way = (label, command, icon = command) => ({ label, answer: command, icon });
  const paid = canRewind ? way(t("hint.rewind"), "rewind") : way(t("tool.shuffle"), "shuffle");
  const ways = [
    ...(view.canUndo ? [way(t("tool.undo"), "undo")] : []),
    way(t("loss.untimed"), "put_away", "play"),
    paid,
  ];
  // With no time bar, the goal is no shuffle, so the one at a dead end is not free.
  const free = view.timer ? "hint.undoOrPlayOn" : view.canUndo ? "hint.undo" : "hint.playOn";
  const title = t(verdict === "lost" ? "hint.lost" : "hint.notFound");
  const answer = ask(title, t(free, { cost: helpCost(paid.label, view) }).trim(), ways);
  // The solver may have taken a while, so the player's hand may be back on the board.
  ignoreInputBriefly(topSheet()?.root);
  const command = await answer;
  if (command) await session.act(command);
}
