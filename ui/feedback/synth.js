// The synthesiser: it turns notes into Web Audio nodes.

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

/** @typedef {(step: number) => Note[]} Voice A sound. `step` raises the pitch of one that comes in a series. */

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
export function playNote(output, { hz, to = hz, ms, gain, at = 0, rise = 4, wave = "sine" }) {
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
