// The panels that end a puzzle's round: a win or a loss.

import { go } from "../../core/go.js";
import { button } from "../../parts/controls.js";
import { openResultSheet, resultPanel, resultTool } from "../../parts/result.js";
import { t } from "../../words/index.js";
import { share } from "../share.js";
import { forgetLastResult } from "./straight-on.js";
import { winReport } from "./win.js";

/** @import { PuzzleView } from "../../types" */
/** @import { Puzzle } from "./contract.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
export function endingPanel(puzzle, session) {
  if (session.view.cameSolved) return cameSolved(puzzle, session);
  return session.view.status === "won" ? win(puzzle, session) : loss(puzzle, session);
}

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
function win(puzzle, session) {
  const { view } = session;
  const report = winReport(puzzle, view);
  forgetLastResult();
  return resultPanel({
    ...report,
    won: true,
    earned: view.earned,
    extra: puzzle.winAction(view),
    tools: [
      resultTool(t("home"), "home", go.home),
      resultTool(t("win.replay"), "restart", () => go.retry(view.game)),
      resultTool(t("share"), "share", () => share(view, report)),
    ],
    primary: onward(puzzle, session),
  });
}

/**
 * The result of a level that went straight on, above the level that followed it.
 * @param {Puzzle} puzzle
 * @param {PuzzleView} won
 */
export function openLastResult(puzzle, won) {
  const report = winReport(puzzle, won);
  const replay = () => go.start(won.game, { level: won.level ?? undefined, pack: won.pack ?? undefined });
  openResultSheet(puzzle.roundName(won), report, [
    button(t("win.replay"), replay, { icon: "restart" }),
    button(t("share"), () => share(won, report), { icon: "share" }),
  ]);
}

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
function onward(puzzle, session) {
  const { game, next, pack, daily, custom } = session.view;
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const primary = (label, action) => button(label, action, { icon: "next", look: "primary" });
  if (next !== null)
    return primary(t("win.next"), () => go.start(game, { level: next, pack: pack ?? undefined }));
  if (custom)
    return primary(t("win.another"), async () => go.start(game, await puzzle.another(session, custom)));
  return daily
    ? primary(t("calendar.title"), go.calendar)
    : primary(t("pause.levels"), () => go.menu(game, pack ?? undefined));
}

/**
 * A code of a board that is already won. There is nothing to praise, replay or share.
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
const cameSolved = (puzzle, session) =>
  resultPanel({
    title: t("solved.title"),
    notes: [t("solved.note")],
    figures: [],
    tools: [resultTool(t("home"), "home", go.home)],
    primary: onward(puzzle, session),
  });

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
function loss(puzzle, session) {
  const { title, note, tools } = puzzle.loss(session);
  return resultPanel({
    title,
    notes: [note],
    figures: [],
    tools: [resultTool(t("home"), "home", go.home), ...tools],
    primary: button(t("loss.again"), () => go.retry(session.view.game), { look: "primary" }),
  });
}
