// Carries one solve's moves to Rust, in order, each after the time that had passed when the player made it.

import { api, saveNow } from "../../../api.js";
import { watchSaving } from "../../../screens/notices.js";
import { eventTime } from "./event-time.js";

/** @import { SpeedView, View } from "../../../types" */

/** Between moves, Rust is told of the time this often, so that a kill gives little of it back. */
const BEAT_MS = 1000;
const FIRST_TICK_MS = 0.001;
/** The most that one tick may hold. */
const LONGEST_TICK_MS = 3600000;

export class SpeedSession {
  /**
   * @param {SpeedView} view
   * @param {(view: SpeedView, before: SpeedView) => void} changed
   */
  constructor(view, changed) {
    this.view = view;
    this.changed = changed;
    /** @type {number | null} The moment up to which `view` has counted, while the clock runs. */
    this.since = null;
    /** @type {Promise<unknown>} Settles once all that has been asked so far is answered. */
    this.answered = Promise.resolve();
    this.onScreen = false;
    /** While the next board is being asked for, the clock stands and no move is taken. */
    this.isLeaving = false;
    this.ended = false;
    this.timer = 0;
  }

  /** What the clock reads now. */
  get elapsedMs() {
    const { view, since } = this;
    return view.run.result?.ms ?? view.elapsedMs + (since === null ? 0 : Math.max(0, eventTime() - since));
  }

  /**
   * What a key or a drag means depends on the moves before it, so it is chosen once they are answered.
   * @param {number} at The timestamp of its event.
   * @param {(view: SpeedView) => number | null} choose The cell to tap, if any.
   */
  move(at, choose) {
    if (!this.onScreen) return;
    this.beatFrom(at);
    this.inTurn(async () => {
      const cell = this.view.status === "playing" ? choose(this.view) : null;
      if (cell === null) return;
      await this.countUpTo(at);
      this.receive(await api.tap("slide", cell), Math.max(at, this.since ?? at));
    });
  }

  /**
   * Gives a promise that every move so far has been answered.
   * @param {boolean} isSeen Whether the player can see the board and play it.
   */
  setOnScreen(isSeen) {
    const onScreen = isSeen && !this.isLeaving;
    if (onScreen === this.onScreen) return this.answered;
    const at = eventTime();
    this.onScreen = onScreen;
    this.beatFrom(at);
    return this.inTurn(async () => {
      if (onScreen) {
        this.runFrom(at);
        // Rust must know that the clock runs again, so that it can tell a kill from a pause.
        return this.countUpTo(at + FIRST_TICK_MS);
      }
      if (this.since === null) return;
      await this.countUpTo(at);
      this.runFrom(null);
      saveNow();
    });
  }

  end() {
    this.setOnScreen(false);
    this.ended = true;
  }

  /**
   * A beat counts only up to the one before it. A move that was made meanwhile may not have been heard yet,
   * and time cannot be taken back.
   * @param {number} at
   */
  beatFrom(at) {
    clearTimeout(this.timer);
    if (!this.onScreen || this.view.status !== "playing") return;
    this.timer = setTimeout(() => {
      this.inTurn(() => this.countUpTo(at));
      this.beatFrom(eventTime());
    }, BEAT_MS);
  }

  /** @param {() => unknown} step A refusal is left unhandled, so that the player is told of it. */
  inTurn(step) {
    const done = this.answered.then(step);
    return (this.answered = new Promise((next) => void done.finally(() => next(null))));
  }

  /** @param {number} at */
  async countUpTo(at) {
    if (this.since === null || at <= this.since) return;
    this.receive(await api.tick("slide", Math.min(at - this.since, LONGEST_TICK_MS)), at);
  }

  /** @param {number | null} at Null stops the clock. */
  runFrom(at) {
    this.since = this.view.moves > 0 && this.view.status === "playing" ? at : null;
  }

  /**
   * @param {View} view
   * @param {number} at The moment that it is of.
   */
  receive(view, at) {
    // Once another round has been started, answers are about that one.
    if (view.id !== this.view.id) return;
    watchSaving(view);
    const before = this.view;
    this.view = /** @type {SpeedView} */ (view);
    this.runFrom(at);
    if (!this.ended) this.changed(this.view, before);
  }
}
