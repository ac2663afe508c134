// The Hint control: it shows that it is thinking, and offers a way on where there is no hint to give.

import { play } from "../../feedback/sound.js";
import { button } from "../../parts/controls.js";
import { ask } from "../../parts/sheet.js";
import { announce } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { distanceOf } from "./status.js";

/** @import { Session } from "./session.js" */

/** A quicker answer needs no sign of thought. */
const THINKING_AFTER_MS = 150;

/** @param {Session} session */
export function hintButton(session) {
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
    const { cells, canRewind } = view.hint;
    if (cells.length === 0) return offerWayOn(session, canRewind);
    play("hint");
    board.pointOut();
    if (board.grid.hasFocus) board.grid.focus(cells[0]);
    const places = cells
      .map((cell) => `${board.renderer.nameOf(view, cell)}, ${board.grid.placeOf(cell)}`)
      .join("; ");
    announce(`${t("say.hint", { places })} ${distanceOf(view)}`);
  }
  return element;
}

/**
 * @param {Session} session
 * @param {boolean} canRewind
 */
async function offerWayOn(session, canRewind) {
  const rewind = { label: t("hint.rewind"), icon: "rewind", answer: /** @type {const} */ ("rewind") };
  const shuffle = { label: t("hint.shuffle"), icon: "shuffle", answer: /** @type {const} */ ("shuffle") };
  /** @type {(typeof rewind | typeof shuffle)[]} */
  const ways = canRewind ? [rewind, shuffle] : [shuffle];
  const way = await ask(t("hint.noneTitle"), t(canRewind ? "hint.none" : "hint.noneAtAll"), ways);
  if (way) await session.act(way);
}
