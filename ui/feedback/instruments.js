// The scale and the instruments from which every sound is made.

/** @import { Note } from "./synth.js" */

/**
 * A note of the pentatonic scale on C5.
 * @param {number} step
 */
export function pentatonic(step) {
  const octave = Math.floor(step / 5);
  return 523.25 * 2 ** (octave + [0, 2, 4, 7, 9][step - 5 * octave] / 12);
}

/** @type {(hz: number, at?: number, gain?: number) => Note[]} */
export const pluck = (hz, at = 0, gain = 0.2) => [
  { hz, ms: 320, gain, at, wave: "triangle" },
  { hz: hz * 2, ms: 110, gain: gain / 3, at },
];

/** @type {(hz: number, at?: number, gain?: number) => Note[]} */
export const bell = (hz, at = 0, gain = 0.13) => [
  { hz, ms: 650, gain, at },
  { hz: hz * 2.76, ms: 220, gain: gain / 4, at },
];

/** @type {(hz: number, at?: number, gain?: number) => Note[]} */
export const clack = (hz, at = 0, gain = 0.12) => [
  { hz, to: hz * 0.8, ms: 45, gain, at },
  { hz: hz * 2, ms: 30, gain, at, wave: "noise" },
];
