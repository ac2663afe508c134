// The panels that end a puzzle's round: a win or a loss.

import { go } from "../../core/go.js";
import { button, tool } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { withNames } from "../../parts/names.js";
import { resultPanel } from "../../parts/result.js";
import { clock, t } from "../../words/index.js";
import { sharedResult } from "../challenge/result.js";
import { theirResult } from "../challenge/rival.js";
import { bestWayButton } from "./best-way.js";
import { forgetLastResult } from "./straight-on.js";
import { winReport } from "./win.js";

/** @import { DailyWin } from "../daily-win.js" */
/** @import { Puzzle } from "./contract.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 * @param {DailyWin | null} daily
 */
export function endingPanel(puzzle, session, daily) {
  const { view } = session;
  // A code of a board that is already won leaves nothing to praise, replay or share.
  if (view.cameSolved) {
    const primary = onward(puzzle, session);
    return resultPanel({ title: t("solved.title"), notes: [t("solved.note")], figures: [], primary });
  }
  if (view.status !== "won") {
    const { title, note, tools } = puzzle.loss(session);
    const primary = button(t("loss.again"), () => go.retry(view.game), { look: "primary" });
    const theirs = view.rival && h("span", "", withNames(theirResult(view, view.rival)));
    return resultPanel({ title, notes: [note, theirs], figures: [], tools, primary });
  }
  const report = winReport(puzzle, view);
  forgetLastResult();
  return sharedResult(view, {
    ...report,
    notes: [...report.notes, ...(daily?.notes ?? [])],
    rewards: [daily?.reward, ...report.rewards],
    // Time counts in every puzzle's race, so the message gives it even where the result does not.
    sharedFigures: [...new Map([...report.figures, [t("figure.time"), clock(view.elapsedMs)]])],
    won: true,
    earned: view.earned,
    extra: bestWayButton(puzzle, session),
    tools: (share) => [tool(t("win.replay"), "restart", () => go.retry(view.game)), share],
    primary: daily?.primary ?? onward(puzzle, session),
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
function onward(puzzle, session) {
  const { game, next, pack, custom, locked } = session.view;
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const primary = (label, action) => button(label, action, { icon: "next", look: "primary" });
  if (next !== null)
    return primary(t("win.next"), () => go.start(game, { level: next, pack: pack ?? undefined }));
  if (custom)
    return (
      puzzle.afterCustom?.(custom) ??
      primary(t("win.another"), async () => go.start(game, await puzzle.another(session, custom)))
    );
  // After a pack's last level, the menu opens on the pack that has a next one.
  return primary(t("pause.levels"), () => go.menu(game, (locked && pack) || undefined));
}
