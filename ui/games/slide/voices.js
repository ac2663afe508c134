// The sounds that only Slide uses.

import { clack, pentatonic, pluck } from "../../feedback/instruments.js";

/** @satisfies {Record<string, import("../../feedback/synth.js").Voice>} */
export const SLIDE_VOICES = {
  slide: () => [{ hz: 520, to: 900, ms: 100, gain: 0.22, rise: 35, wave: "noise" }, ...clack(420, 85)],
  // Swap's piece comes home, once it has landed.
  clickIn: (step) => [...clack(900, 150, 0.18), ...pluck(pentatonic(step), 180)],
  // Speed's, which is over before the next move.
  click: () => clack(620, 0, 0.1),
};
