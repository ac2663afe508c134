// The plucked instruments of the music. Each is one computed pluck, played faster or slower for its pitch,
// so a note costs two nodes, and high notes die sooner, as they do on a real string.

/**
 * @typedef {object} Timbre
 * @property {number} pitch The pitch that is computed, in the middle of its range.
 * @property {Record<number, number>} partials The strength of each multiple of that pitch.
 * @property {number} decay The seconds in which the lowest partial falls to 37%. Higher ones fall sooner.
 * @property {number} ring The same for a note whose written length is over.
 */

/** @satisfies {Record<string, Timbre>} */
const STRINGS = {
  zither: { pitch: 72, partials: { 1: 0.62, 2: 0.26, 3: 0.13, 4: 0.05, 5: 0.02 }, decay: 0.9, ring: 0.28 },
  lute: { pitch: 69, partials: { 1: 0.6, 2: 0.3, 3: 0.2, 4: 0.08, 5: 0.05 }, decay: 0.36, ring: 0.1 },
  kalimba: { pitch: 74, partials: { 1: 0.85, 2: 0.04, 4: 0.1 }, decay: 0.6, ring: 0.25 },
  harp: { pitch: 60, partials: { 1: 0.66, 2: 0.24, 3: 0.08, 4: 0.02 }, decay: 0.85, ring: 0.3 },
  // A phone's speaker cannot play a bass note itself, and the ear infers it from these partials.
  bass: { pitch: 48, partials: { 1: 0.65, 2: 0.42, 3: 0.24, 4: 0.12, 5: 0.05 }, decay: 0.8, ring: 0.1 },
};

/** @typedef {keyof typeof STRINGS} StringName */

/** In seconds. A faster attack would be heard as a click. */
const ATTACK = 0.008;
/** After this many times its `ring`, a note is 60 dB down and can be stopped unheard. */
const RINGS_TO_SILENCE = 7;

/** @type {WeakMap<BaseAudioContext, Map<Timbre, AudioBuffer>>} */
const buffers = new WeakMap();

/**
 * @param {BaseAudioContext} audio
 * @param {Timbre} timbre
 */
function computePluck(audio, { pitch, partials, decay }) {
  const rate = audio.sampleRate;
  const buffer = audio.createBuffer(1, Math.round(5 * decay * rate), rate);
  const samples = buffer.getChannelData(0);
  const hz = 440 * 2 ** ((pitch - 69) / 12);
  for (const [name, strength] of Object.entries(partials)) {
    const multiple = Number(name);
    const turn = (2 * Math.PI * hz * multiple) / rate;
    const fall = Math.exp(-(multiple ** 0.8) / (decay * rate));
    // A point that turns and shrinks traces a dying sine, with no call to `sin` for each sample.
    const [cos, sin] = [fall * Math.cos(turn), fall * Math.sin(turn)];
    for (let at = 0, x = strength, y = 0; at < samples.length; at++) {
      samples[at] += y;
      const nextX = x * cos - y * sin;
      y = x * sin + y * cos;
      x = nextX;
    }
  }
  /** @type {(at: number, seconds: number) => number} */
  const eased = (at, seconds) => Math.sin((Math.PI / 2) * (at / (seconds * rate))) ** 2;
  for (let at = 0; at < ATTACK * rate; at++) samples[at] *= eased(at, ATTACK);
  for (let at = 0; at < decay * rate; at++) samples[samples.length - 1 - at] *= eased(at, decay);
  return buffer;
}

/**
 * @param {AudioNode} output
 * @param {{ string: StringName, pitch: number, start: number, seconds: number, gain: number }} note
 */
export function pluckString(output, { string, pitch, start, seconds, gain }) {
  const [audio, timbre] = [output.context, STRINGS[string]];
  const known = buffers.get(audio) ?? new Map();
  const buffer = known.get(timbre) ?? computePluck(audio, timbre);
  buffers.set(audio, known.set(timbre, buffer));

  const source = new AudioBufferSourceNode(audio, {
    buffer,
    playbackRate: 2 ** ((pitch - timbre.pitch) / 12),
  });
  const damper = new GainNode(audio, { gain });
  damper.gain.setTargetAtTime(0, start + seconds, timbre.ring);
  source.connect(damper).connect(output);
  source.onended = () => damper.disconnect();
  source.start(start);
  source.stop(start + seconds + RINGS_TO_SILENCE * timbre.ring);
}
