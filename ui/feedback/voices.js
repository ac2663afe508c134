// The sounds that the games share. Like every sound, they are quiet, dry and short.

import { bell, clack, pentatonic, pluck } from "./instruments.js";

/** @satisfies {Record<string, import("./synth.js").Voice>} */
export const VOICES = {
  press: () => clack(1500, 0, 0.06),
  pluck: (step) => pluck(pentatonic(step)),
  hint: () => bell(1568),
  undo: () => [{ hz: 587, to: 392, ms: 170, gain: 0.16, wave: "triangle" }],
  woodblock: () => clack(760, 0, 0.2),
  win: () => [0, 2, 3].flatMap((step, at) => pluck(pentatonic(step), 120 + at * 110, 0.15)),
  star: (step) => bell(pentatonic(5 + step * 2), 280 + step * 160),
  loss: () => [
    { hz: 2600, to: 700, ms: 900, gain: 0.16, rise: 160, wave: "noise" },
    { hz: 330, to: 196, ms: 700, gain: 0.1, rise: 60 },
  ],
};
