// Nobody listens to a test, so these render sounds offline and measure them. They run in the page.

/** Defines `window.recording`. */
export function installRecording() {
  const RATE = 16000;

  /** Plays a piece as the app does, topping it up every second. `each` runs at those seconds too. */
  async function renderMusic(piece, seconds, each) {
    const { Performer } = await import("/feedback/music/performer.js");
    const audio = new OfflineAudioContext(1, seconds * RATE, RATE);
    // The performer varies its plucks by chance, which is seeded here so that every run measures the same.
    const { random } = Math;
    let seed = 1;
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const performer = new Performer(audio, piece);
    performer.fadeIn();
    performer.keepUp();
    for (let second = 1; second < seconds; second++) {
      audio.suspend(second).then(() => {
        performer.keepUp();
        each?.(performer, second);
        audio.resume();
      });
    }
    return (await audio.startRendering().finally(() => (Math.random = random))).getChannelData(0);
  }

  async function renderEffect(voice) {
    const { mixer, playNote } = await import("/feedback/synth.js");
    const audio = new OfflineAudioContext(1, 2 * RATE, RATE);
    const output = mixer(audio);
    // The limiter takes a moment to open, and in the app it has been running for a while.
    voice(0).forEach((note) => playNote(output, { ...note, at: (note.at ?? 0) + 500 }));
    return (await audio.startRendering()).getChannelData(0);
  }

  const decibels = (amplitude) => 20 * Math.log10(amplitude + 1e-9);
  const most = (values) => values.reduce((a, b) => Math.max(a, b));
  const peak = (samples) => decibels(most(samples.map(Math.abs)));

  /** The power of each stretch of so many seconds, in dB below full scale. */
  function levels(samples, seconds) {
    const size = Math.round(seconds * RATE);
    return Array.from({ length: Math.floor(samples.length / size) }, (_, nth) => {
      let sum = 0;
      for (let at = nth * size; at < (nth + 1) * size; at++) sum += samples[at] ** 2;
      return decibels(Math.sqrt(sum / size));
    });
  }

  /** The peak of what lies above the instruments' range, which is where a step in the signal shows. */
  function click(samples) {
    const high = samples.slice();
    const ORDER = 12;
    for (let pass = 0; pass < ORDER; pass++)
      for (let at = 0; at < high.length - 1; at++) high[at] = (high[at + 1] - high[at]) / 2;
    return peak(high.subarray(0, -ORDER));
  }

  window.recording = { RATE, renderMusic, renderEffect, most, peak, levels, click };
}
