// Every sound, as data, and the synthesiser that plays it. They are quiet, dry and short.

/**
 * A tone, or with `noise` a band of noise, that swells for `rise` ms and dies away by `ms`.
 * @typedef {object} Note
 * @property {number} hz
 * @property {number} [to] The pitch that it glides to.
 * @property {number} ms
 * @property {number} gain
 * @property {number} [at] Its delay.
 * @property {number} [rise]
 * @property {OscillatorType | "noise"} [wave]
 */

/**
 * A note of the pentatonic scale on C5.
 * @param {number} step
 */
function pentatonic(step) {
  const octave = Math.floor(step / 5);
  return 523.25 * 2 ** (octave + [0, 2, 4, 7, 9][step - 5 * octave] / 12);
}

/** @type {(hz: number, at?: number, gain?: number) => Note[]} */
const pluck = (hz, at = 0, gain = 0.2) => [
  { hz, ms: 320, gain, at, wave: "triangle" },
  { hz: hz * 2, ms: 110, gain: gain / 3, at },
];

/** @type {(hz: number, at?: number, gain?: number) => Note[]} */
const bell = (hz, at = 0, gain = 0.13) => [
  { hz, ms: 650, gain, at },
  { hz: hz * 2.76, ms: 220, gain: gain / 4, at },
];

/** @type {(hz: number, at?: number, gain?: number) => Note[]} */
const clack = (hz, at = 0, gain = 0.12) => [
  { hz, to: hz * 0.8, ms: 45, gain, at },
  { hz: hz * 2, ms: 30, gain, at, wave: "noise" },
];

/**
 * Each takes a step, which raises the ones that come in a series.
 * @satisfies {Record<string, (step: number) => Note[]>}
 */
export const VOICES = {
  press: () => clack(1500, 0, 0.06),
  select: () => [
    { hz: 2093, ms: 110, gain: 0.09 },
    { hz: 3320, ms: 60, gain: 0.04 },
  ],
  match: (step) => pluck(pentatonic(step)),
  mismatch: () => [{ hz: 170, to: 110, ms: 130, gain: 0.28 }],
  fall: () => clack(950, 200),
  shuffle: () =>
    [0, 45, 100, 135, 190, 240, 275, 330].flatMap((at) => clack(800 + ((at * 7) % 500), at, 0.08)),
  slide: () => [{ hz: 520, to: 900, ms: 100, gain: 0.22, rise: 35, wave: "noise" }, ...clack(420, 85)],
  flip: (step) => [{ hz: pentatonic(step - 6), to: pentatonic(step - 7), ms: 120, gain: 0.24 }],
  hint: () => bell(1568),
  undo: () => [{ hz: 587, to: 392, ms: 170, gain: 0.16, wave: "triangle" }],
  woodblock: () => clack(760, 0, 0.2),
  win: () => [0, 2, 3].flatMap((step, at) => pluck(pentatonic(step), 120 + at * 110, 0.15)),
  star: (step) => bell(pentatonic(5 + step * 2), 280 + step * 160),
  loss: () => [
    { hz: 2600, to: 700, ms: 900, gain: 0.16, rise: 160, wave: "noise" },
    { hz: 330, to: 196, ms: 700, gain: 0.1, rise: 60 },
  ],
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
};

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/** @param {BaseAudioContext} audio */
function noiseOf(audio) {
  let buffer = noises.get(audio);
  if (!buffer) {
    buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    buffer.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 2 - 1));
    noises.set(audio, buffer);
  }
  return buffer;
}

/**
 * The input of a limiter, so that many sounds at once do not clip.
 * @param {BaseAudioContext} audio
 */
export function mixer(audio) {
  const limiter = new DynamicsCompressorNode(audio, { threshold: -12, knee: 6, ratio: 20, attack: 0.001 });
  limiter.connect(new GainNode(audio, { gain: 0.6 })).connect(audio.destination);
  return limiter;
}

/**
 * @param {AudioNode} output
 * @param {Note} note
 */
export function sound(output, { hz, to = hz, ms, gain, at = 0, rise = 4, wave = "sine" }) {
  const audio = output.context;
  const start = audio.currentTime + (5 + at) / 1000;
  const end = start + ms / 1000;

  // It starts and ends at silence, because a step in the signal is heard as a click.
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + rise / 1000);
  envelope.gain.exponentialRampToValueAtTime(0.001, end).linearRampToValueAtTime(0, end + 0.01);

  const pitched =
    wave === "noise"
      ? new BiquadFilterNode(audio, { type: "bandpass" })
      : new OscillatorNode(audio, { type: wave });
  const source =
    pitched instanceof OscillatorNode
      ? pitched
      : new AudioBufferSourceNode(audio, { buffer: noiseOf(audio) });
  if (source !== pitched) source.connect(pitched);
  pitched.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(to, end);
  pitched.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end + 0.02);
}
