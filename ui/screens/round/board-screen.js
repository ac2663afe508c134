// The screen of a round that is played on a board: a status, the board, and tools whose place the result takes.

import { keyName } from "../../core/key-names.js";
import { focusPrimary, tool } from "../../parts/controls.js";
import { fill, h, styled } from "../../parts/dom.js";
import { t } from "../../words/index.js";
import { roundScreen } from "./screen.js";

/** @import { Board } from "../../board/board.js" */
/** @import { DailyWin } from "../daily-win.js" */
/** @import { RoundParts } from "./screen.js" */

/**
 * @typedef {object} BoardParts
 * @property {string} classes
 * @property {HTMLElement} status
 * @property {Board<any>} board
 * @property {HTMLElement[]} tools Those after Pause.
 * @property {(daily: DailyWin | null) => HTMLElement | void} result Makes the panel, if there is to be one.
 */

/**
 * The command of a key that undoes or redoes. These also work with Control or Command held, and after the end.
 * @param {KeyboardEvent} event
 */
export function undoKey(event) {
  const name = keyName(event);
  if (event.altKey || (name !== "z" && name !== "y")) return null;
  return name === "y" || event.shiftKey ? "redo" : "undo";
}

/** @param {BoardParts & Omit<RoundParts, "root" | "stage" | "showResult">} parts Its `key` is asked first. */
export function boardScreen(parts) {
  const { board, session } = parts;
  const toolbar = h("div", "tools", tool(t("tool.pause"), "pause", parts.pause, "Escape"), parts.tools);
  const dock = h("div", "dock", toolbar);
  const root = h(
    "main",
    { class: `play ${parts.classes}`, "data-game": session.view.game },
    parts.status,
    board.root,
    dock,
  );
  board.onTurn(() => styled(root, { shape: board.shape }));

  /** @param {HTMLElement} contents */
  function setDock(contents) {
    if (dock.contains(document.activeElement)) board.grid.focus(board.grid.cursor);
    fill(dock, contents);
    root.classList.toggle("ended", contents !== toolbar);
    root.classList.toggle("won", session.view.status === "won");
    focusPrimary(contents);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (parts.key?.(event)) return true;
    if (event.altKey || event.ctrlKey || event.metaKey || session.view.status !== "playing") return false;
    const pressed = [...root.querySelectorAll("button")].find(
      (each) => each.getAttribute("aria-keyshortcuts")?.toLowerCase() === keyName(event).toLowerCase(),
    );
    if (!event.repeat) pressed?.click();
    return Boolean(pressed) || board.input.key(event);
  }

  /** @param {DailyWin | null} daily */
  function showResult(daily) {
    const panel = parts.result(daily);
    if (panel) setDock(panel);
  }

  const screen = roundScreen({ ...parts, root, stage: board.stage, key, showResult });
  return { ...screen, showTools: () => setDock(toolbar) };
}
