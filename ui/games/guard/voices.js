// The sounds that only Guard uses.

import { clack, pentatonic, pluck } from "../../feedback/instruments.js";

/** @satisfies {Record<string, import("../../feedback/synth.js").Voice>} */
export const GUARD_VOICES = {
  hit: (step) => [
    { hz: 700, to: 300, ms: 90, gain: 0.3, wave: "noise" },
    { hz: pentatonic(step + 6), to: pentatonic(step + 8), ms: 90, gain: 0.07, at: 20 },
  ],
  bite: () => [{ hz: 233, to: 185, ms: 240, gain: 0.2, rise: 30, wave: "triangle" }],
  clang: () => [...clack(1900), { hz: 2637, ms: 160, gain: 0.07 }],
  cheep: () => [0, 130].map((at) => ({ hz: 2900, to: 2000, ms: 110, gain: 0.09, at, rise: 15 })),
  count: (step) => pluck(pentatonic(step * 5), 0, 0.14),
  rise: (step) => [0, 1, 2].flatMap((note) => pluck(pentatonic(step + note), note * 60, 0.1)),
  drums: () => [0, 220, 330, 440].map((at) => ({ hz: 150, to: 70, ms: 200, gain: 0.3, at })),
  gong: () =>
    [147, 221, 356, 587].map((hz, nth) => ({ hz, to: hz * 0.97, ms: 1400, gain: 0.22 / (nth + 1) })),
};
