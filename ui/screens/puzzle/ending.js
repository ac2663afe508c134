// The panels that end a puzzle's round: a win or a loss.

import { go } from "../../core/go.js";
import { button } from "../../parts/controls.js";
import { icon } from "../../parts/dom.js";
import { resultPanel, resultTool } from "../../parts/result.js";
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
  return session.view.status === "won" ? win(puzzle, session) : loss(puzzle, session);
}

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
function win(puzzle, session) {
  const { view } = session;
  const { game, stars, par, moves } = view;
  const onPar = par !== null && moves <= par && !view.assisted;
  /** @type {Figure[]} */
  const figures = [...puzzle.winFigures(view), [t("figure.time"), clock(view.elapsedMs)]];
  // Replay starts a level or daily afresh, which lifts a hint's cap on stars. No setup gives the same deal
  // for any other round, so that one is restarted instead.
  const setup = view.level
    ? { level: view.level, pack: view.pack ?? undefined }
    : view.daily && { daily: view.daily };
  const replay = () => (setup ? go.start(game, { ...setup, fresh: true }) : session.act("restart"));
  const praise = /** @type {const} */ (["win.1", "win.2", "win.3"])[stars - 1];
  return resultPanel({
    title: puzzle.winTitle(view) ?? t(onPar ? "win.onPar" : praise),
    note: onPar && puzzle.crowns ? [icon("crown"), t("win.parMark")] : view.assisted && t("win.assisted"),
    stars,
    figures,
    tools: [
      resultTool(t("home"), "home", go.home),
      resultTool(t("win.replay"), "restart", replay),
      resultTool(t("share"), "share", () => share(view, { stars, figures })),
    ],
    primary: onward(view),
  });
}

/** @param {PuzzleView} view */
function onward({ game, next, pack, daily, custom, picture }) {
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const primary = (label, action) => button(label, action, { icon: "next", look: "primary" });
  if (next !== null)
    return primary(t("win.next"), () => go.start(game, { level: next, pack: pack ?? undefined }));
  if (custom)
    return primary(t("win.another"), () => go.start(game, { custom, picture: picture ?? undefined }));
  return daily
    ? primary(t("calendar.title"), go.calendar)
    : primary(t("pause.levels"), () => go.menu(game, pack ?? undefined));
}

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
function loss(puzzle, session) {
  const { title, note, tools } = puzzle.loss(session);
  return resultPanel({
    title,
    note,
    figures: [],
    tools: [resultTool(t("home"), "home", go.home), ...tools],
    primary: button(t("loss.again"), () => session.act("restart"), { look: "primary" }),
  });
}
