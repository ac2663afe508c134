// The sounds that only Guard uses.

import { bell, clack, pentatonic, pluck } from "../../feedback/instruments.js";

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

  // Treats and missions.
  offer: () => [5, 7, 8].flatMap((note, nth) => bell(pentatonic(note), 480 + nth * 110, 0.08)),
  mission: () => [7, 10].flatMap((note, nth) => bell(pentatonic(note), 150 + nth * 130, 0.1)),
  bang: () =>
    [0, 60, 100, 170].map((at) => ({ hz: 1400 - at * 4, to: 300, ms: 70, gain: 0.32, at, wave: "noise" })),
  flare: () => [{ hz: 400, to: 2400, ms: 380, gain: 0.26, rise: 70, wave: "noise" }],
  peck: () => [...clack(2600, 0, 0.08), ...clack(3000, 70, 0.08)],
  coins: () => [...bell(2349, 0, 0.06), ...bell(3136, 80, 0.06)],

  // Each boss arrives to its own sound: a toy fanfare, a trolley's bell over its rattle, a ladle on iron.
  king: () =>
    [0, 0, 3, 5].map((note, nth) => ({
      hz: pentatonic(note - 2),
      ms: nth < 3 ? 130 : 420,
      gain: 0.06,
      at: nth * 140,
      rise: 20,
      wave: "sawtooth",
    })),
  trolley: () => [
    ...bell(2093),
    ...bell(2093, 160),
    ...[0, 1, 2, 3, 4, 5].flatMap((nth) => clack(420 + (nth % 2) * 90, 260 + nth * 70)),
  ],
  wok: () =>
    [0, 200, 300].flatMap((at) => [...clack(900, at), ...bell(415, at, 0.14), ...bell(622, at, 0.06)]),

  // Each move is announced by its own, so that it can be told without a look.
  summon: () => [0, 220].map((at) => ({ hz: 1500, to: 2300, ms: 200, gain: 0.08, at, rise: 40 })),
  leap: () => [{ hz: 180, to: 620, ms: 380, gain: 0.16, rise: 60, wave: "triangle" }],
  wheel: () => [0, 130, 260].map((at) => ({ hz: 1250, to: 1500, ms: 90, gain: 0.05, at, rise: 25 })),
  charge: () => [0, 150, 300, 450].flatMap((at) => bell(2093, at, 0.1)),
  turn: () => [{ hz: 1800, to: 3400, ms: 320, gain: 0.14, rise: 120, wave: "noise" }],
  whoosh: () => [{ hz: 1200, to: 400, ms: 260, gain: 0.16, rise: 50, wave: "noise" }],
  bounce: () => [...clack(700), ...bell(466, 0, 0.1)],
  dazed: () => [9, 8, 9, 7].map((note, nth) => ({ hz: pentatonic(note), ms: 130, gain: 0.07, at: nth * 90 })),
};
