// The panels that end a puzzle's round: a win, the clock running out, or a board that cannot be won.

import { go } from "../../app/go.js";
import { configure } from "../../app/settings.js";
import { share } from "../../app/share.js";
import { button } from "../../parts/controls.js";
import { icon } from "../../parts/dom.js";
import { resultPanel } from "../../parts/result.js";
import { clock, number, t } from "../../words/index.js";

/** @import { Puzzle } from "../../games/puzzle.js" */
/** @import { PuzzleView } from "../../types" */
/** @import { Session } from "./session.js" */

/** @type {(label: string, name: string, action: () => unknown) => HTMLElement} */
const tool = (label, name, action) => button(label, action, { icon: name, look: "tool" });

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
export function endingPanel(puzzle, session) {
  return session.view.status === "won" ? win(puzzle, session) : loss(session);
}

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
function win(puzzle, session) {
  const { view } = session;
  const { game, stars, par, moves } = view;
  const onPar = par !== null && moves <= par && !view.assisted;
  /** @type {[string, string][]} */
  const figures = [
    [t("figure.moves"), number(moves)],
    par === null
      ? [t("figure.score"), number(view.score)]
      : [t(view.parOptimal ? "figure.par" : "figure.bestKnown"), number(par)],
    [t("figure.time"), clock(view.elapsedMs)],
  ];
  // A level or daily is dealt afresh, which lifts a hint's cap. Another round has no setup that gives its deal.
  const setup = view.level
    ? { level: view.level, pack: view.pack ?? undefined }
    : view.daily && { daily: view.daily };
  const replay = () => (setup ? go.start(game, { ...setup, fresh: true }) : session.act("restart"));
  const praise = /** @type {const} */ (["win.1", "win.2", "win.3"])[stars - 1];
  return resultPanel({
    title: puzzle.winTitle?.(view) ?? t(onPar ? "win.onPar" : praise),
    note: onPar && puzzle.crowns ? [icon("crown"), t("win.parMark")] : view.assisted && t("win.assisted"),
    stars,
    figures,
    tools: [
      tool(t("home"), "home", go.home),
      tool(t("win.replay"), "restart", replay),
      tool(t("share"), "share", () => share(view, { stars, figures })),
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

/** @param {Session} session */
function loss(session) {
  const outOfTime = session.view.timer?.leftMs === 0;
  const relax = async () => {
    await configure({ relaxed: true });
    await session.refresh();
  };
  return resultPanel({
    title: t(outOfTime ? "loss.time" : "loss.stones"),
    note: t(outOfTime ? "loss.timeNote" : "loss.stonesNote"),
    figures: [],
    tools: [
      tool(t("home"), "home", go.home),
      ...(outOfTime
        ? [
            tool(t("loss.untimed"), "play", () => session.act("untimed")),
            tool(t("loss.relax"), "clock", relax),
          ]
        : [tool(t("tool.undo"), "undo", () => session.act("undo"))]),
    ],
    primary: button(t("loss.again"), () => session.act("restart"), { look: "primary" }),
  });
}
