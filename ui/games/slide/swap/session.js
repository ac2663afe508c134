// Carries Swap's commands to Rust, one after another, and hands on the views. Swap has no clock.

import { api } from "../../../api.js";
import { watchSaving } from "../../../screens/notices.js";

/** @import { Command } from "../../../api.js" */
/** @import { SwapView, View } from "../../../types" */

export class SwapSession {
  /**
   * @param {SwapView} view
   * @param {(view: SwapView, before: SwapView) => void} changed
   */
  constructor(view, changed) {
    this.view = view;
    this.changed = changed;
    this.ended = false;
    /** @type {Promise<unknown>} Settles once every command so far has been answered. */
    this.answered = Promise.resolve();
  }

  setOnScreen() {}

  end() {
    this.ended = true;
  }

  /** @param {() => Promise<View>} send */
  inTurn(send) {
    const turn = this.answered.then(async () => {
      const view = this.ended ? null : await send();
      // Once another round has been started, answers are about that one.
      if (this.ended || view?.type !== "swap" || view.id !== this.view.id) return;
      watchSaving(view);
      const before = this.view;
      this.view = view;
      this.changed(view, before);
    });
    this.answered = turn.catch(() => {});
    // The refusal is left unhandled here, so that the player is told of it.
    return turn.then();
  }

  /** @param {number} cell */
  tap(cell) {
    return this.inTurn(() => api.tap("slide", cell));
  }

  /**
   * A drag is two taps, after any other piece has been put down. Only the last of them is shown.
   * @param {number} from
   * @param {number} to
   */
  swap(from, to) {
    return this.inTurn(async () => {
      const { selected, placed } = this.view;
      // Another finger's move may have filled either cell meanwhile.
      if (placed[from] || placed[to]) return api.tick("slide", 0);
      if (selected !== null && selected !== from) await api.tap("slide", selected);
      if (selected !== from) await api.tap("slide", from);
      return api.tap("slide", to);
    });
  }

  /** @param {Command | "hint"} command */
  act(command) {
    return this.inTurn(() => (command === "hint" ? api.hint("slide") : api.act("slide", command)));
  }
}
