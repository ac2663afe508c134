// Reads a piece of music, as it is written in a file such as calm.js, into bars of notes.
//
// Everything is written in bars of eight eighth notes, with `|` or a new line between bars. `-` holds the
// note before it, and `.` is a rest. A tune names its pitches, such as `E5`. A backing numbers the notes of
// the bar's chord from the lowest, and `345` strums three of them.

/** @import { StringName } from "./strings.js" */

/**
 * @typedef {object} Piece
 * @property {number} tempo Quarter notes a minute.
 * @property {Record<string, { chords: string, notes: string }>} tunes With a chord for each bar.
 * @property {Record<string, Partial<Record<StringName, string>>>} backings The bars that each string repeats.
 * @property {[tune: string, lead: StringName, backing: string][]} form The sections in order, after
 *   which the piece begins again.
 */

/**
 * @typedef {object} ScoreNote
 * @property {StringName} string
 * @property {number} pitch As in MIDI, where middle C is 60.
 * @property {number} at In eighths, from the start of its bar.
 * @property {number} length In eighths.
 * @property {number} force From 0 to 1.
 */

export const EIGHTHS = 8;

/** The scale of the sound effects too, so that a combo is always in tune with the music. */
const SEMITONES = { C: 0, D: 2, E: 4, G: 7, A: 9 };

/** D and G have no third, since the scale has no F and no B. */
const CHORDS = {
  C: "C3 G3 C4 E4 G4",
  "C/E": "E3 G3 C4 E4 G4",
  Am: "A2 E3 A3 C4 E4",
  D: "D3 A3 D4 E4 A4",
  G: "G2 D3 G3 D4 G4",
};

/** How hard each eighth of a bar is plucked. */
const ACCENTS = [1, 0.75, 0.85, 0.75, 0.92, 0.75, 0.85, 0.75];
const BACKING_FORCE = 0.5;
/** In eighths: the time between the strings of a strum. */
const STRUM = 0.09;

/**
 * @param {Piece} piece
 * @returns {ScoreNote[][]}
 */
export function readScore({ tunes, backings, form }) {
  return form.flatMap(([tuneName, lead, backingName]) => {
    const tune = lookUp(tunes, tuneName);
    const [melody, chords] = [readBars(tune.notes), tune.chords.split(" ")];
    if (melody.length !== chords.length) throw new Error(`${tuneName} needs one chord a bar`);
    const parts = /** @type {[StringName, string][]} */ (Object.entries(lookUp(backings, backingName)));
    return chords.map((chord, bar) => [
      ...melodyNotes(lead, melody[bar]),
      ...parts.flatMap(([string, text]) => {
        const pattern = readBars(text);
        return backingNotes(string, pattern[bar % pattern.length], lookUp(CHORDS, chord).split(" "));
      }),
    ]);
  });
}

/** @typedef {{ sign: string, at: number, length: number }[]} Bar */

/** @type {(string: StringName, bar: Bar) => ScoreNote[]} */
const melodyNotes = (string, bar) =>
  bar.map(({ sign, at, length }) => ({ string, pitch: pitchOf(sign), at, length, force: ACCENTS[at] }));

/** @type {(string: StringName, bar: Bar, chord: string[]) => ScoreNote[]} */
const backingNotes = (string, bar, chord) =>
  bar.flatMap(({ sign, at, length }) =>
    [...sign].map((digit, nth) => ({
      string,
      pitch: pitchOf(chord[Number(digit) - 1]),
      at: at + nth * STRUM,
      length,
      force: (ACCENTS[at] * BACKING_FORCE) / Math.sqrt(sign.length),
    })),
  );

/** @type {(text: string) => Bar[]} */
const readBars = (text) => text.trim().split(/[|\n]/).map(readBar);

/** @param {string} text */
function readBar(text) {
  const signs = text.trim().split(/ +/);
  if (signs.length !== EIGHTHS || signs[0] === "-") throw new Error(`not a whole bar: ${text}`);
  /** @type {Bar} */
  const notes = [];
  signs.forEach((sign, at) => {
    if (sign === "-") notes[notes.length - 1].length++;
    else notes.push({ sign, at, length: 1 });
  });
  return notes.filter(({ sign }) => sign !== ".");
}

/** @param {string} name Such as `E5`. */
const pitchOf = ([letter, octave]) => 12 * (Number(octave) + 1) + lookUp(SEMITONES, letter);

/** @type {<Value>(table: Record<string, Value>, name: string) => Value} */
function lookUp(table, name) {
  if (!(name in table)) throw new Error(`the score has no ${name}`);
  return table[name];
}
