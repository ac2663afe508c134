// Starts, changes, pauses and stops the music. It has an audio context of its own, because the sound
// effects put theirs to sleep between sounds, and may be switched off.

import { Performer } from "./performer.js";

/** @import { Piece } from "./score.js" */

/** In seconds. A hidden app may soon be frozen, so its fade is short. */
const FADE_OUT = 1.2;
const FADE_ON_HIDING = 0.25;
const KEEP_UP_MS = 500;

/** @type {Performer | undefined} */
let performer;
/** @type {AudioContext | undefined} It outlasts `performer` by a fade. */
let audio;
/** Set only while the music is meant to be heard. */
let keepUpTimer = 0;
let restTimer = 0;
/** @type {Map<Piece, number>} The bar from which each piece goes on, so that its opening does not wear thin. */
const places = new Map();

/**
 * Plays a piece. If it is the one that is playing or paused, it goes on.
 * @param {Piece} piece
 */
export function playMusic(piece) {
  if (performer?.piece === piece && keepUpTimer) return;
  audio = audio ?? openAudio();
  if (!audio) return;
  stopTimers();
  if (performer?.piece !== piece) dismissPerformer();
  const playing = (performer = performer ?? new Performer(audio, piece, places.get(piece)));
  playing.fadeIn();
  playing.keepUp();
  keepUpTimer = setInterval(() => playing.keepUp(), KEEP_UP_MS);
  audio.resume().catch(() => {});
}

/** Fades out and holds the place, for as long as the app is hidden. */
export function pauseMusic() {
  if (!keepUpTimer) return;
  stopTimers();
  performer?.fadeOut(FADE_ON_HIDING);
  restTimer = setTimeout(() => audio?.suspend().catch(() => {}), FADE_ON_HIDING * 1000);
}

/** Fades out, and lets go of the audio device with every node and timer. */
export function stopMusic() {
  if (!performer) return;
  stopTimers();
  dismissPerformer();
  restTimer = setTimeout(() => {
    audio?.close().catch(() => {});
    audio = undefined;
  }, FADE_OUT * 1000);
}

/** A webview may hold audio back until a touch, and a phone call stops it. */
export function wakeMusic() {
  if (keepUpTimer && audio?.state !== "running") audio?.resume().catch(() => {});
}

function stopTimers() {
  clearInterval(keepUpTimer);
  clearTimeout(restTimer);
  keepUpTimer = 0;
}

function dismissPerformer() {
  const leaving = performer;
  performer = undefined;
  if (!leaving) return;
  // It will come back at the start of its phrase.
  places.set(leaving.piece, leaving.next.bar - (leaving.next.bar % 4));
  leaving.fadeOut(FADE_OUT);
  setTimeout(() => leaving.disconnect(), FADE_OUT * 1000);
}

/** Gives nothing where there is no audio device. */
function openAudio() {
  // On iOS an ambient session mixes with other apps' audio. Elsewhere Web Audio always does.
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = "ambient";
  try {
    return new AudioContext({ latencyHint: "playback" });
  } catch {
    return undefined;
  }
}
