// The sounds that only Link uses.

import { clack } from "../../feedback/instruments.js";

/** @satisfies {Record<string, import("../../feedback/synth.js").Voice>} */
export const LINK_VOICES = {
  select: () => [
    { hz: 2093, ms: 110, gain: 0.09 },
    { hz: 3320, ms: 60, gain: 0.04 },
  ],
  mismatch: () => [{ hz: 170, to: 110, ms: 130, gain: 0.28 }],
  // A knock on bamboo and a tap on ice, for a tile that cannot be picked.
  lid: () => [...clack(330), ...clack(290, 80, 0.08)],
  ice: () => [{ hz: 3950, ms: 50, gain: 0.06 }, ...clack(1900, 0, 0.05)],
  // A hollow pop, and a breath of steam.
  lift: () => [
    { hz: 300, to: 620, ms: 90, gain: 0.16, at: 90 },
    { hz: 4200, ms: 380, gain: 0.05, at: 120, rise: 90, wave: "noise" },
  ],
  // A crack, and splinters that land.
  thaw: () => [
    { hz: 5200, ms: 45, gain: 0.12, at: 90, wave: "noise" },
    ...[3136, 4186, 3520].map((hz, nth) => ({ hz, ms: 140, gain: 0.05, at: 130 + 60 * nth })),
  ],
  fall: () => clack(950, 200),
  shuffle: () =>
    [0, 45, 100, 135, 190, 240, 275, 330].flatMap((at) => clack(800 + ((at * 7) % 500), at, 0.08)),
};
