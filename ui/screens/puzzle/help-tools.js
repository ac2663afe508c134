// Help has two steps. Hint gives a free nudge, whose line then offers what costs a star, and the lesson.

import { play } from "../../feedback/sound.js";
import { VOICES } from "../../feedback/voices.js";
import { button, tool } from "../../parts/controls.js";
import { confirm } from "../../parts/sheet.js";
import { announce, clearAllToasts } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { costMark, helpCost } from "./cost.js";
import { adviceOf, helpLine } from "./help-marks.js";

/** @import { PuzzleView } from "../../types" */
/** @import { Puzzle } from "./contract.js" */
/** @import { Session } from "./session.js" */

/** The line says that the solver is at work only if the answer takes longer than this. */
const THINKING_AFTER_MS = 150;

/** @param {PuzzleView} view */
const helpIn = (view) => JSON.stringify([view.advice, view.hint]);

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 * @param {() => void} changed Hears that `sentence` has changed with no new view.
 */
export function helpTools(puzzle, session, changed) {
  const nudge = () => ask(() => session.advise(false));
  const hint = tool(t("tool.hint"), "hint", nudge, "H");
  const showMe = button(t("tool.showMe"), reveal, { look: "chip", key: "M" });
  const shortest = button(t("tool.shortest"), () => ask(() => session.hint()), { look: "chip", key: "B" });
  const putAway = button(t("tool.putAway"), () => session.act("put_away"), {
    icon: "close",
    look: "round",
    key: "X",
  });
  const showCost = costMark(showMe);
  /** @type {string | null} While the solver is slow, the help that its answer will replace. */
  let replacing = null;

  /** The button shows the star that it costs. A first try takes a question. */
  async function reveal() {
    const [name, { view }] = [t("tool.showMe"), session];
    if (view.firstTry && !(await confirm(t("cost.showMe"), helpCost(name, view), name))) return;
    await ask(() => session.advise(true));
  }

  /** @param {PuzzleView} view */
  function hasMoreToShow(view) {
    const advice = adviceOf(view);
    return advice?.taps.length === 0 && !puzzle.advice.showsTaps?.(advice);
  }

  /**
   * A tick of the clock may bring the answer before the question's own call returns.
   * @param {PuzzleView} view
   */
  const isThinking = (view) => replacing === helpIn(view);

  /** @param {string | null} help */
  function setThinking(help) {
    replacing = help;
    clearAllToasts();
    if (isThinking(session.view)) announce(t("hint.thinking"));
    changed();
  }

  /** @param {() => Promise<void>} question */
  async function ask(question) {
    const before = helpIn(session.view);
    const slow = setTimeout(() => session.ended || setThinking(before), THINKING_AFTER_MS);
    await question().finally(() => {
      clearTimeout(slow);
      if (!session.ended) setThinking(null);
    });
    const { board, view } = session;
    if (session.ended) return;
    if (view.hint && view.hint.verdict !== "won") return void puzzle.hintNotFound(session, view.hint);
    if (!view.hint && !view.advice) return;
    play(VOICES.hint);
    board.pointOut();
    const taps = view.hint?.cells ?? view.advice?.taps ?? [];
    if (taps.length > 0 && board.grid.hasFocus) board.grid.focus(taps[0]);
    announce(spoken(view));
  }

  /** @param {PuzzleView} view */
  function spoken(view) {
    const { board } = session;
    const line = helpLine(puzzle, view);
    if (!view.advice) return `${t("say.hint", { places: board.describe(view.hint?.cells ?? []) })} ${line}`;
    const { cells, taps } = view.advice;
    if (taps.length > 0) return `${line} ${t("say.taps", { places: board.describe(taps, false) })}`;
    const marks = cells.length > 0 && t("say.marked", { places: board.describe([...new Set(cells)]) });
    return [line, marks, hasMoreToShow(view) && helpCost(t("tool.showMe"), view)].filter(Boolean).join(" ");
  }

  return {
    hint,
    nudge,
    /** @param {PuzzleView} view What the player has asked for, if anything. */
    sentence: (view) => (isThinking(view) ? t("hint.thinking") : helpLine(puzzle, view)),

    /**
     * @param {PuzzleView} view
     * @param {HTMLElement | undefined} lesson
     */
    chips(view, lesson) {
      showCost(view);
      return [
        hasMoreToShow(view) && showMe,
        view.assisted && view.goal.kind === "moves" && shortest,
        lesson,
        helpLine(puzzle, view) && putAway,
      ].filter((chip) => chip instanceof HTMLElement);
    },
  };
}
