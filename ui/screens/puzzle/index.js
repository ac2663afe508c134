// The screen on which every puzzle is played.

import { go } from "../../app/go.js";
import { share } from "../../app/share.js";
import { Board } from "../../board/board.js";
import { button, enable, stars } from "../../parts/controls.js";
import { fill, h, styled } from "../../parts/dom.js";
import { openPause } from "../../parts/pause.js";
import { topSheet } from "../../parts/sheet.js";
import { toast } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { roundName } from "../../words/rounds.js";
import { hintButton } from "./hint.js";
import { react } from "./reactions.js";
import { Session } from "./session.js";
import { statusPanel } from "./status.js";

/** @import { Screen } from "../../app/navigation.js" */
/** @import { Puzzle } from "../../games/puzzle.js" */
/** @import { PuzzleView } from "../../types" */

/** How long a finished board is left to be admired. */
const ADMIRE_MS = 500;
/** In CSS pixels: with cells this small, the player is told that the board zooms. */
const TINY_CELL = 26;

/**
 * @param {Puzzle} puzzle
 * @param {PuzzleView} first
 * @param {boolean} paused Whether a timed round waits for the player.
 * @returns {Promise<Screen>}
 */
export async function puzzleScreen(puzzle, first, paused) {
  const board = await Board.create(first, puzzle.renderer, tap);
  const session = new Session(first, board, changed);
  const extras = puzzle.extras(session);
  const status = statusPanel(first, extras);

  const pauseButton = button(t("tool.pause"), pause, { icon: "pause", look: "tool", key: "Escape" });
  const undo = button(t("tool.undo"), () => session.act("undo"), { icon: "undo", look: "tool", key: "Z" });
  const redo = button(t("tool.redo"), () => session.act("redo"), { icon: "redo", look: "tool", key: "Y" });
  const hint = hintButton(session);
  const tools = h("div", "tools", pauseButton, extras.tool.element, undo, redo, hint);
  const dock = h("div", "dock", tools);
  const root = h(
    "main",
    { class: extras.companion ? "play square" : "play", "data-game": first.game },
    status.root,
    board.root,
    dock,
  );
  styled(root, { shape: board.shape });
  let endingTimer = 0;

  /** @param {number} cell */
  function tap(cell) {
    if (session.view.status !== "playing") return false;
    return extras.takesTap?.() || session.tap(cell);
  }

  function pause() {
    const restart = extras.restart ?? (() => session.act("restart"));
    const actions = [
      { label: t("pause.restart"), icon: "restart", action: restart },
      { label: t("pause.share"), icon: "share", action: () => share(session.view) },
    ];
    openPause(first, { actions, switches: extras.switches?.() });
  }

  /** @param {PuzzleView} view */
  function update(view) {
    status.update(view);
    extras.update?.(view);
    enable(undo, view.canUndo);
    enable(redo, view.canRedo);
    root.classList.toggle("timed", view.timer !== null && view.status === "playing");
  }

  /**
   * @param {PuzzleView} view
   * @param {PuzzleView} before
   */
  function changed(view, before) {
    update(view);
    react(view, before, board, puzzle.left(view));
    if (view.status === before.status) return;
    clearTimeout(endingTimer);
    if (view.status === "playing") setDock(tools);
    else endingTimer = setTimeout(end, view.status === "won" ? ADMIRE_MS : 0);
  }

  async function end() {
    for (let sheet; (sheet = topSheet());) await sheet.closed;
    if (session.ended) return;
    const { view } = session;
    if (view.status === "won" && view.next !== null && puzzle.goesStraightOn?.(view)) {
      toast([stars(view.stars), t("win.toast", { name: roundName(view) })]);
      return go.start(view.game, { level: view.next, pack: view.pack ?? undefined });
    }
    const { endingPanel } = await import("./ending.js");
    if (session.view.status !== "playing" && !session.ended) setDock(endingPanel(puzzle, session));
  }

  /** @param {HTMLElement} contents */
  function setDock(contents) {
    if (dock.contains(document.activeElement)) board.grid.focus(board.grid.cursor);
    fill(dock, contents);
    root.classList.toggle("ended", contents !== tools);
    root.classList.toggle("won", session.view.status === "won");
    /** @type {HTMLElement | null} */ (contents.querySelector(".primary"))?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const name = event.key.toLowerCase();
    if (event.altKey) return false;
    if (name === "z" || name === "y") {
      session.act(name === "y" || event.shiftKey ? "redo" : "undo");
      return true;
    }
    if (event.ctrlKey || event.metaKey || session.view.status !== "playing") return false;
    const control = { escape: pauseButton, h: hint, [extras.tool.key.toLowerCase()]: extras.tool.element }[
      name
    ];
    if (!event.repeat) control?.click();
    return Boolean(control) || board.key(event);
  }

  const watch = () => session.setOnScreen(!document.hidden && !topSheet());
  const pauseIfTimed = () => root.classList.contains("timed") && !topSheet() && pause();

  update(first);
  return {
    root,
    key,
    back: go.home,
    covered: watch,
    hidden(hidden) {
      if (hidden) pauseIfTimed();
      watch();
    },
    entered() {
      board.stage.start();
      if (first.status !== "playing") end();
      else if (board.camera.whole < TINY_CELL * board.stage.ratio) toast(t("play.zoom"), "tip");
      if (paused) pauseIfTimed();
      watch();
    },
    left() {
      session.end();
      board.stage.stop();
      clearTimeout(endingTimer);
    },
  };
}
