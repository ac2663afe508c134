// Plays sounds, if there is a device to play them on.

import { settings } from "../app/settings.js";
import { VOICES, mixer, sound } from "./voices.js";

/** A running audio context keeps a core busy, so it sleeps after this much silence. */
const QUIET_MS = 4000;

/** @type {{ audio: AudioContext, output: AudioNode } | null | undefined} Null where there is no audio. */
let device;
let sleepTimer = 0;

/** Starts the audio if it is asleep, and gives it if it exists. */
export function wakeAudio() {
  if (!settings.sound) return null;
  if (device === undefined) {
    try {
      const audio = new AudioContext();
      device = { audio, output: mixer(audio) };
    } catch {
      device = null;
    }
  }
  const audio = device?.audio;
  if (audio?.state !== "running") audio?.resume().catch(() => {});
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => audio?.suspend().catch(() => {}), QUIET_MS);
  return device;
}

/** How many sounds have been asked for since the audio last ran. */
let waiting = 0;

/**
 * @param {keyof typeof VOICES} name
 * @param {number} [step] Raises a sound that comes in a series, such as a combo's.
 */
export function play(name, step = 0) {
  const awake = wakeAudio();
  if (!awake) return;
  // Audio that never starts would keep every sound, and play them all at once if it did.
  waiting = awake.audio.state === "running" ? 0 : waiting + 1;
  if (waiting <= 3) VOICES[name](step).forEach((note) => sound(awake.output, note));
}
