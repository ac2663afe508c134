// The sounds, haptics and spoken words of a run: Link's, and those of its own events.

import { buzz } from "../../../feedback/haptics.js";
import { bell, clack, pentatonic, pluck } from "../../../feedback/instruments.js";
import { play } from "../../../feedback/sound.js";
import { clearToasts } from "../../../parts/toast.js";
import { seenDrift } from "../arrows.js";
import { describe, react } from "../reactions.js";
import { t } from "../words.js";

/** @import { Board } from "../../../board/board.js" */
/** @import { Voice } from "../../../feedback/synth.js" */
/** @import { Reacting } from "../../../screens/puzzle/reactions.js" */
/** @import { RushView, RushViewEvent } from "../../../types" */

/** @type {Partial<Record<RushViewEvent["type"], Voice>>} */
const VOICE_OF = {
  cleared: () => [3, 5, 7].flatMap((step, at) => pluck(pentatonic(step), 70 + at * 70, 0.14)),
  awarded: () => [...bell(pentatonic(8), 80, 0.1), ...bell(pentatonic(10), 170, 0.1)],
  lit: () => [{ hz: 3200, to: 6000, ms: 380, gain: 0.1, rise: 40, wave: "noise" }],
  putOut: () => [{ hz: 2400, to: 900, ms: 140, gain: 0.08, wave: "noise" }],
  blasted: () => [
    { hz: 150, to: 55, ms: 200, gain: 0.3 },
    ...[0, 45, 90, 150, 195, 260].flatMap((at) => clack(1100 + ((at * 11) % 700), at, 0.17)),
  ],
};

/**
 * @param {Board<RushView>} board
 * @returns {Reacting<RushView>}
 */
export const reactions = (board) => ({
  react(view) {
    react(view);
    for (const { type } of view.events) {
      const voice = VOICE_OF[type];
      if (voice) play(voice);
      // What to do with the firecracker is said where an older message may still stand.
      if (type === "lit") clearToasts("note", "tip");
      if (type === "blasted" || type === "cleared") buzz("heavy");
    }
  },

  describe(event, view) {
    switch (event.type) {
      case "cleared":
        return t("say.rush.cleared", {
          n: view.run.boards + 1,
          drift: t(`drift.${seenDrift(view.drift, board.turned)}`),
        });
      case "blasted":
        return t("say.rush.blasted", { n: event.cells.length });
      case "lit":
        return t("rush.aim");
      case "awarded":
      case "putOut":
        return t(`say.rush.${event.type}`);
      default:
        return describe(event, view);
    }
  },

  left: ({ left }) => t("left.link", { n: left }),
});
