// "Second Steeping", the calm piece. A question and its answer frame two episodes, one that climbs and one
// that rests. score.js explains the notation.

/** @type {import("./score.js").Piece} */
export const CALM = {
  tempo: 72,

  tunes: {
    pouring: {
      chords: "C Am D G",
      notes: `
        G5 -  E5 -  D5 -  C5 -  | A4 -  -  -  -  -  .  .  | .  .  D5 -  E5 -  A4 -  | G4 -  -  -  -  -  .  .`,
    },
    question: {
      chords: "C Am C/E G Am C/E D G",
      notes: `
        E5 -  -  G5 D5 -  C5 -  | A4 -  C5 D5 E5 -  -  -  | G5 -  -  A5 G5 -  E5 C5 | D5 -  -  -  -  -  .  .
        E5 -  -  G5 A5 -  G5 E5 | G5 -  E5 D5 C5 -  -  -  | A4 -  C5 -  D5 -  E5 C5 | D5 -  -  -  G4 -  -  -`,
    },
    answer: {
      chords: "C Am C/E G Am D G C",
      notes: `
        E5 -  -  G5 D5 -  C5 -  | A4 -  C5 D5 E5 -  -  -  | G5 -  -  A5 C6 -  A5 E5 | G5 -  -  -  -  -  .  .
        A5 -  -  G5 E5 -  D5 C5 | D5 -  E5 D5 A4 -  -  -  | G4 -  A4 C5 D5 -  E5 D5 | C5 -  -  -  -  -  .  .`,
    },
    steam: {
      chords: "Am G C Am D C/E G Am",
      notes: `
        .  .  A4 C5 E5 -  A5 -  | G5 -  -  -  D5 -  -  -  | .  .  G4 C5 E5 -  G5 -  | E5 -  -  -  C5 -  -  -
        .  .  A4 D5 E5 -  A5 -  | C6 -  -  A5 G5 -  E5 -  | D5 -  E5 G5 E5 -  D5 C5 | A4 -  -  -  -  -  .  .`,
    },
    // The question again, with passing notes, as a teahouse band "adds flowers" to a tune.
    flowers: {
      chords: "C Am C/E G Am C/E D G",
      notes: `
        E5 D5 E5 G5 D5 E5 C5 -  | A4 G4 A4 C5 E5 -  .  .  | G5 E5 G5 A5 G5 E5 D5 C5 | D5 -  E5 D5 G4 -  .  .
        E5 D5 E5 G5 A5 C6 A5 E5 | G5 A5 E5 D5 C5 -  .  .  | A4 G4 A4 C5 D5 G5 E5 C5 | D5 -  -  -  -  -  .  .`,
    },
    stillness: {
      chords: "C G Am C/E D Am D G",
      notes: `
        G5 -  -  -  E5 -  -  -  | D5 -  -  -  -  -  E5 D5 | C5 -  -  -  A4 -  -  -  | G4 -  -  -  -  -  .  .
        A4 -  -  -  D5 -  -  -  | E5 -  -  -  -  -  G5 E5 | D5 -  -  -  C5 -  A4 -  | G4 -  -  -  -  -  .  .`,
    },
    lastCup: {
      chords: "Am D G C",
      notes: `
        E5 -  -  G5 E5 -  C5 -  | D5 -  -  -  A4 -  -  -  | G4 -  -  -  D5 -  -  -  | C5 -  -  -  -  -  -  -`,
    },
  },

  backings: {
    bare: { bass: "1 - - - - - - -", harp: ". . 3 - 4 - - - | . . 3 - 5 - 4 -" },
    rocking: { bass: "1 - - - - - - -", harp: ". 2 3 - 4 - 3 - | . 2 3 - 5 - 4 3" },
    rippling: { bass: "1 - - - - - - -", harp: ". 2 3 4 5 - 4 3 | . 2 3 4 5 4 3 2" },
    strummed: { bass: "1 - - - 2 - - -", harp: ". . 345 - - - 4 - | . . 345 - - - 34 -" },
  },

  form: [
    ["pouring", "kalimba", "bare"],
    ["question", "zither", "bare"],
    ["answer", "zither", "rocking"],
    ["steam", "kalimba", "rippling"],
    ["flowers", "zither", "strummed"],
    ["stillness", "kalimba", "rocking"],
    ["steam", "zither", "strummed"],
    ["question", "kalimba", "rocking"],
    ["answer", "zither", "rippling"],
    ["lastCup", "kalimba", "strummed"],
  ],
};
