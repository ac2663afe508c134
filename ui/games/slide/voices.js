// The sounds that only Slide uses.

import { clack } from "../../feedback/instruments.js";

/** @satisfies {Record<string, import("../../feedback/synth.js").Voice>} */
export const SLIDE_VOICES = {
  slide: () => [{ hz: 520, to: 900, ms: 100, gain: 0.22, rise: 35, wave: "noise" }, ...clack(420, 85)],
  // Speed's, which is over before the next move.
  click: () => clack(620, 0, 0.1),
};
