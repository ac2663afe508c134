// The sounds that only Link uses.

import { clack } from "../../feedback/instruments.js";

/** @satisfies {Record<string, import("../../feedback/synth.js").Voice>} */
export const LINK_VOICES = {
  select: () => [
    { hz: 2093, ms: 110, gain: 0.09 },
    { hz: 3320, ms: 60, gain: 0.04 },
  ],
  mismatch: () => [{ hz: 170, to: 110, ms: 130, gain: 0.28 }],
  fall: () => clack(950, 200),
  shuffle: () =>
    [0, 45, 100, 135, 190, 240, 275, 330].flatMap((at) => clack(800 + ((at * 7) % 500), at, 0.08)),
};
