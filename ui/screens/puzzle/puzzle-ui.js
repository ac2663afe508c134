// Makes a puzzle's `GameUi` out of the little that differs between the puzzles.

import { api } from "../../api.js";
import { Board } from "../../board/board.js";
import { warmUp } from "../../board/warm-up.js";
import { announce } from "../../parts/toast.js";
import { clock, number, t } from "../../words/index.js";
import { openBests } from "../bests.js";
import { endlessName } from "../endless.js";
import { levelPicker } from "../levels.js";
import { dailyName, inLine } from "../round-name.js";
import { puzzleScreen } from "./index.js";
import { openLesson } from "./lesson.js";

/** @import { PackSummary, PuzzleView } from "../../types" */
/** @import { GameUi } from "../games.js" */
/** @import { Puzzle, PuzzleOptions, PuzzleSpec, RunUi } from "./contract.js" */

/** A target of more moves than this is drawn as a bar. */
const MOST_DOTS = 26;

/** @type {PuzzleOptions} They suit a puzzle that counts moves against a par. */
const DEFAULTS = {
  crowns: false,
  levelName: (level) => t("round.level", { n: level }),
  restartWords: () => ({ name: t("pause.restart") }),
  figures: ({ moves }) => [[t("figure.moves"), number(moves)]],
  gauge({ moves, goal, rival }) {
    const target = rival?.moves ?? (goal.kind === "moves" ? (goal.most ?? goal.missed) : null) ?? Infinity;
    return { fraction: moves / (target || 1), dots: target <= MOST_DOTS ? target : 0 };
  },
  describe: () => "",
  advice: { say: () => t("advice.winnable") },
  hintNotFound: () => announce(t("hint.notFound")),
  another: (_, custom) => ({ custom }),
  winLine: () => undefined,
  winFigures: ({ moves, par, parOptimal, elapsedMs }) => [
    [t("figure.moves"), number(moves)],
    [t(parOptimal ? "figure.par" : "figure.bestKnown"), number(par ?? moves)],
    [t("figure.time"), clock(elapsedMs)],
  ],
  loss: () => ({ title: t("loss.title"), tools: [] }),
};

/**
 * @template {PuzzleView} V
 * @param {PuzzleSpec<V>} spec
 * @returns {GameUi}
 */
export function puzzleUi(spec) {
  const { run } = spec;
  /** @type {Puzzle} */
  const puzzle = {
    ...DEFAULTS,
    ...spec,
    roundName({ pack, level, daily, custom, runSetup }) {
      if (runSetup && run) return run.name(runSetup);
      if (daily) return dailyName(daily);
      if (level === null) return t(custom ? "round.custom" : "round.code");
      return pack === "endless" ? endlessName(level) : puzzle.levelName(level, pack);
    },
  };
  return {
    ...puzzle,
    async warmUp({ game, pack, level, portion, daily }, isWanted) {
      if (level === null && !daily) return;
      const parts = daily ? ["daily", daily] : [pack === "classic" ? "level" : pack, level, portion];
      const view = await api.rehearseAside([game, ...parts].filter(Boolean).join(":"));
      // A rehearsed board is of no level, so it has no chapter.
      const levels = pack && level && puzzle.chapterArt ? await api.levels(game, pack, level) : [];
      const chapter = levels.find((each) => each.level === level)?.chapter ?? null;
      if (isWanted()) await warmUp(game, await Board.create({ ...view, chapter }, puzzle.renderer), isWanted);
    },
    openLesson: (lesson) => openLesson(puzzle, lesson),
    progress({ pack, level, packs }) {
      const sum = (/** @type {"won" | "levels"} */ count) =>
        packs.reduce((total, each) => total + (each.pack === "endless" ? 0 : each[count]), 0);
      const caption = pack === "endless" ? endlessName(level) : puzzle.levelName(level, pack);
      return { caption, fraction: sum("won") / sum("levels") };
    },
    menu: (summary, pack) => levelPicker(puzzle, summary, pack),
    roundProgress: (round) => (round.runSetup && run ? run.progress(round) : puzzle.roundProgress(round)),
    screen: (view, paused) =>
      view.type === "puzzle"
        ? puzzleScreen(puzzle, view, paused)
        : /** @type {RunUi} */ (run).screen(view, paused),
    bestFigures: ({ moves = 0, score, ms = 0 }) => [
      score === undefined ? [t("figure.moves"), number(moves)] : [t("figure.score"), number(score)],
      [t("figure.time"), clock(ms)],
    ],
    recordRow: (pack, title) =>
      pack.pack === "endless"
        ? { line: t("records.dailiesWon", { n: pack.won }) }
        : { line: recordLine(puzzle, pack), open: () => openBests(title, puzzle.game, pack, puzzle.crowns) },
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {PackSummary} pack
 */
function recordLine({ crowns }, { won, levels, onPar, score }) {
  return inLine(
    t("records.won", { n: won, all: levels }),
    crowns && onPar > 0 && t("records.onPar", { n: onPar }),
    score !== null && t("records.score", { n: score }),
  );
}
