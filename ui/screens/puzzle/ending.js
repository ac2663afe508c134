// The panels that end a puzzle's round: a win or a loss.

import { go } from "../../core/go.js";
import { button, stars as starRow } from "../../parts/controls.js";
import { icon } from "../../parts/dom.js";
import { newBestNote, resultPanel, resultTool } from "../../parts/result.js";
import { clock, t } from "../../words/index.js";
import { share } from "../share.js";

/** @import { PuzzleView } from "../../types" */
/** @import { Figure, Puzzle } from "./contract.js" */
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
  const { game, stars } = view;
  /** @type {Figure[]} The time is rounded up, so that one past its target never reads as the target. */
  const figures = [...puzzle.winFigures(view), [t("figure.time"), clock(view.elapsedMs)]];
  const crowned = puzzle.crowns && view.parResult && view.earned?.recorded;
  return resultPanel({
    title: puzzle.winTitle(view) ?? praise(view),
    notes: [crowned && [icon("crown"), t("win.parMark")], whyStarLost(view), recordNote(view)],
    stars,
    won: true,
    figures,
    tools: [
      resultTool(t("home"), "home", go.home),
      resultTool(t("win.replay"), "restart", () => go.retry(game)),
      resultTool(t("share"), "share", () => share(view, { stars, figures })),
    ],
    primary: onward(puzzle, session),
  });
}

/** @param {PuzzleView} view */
function praise({ parResult, parOptimal, stars }) {
  if (parResult === "beaten") return t("win.beatBestKnown");
  if (parResult === "matched") return t(parOptimal ? "win.onPar" : "win.onBestKnown");
  return t(/** @type {const} */ (["win.1", "win.2", "win.3"])[stars - 1]);
}

/** @param {PuzzleView} view */
function whyStarLost({ starLost, goal, stars }) {
  if (starLost === "moves" && goal.kind === "moves")
    return t("why.moves", { stars: stars + 1, n: goal.missed ?? 0 });
  if (starLost === "time" && goal.kind === "time") return t("why.time", { time: clock(goal.targetMs) });
  return starLost && starLost !== "moves" && starLost !== "time" && t(`why.${starLost}`);
}

/**
 * How the win stands against the record, unless the two are the same.
 * @param {PuzzleView} view
 */
function recordNote({ locked, earned, best, stars, moves, score }) {
  if (locked) return t("result.locked");
  if (earned?.newBest) return newBestNote();
  if (!best) return null;
  const isSame =
    best.stars === stars && (best.score === undefined ? best.moves === moves : best.score === score);
  const figure =
    best.score === undefined
      ? t("result.moves", { n: best.moves ?? 0 })
      : t("result.points", { n: best.score });
  return !isSame && [t("result.best"), starRow(best.stars), figure];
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
