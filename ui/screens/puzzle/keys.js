// The keys of the puzzle screen. The board handles its own: arrows and zoom.

import { keyName } from "../../core/key-names.js";

/** @import { Session } from "./session.js" */

/**
 * Makes the screen's key handler, which says whether it used the key.
 * @param {Session} session
 * @param {() => { element: HTMLElement, key: string }[]} shortcuts The buttons that a key presses during play.
 * @returns {(event: KeyboardEvent) => boolean}
 */
export function puzzleKeys(session, shortcuts) {
  return (event) => {
    const name = keyName(event);
    if (event.altKey) return false;
    // Undo and redo also work with Control or Command held, and after the round has ended.
    if (name === "z" || name === "y") {
      session.act(name === "y" || event.shiftKey ? "redo" : "undo");
      return true;
    }
    if (event.ctrlKey || event.metaKey || session.view.status !== "playing") return false;
    const shortcut = shortcuts().find(({ key }) => key.toLowerCase() === name.toLowerCase());
    if (!event.repeat) shortcut?.element.click();
    return Boolean(shortcut) || session.board.key(event);
  };
}
