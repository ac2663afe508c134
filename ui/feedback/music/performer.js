// Plays one piece on an audio context, a bar at a time, and fades it in and out.

import { EIGHTHS, readScore } from "./score.js";
import { pluckString } from "./strings.js";

/** @import { Piece } from "./score.js" */

/** The gain of a note at full force. It keeps the music well under the sound effects. */
const LEVEL = 0.042;
/** In seconds. A bar is handed to the audio thread this long before it starts, so a busy page leaves no gap. */
const AHEAD = 1.5;
const FADE_IN = 2.5;
/** A fade nears its end exponentially, and is 60 dB down after this many time constants. */
const FADE_CONSTANTS = 7;

export class Performer {
  /**
   * @param {BaseAudioContext} audio
   * @param {Piece} piece
   * @param {number} [bar] The bar to begin with, counted from 0.
   */
  constructor(audio, piece, bar = 0) {
    this.audio = audio;
    this.piece = piece;
    this.bars = readScore(piece);
    /** The first bar that has not been scheduled, and when it starts. */
    this.next = { bar, start: 0 };
    this.fader = new GainNode(audio, { gain: 0 });
    this.fader.connect(audio.destination);
  }

  fadeIn() {
    this.fader.gain.setTargetAtTime(LEVEL, this.audio.currentTime, FADE_IN / FADE_CONSTANTS);
  }

  /** @param {number} seconds */
  fadeOut(seconds) {
    this.fader.gain.setTargetAtTime(0, this.audio.currentTime, seconds / FADE_CONSTANTS);
  }

  /** Schedules the bars that are about to start. Call it at least once a second. */
  keepUp() {
    const { audio, bars, next } = this;
    const eighth = 30 / this.piece.tempo;
    // After a stall the music goes on late, and does not play all that it missed at once.
    next.start = Math.max(next.start, audio.currentTime + 0.1);
    while (next.start < audio.currentTime + AHEAD) {
      // Each phrase of four bars swells and sinks, and no two plucks are quite alike.
      for (const { string, pitch, at, length, force } of bars[next.bar]) {
        const swell = Math.sin((Math.PI * ((next.bar % 4) + at / EIGHTHS)) / 4);
        pluckString(this.fader, {
          string,
          pitch,
          start: next.start + at * eighth + 0.008 * Math.random(),
          seconds: length * eighth,
          gain: force * (0.8 + 0.12 * swell + 0.08 * Math.random()),
        });
      }
      next.bar = (next.bar + 1) % bars.length;
      next.start += EIGHTHS * eighth;
    }
  }

  disconnect() {
    this.fader.disconnect();
  }
}
