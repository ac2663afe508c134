// The Hint control: it asks for a hint, shows that it is busy, and points out the answer.

import { play } from "../../feedback/sound.js";
import { VOICES } from "../../feedback/voices.js";
import { button } from "../../parts/controls.js";
import { announce } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { distanceOf } from "./status.js";

/** @import { Puzzle } from "./contract.js" */
/** @import { Session } from "./session.js" */

/** The button shows that it is busy only if the answer takes longer than this. */
const THINKING_AFTER_MS = 150;

/**
 * @param {Puzzle} puzzle
 * @param {Session} session
 */
export function hintButton(puzzle, session) {
  const element = button(t("tool.hint"), giveHint, { icon: "hint", look: "tool", key: "H" });
  const label = /** @type {Element} */ (element.querySelector(".label"));
  let asking = false;

  async function giveHint() {
    if (asking) return;
    asking = true;
    const slow = setTimeout(() => {
      element.setAttribute("aria-busy", "true");
      label.textContent = t("hint.busy");
      announce(t("hint.thinking"));
    }, THINKING_AFTER_MS);
    await session.hint().finally(() => {
      asking = false;
      clearTimeout(slow);
      element.removeAttribute("aria-busy");
      label.textContent = t("tool.hint");
    });

    const { board, view } = session;
    if (!view.hint || session.ended) return;
    const { cells } = view.hint;
    if (view.hint.verdict !== "won") return puzzle.hintNotFound(session, view.hint);
    play(VOICES.hint);
    board.pointOut();
    if (board.grid.hasFocus) board.grid.focus(cells[0]);
    const places = cells
      .map((cell) => `${board.renderer.nameOf(view, cell)}, ${board.grid.placeOf(cell)}`)
      .join("; ");
    announce(`${t("say.hint", { places })} ${distanceOf(view)}`);
  }
  return element;
}
