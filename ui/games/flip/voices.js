// The sounds that only Flip uses.

import { pentatonic } from "../../feedback/instruments.js";

/** @satisfies {Record<string, import("../../feedback/synth.js").Voice>} */
export const FLIP_VOICES = {
  flip: (step) => [{ hz: pentatonic(step - 6), to: pentatonic(step - 7), ms: 120, gain: 0.24 }],
};
