// Carries one round's commands to Rust, with the time that has passed, and hands on the views.

import { api } from "../../api.js";
import { watchSaving } from "../notices.js";

/** @import { Command } from "../../api.js" */
/** @import { Board } from "../../board/board.js" */
/** @import { Position } from "../../board/position.js" */
/** @import { Countdown, PuzzleView, View } from "../../types" */

/**
 * What the session reads of a view.
 * @typedef {Position & Pick<PuzzleView, "game" | "id" | "status" | "elapsedMs" | "rival"> & { timer: Countdown | null }} TickedView
 */

/** A longer gap between two ticks means that the device slept, so no more than this is counted. */
const LONGEST_GAP_MS = 5000;
/** With no time bar, the clock stops once the player has done nothing for this long. */
const IDLE_MS = 120000;

/** @template {TickedView} [V=PuzzleView] */
export class Session {
  /**
   * @param {V} view
   * @param {Board<V>} board
   * @param {(view: V, before: V) => void} changed
   */
  constructor(view, board, changed) {
    this.view = view;
    this.board = board;
    this.changed = changed;
    /** @type {number | null} When time was last counted, while the clock runs. */
    this.since = null;
    this.timer = 0;
    this.lastInput = performance.now();
    this.onScreen = false;
    this.ended = false;
  }

  /** @param {boolean} onScreen Whether the player can see the round and play it. */
  setOnScreen(onScreen) {
    this.countTime();
    this.onScreen = onScreen;
    this.noteInput();
  }

  /** The player is here, so a clock that stopped for want of input runs again. */
  noteInput() {
    this.lastInput = performance.now();
    if (this.since === null || !this.onScreen) this.schedule();
  }

  end() {
    this.setOnScreen(false);
    this.ended = true;
  }

  schedule() {
    clearTimeout(this.timer);
    const { status, timer, elapsedMs } = this.view;
    const isIdle = !timer && performance.now() - this.lastInput >= IDLE_MS;
    this.since = this.onScreen && status === "playing" && !isIdle ? (this.since ?? performance.now()) : null;
    if (this.since === null) return;
    // Ticks fall just after the clock's seconds do, so that it never seems to skip or repeat one.
    const toNextSecond = timer ? timer.leftMs % 1000 : 1000 - (elapsedMs % 1000);
    this.timer = setTimeout(
      () => this.countTime(),
      Math.max(0, this.since + toNextSecond + 5 - performance.now()),
    );
  }

  countTime() {
    if (this.since === null) return;
    const now = performance.now();
    const ms = Math.min(now - this.since, LONGEST_GAP_MS);
    this.since = now;
    this.receive(api.tick(this.view.game, ms));
  }

  /** @param {Promise<View>} answer */
  async receive(answer) {
    const view = await answer;
    // Once another round has been started, answers are about that one.
    if (this.ended || view.id !== this.view.id) return;
    watchSaving(view);
    const before = this.view;
    this.view = /** @type {V & View} */ (view);
    this.changed(this.view, before);
    this.schedule();
  }

  /** @param {number} cell */
  tap(cell) {
    this.countTime();
    return this.receive(api.tap(this.view.game, cell));
  }

  /** @param {Command} command */
  act(command) {
    this.countTime();
    return this.receive(api.act(this.view.game, command));
  }

  /** Help is not queued with taps, so its view may be stale. A fresh one is asked for afterwards. */
  async hint() {
    await api.hint(this.view.game);
    await this.refresh();
  }

  /** @param {boolean} reveal */
  async advise(reveal) {
    this.countTime();
    await api.advise(this.view.game, reveal);
    await this.refresh();
  }

  async refresh() {
    if (!this.ended) await this.receive(api.tick(this.view.game, 0));
  }
}
