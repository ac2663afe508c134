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
  // These two follow the stars' bells: a plate set down, and a rising run that is longer for a whole pack.
  dish: () => [
    ...clack(2200, 820, 0.08),
    ...bell(pentatonic(8), 860, 0.1),
    ...bell(pentatonic(10), 980, 0.1),
  ],
  fanfare: (grand) =>
    (grand ? [0, 2, 3, 5, 3, 5, 7, 8, 10] : [0, 2, 3, 5, 7]).flatMap((step, at) =>
      pluck(pentatonic(step), 820 + at * 110, 0.13),
    ),
  loss: () => [
    { hz: 2600, to: 700, ms: 900, gain: 0.16, rise: 160, wave: "noise" },
    { hz: 330, to: 196, ms: 700, gain: 0.1, rise: 60 },
  ],
};
