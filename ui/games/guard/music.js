// "Mice in the Kitchen", Guard's lively piece. It is a rondo: the chase comes back between a tiptoe, a spin
// and a broad tune for the feast. feedback/music/score.js explains the notation.

/** @type {import("../../feedback/music/score.js").Piece} */
export const LIVELY = {
  tempo: 132,

  tunes: {
    alarm: {
      chords: "Am Am D G",
      notes: `
        A4 .  E5 .  A4 .  .  .  | A4 .  E5 .  A5 .  .  .  | D5 .  D5 E5 D5 .  A4 .  | G4 A4 C5 D5 E5 .  G4 .`,
    },
    chase: {
      chords: "Am Am C G Am C D G",
      notes: `
        A4 .  A4 C5 E5 .  D5 C5 | A4 .  E5 .  A4 -  .  .  | C5 .  C5 E5 G5 .  E5 C5 | D5 .  G5 .  D5 -  .  .
        E5 G5 A5 .  A5 G5 E5 .  | E5 G5 E5 D5 C5 .  G4 .  | A4 C5 D5 .  D5 E5 D5 C5 | D5 -  .  G4 D5 .  .  .`,
    },
    caught: {
      chords: "Am Am C G Am C/E G Am",
      notes: `
        A4 .  A4 C5 E5 .  D5 C5 | A4 .  E5 .  A4 -  .  .  | C5 .  C5 E5 G5 .  E5 G5 | A5 .  G5 .  D5 -  .  .
        A5 .  C6 A5 G5 .  E5 G5 | E5 .  G5 E5 D5 .  C5 .  | D5 E5 G5 E5 D5 C5 G4 C5 | A4 .  E5 .  A4 .  .  .`,
    },
    tiptoe: {
      chords: "Am Am G G Am C/E D G",
      notes: `
        A4 .  .  .  C5 .  .  .  | E5 .  D5 E5 C5 .  .  .  | G4 .  .  .  A4 .  .  .  | D5 .  C5 D5 G4 .  .  .
        A4 .  C5 .  E5 .  A5 .  | G5 .  E5 G5 C5 .  .  .  | D5 .  D5 .  E5 .  E5 .  | G5 .  G5 .  G5 A5 G5 E5`,
    },
    spin: {
      chords: "C C Am Am D G C/E C",
      notes: `
        G5 -  -  E5 -  -  C5 D5 | E5 G5 E5 D5 C5 .  .  .  | A5 -  -  E5 -  -  C5 D5 | E5 G5 E5 C5 A4 .  .  .
        D5 -  -  A4 -  -  D5 E5 | G5 -  -  D5 -  -  G5 A5 | C6 .  A5 G5 E5 G5 D5 E5 | C5 .  G5 .  C5 .  .  .`,
    },
    feast: {
      chords: "C G Am C/E D Am G G",
      notes: `
        C5 -  -  -  E5 -  G5 -  | D5 -  -  -  -  -  G4 -  | A4 -  -  -  C5 -  E5 -  | G5 -  -  -  -  -  E5 G5
        A5 -  -  -  G5 -  E5 D5 | E5 -  -  -  C5 -  A4 -  | D5 -  E5 -  G5 -  A5 -  | G5 -  -  -  D5 .  G4 .`,
    },
  },

  backings: {
    sneaking: { bass: "1 . . . 2 . . .", harp: ". . 4 . . . 3 . | . . 4 . . 4 3 ." },
    trotting: { bass: "1 - . . 2 - . .", lute: ". . 345 . . . 345 . | . . 345 . . 3 45 ." },
    skipping: { bass: "1 - . 2 - . 1 .", lute: ". 34 . . 45 . . 34 | . 34 . . 45 . 5 4" },
    running: { bass: "1 . 2 . 1 . 2 .", harp: ". 3 4 5 . 3 5 4 | . 3 4 5 4 3 4 5" },
  },

  form: [
    ["alarm", "lute", "sneaking"],
    ["chase", "lute", "trotting"],
    ["caught", "lute", "trotting"],
    ["tiptoe", "kalimba", "sneaking"],
    ["chase", "zither", "skipping"],
    ["spin", "lute", "running"],
    ["spin", "kalimba", "skipping"],
    ["caught", "zither", "running"],
    ["feast", "zither", "trotting"],
    ["feast", "kalimba", "running"],
    ["tiptoe", "lute", "skipping"],
    ["chase", "kalimba", "running"],
    ["spin", "zither", "trotting"],
    ["chase", "lute", "sneaking"],
    ["caught", "kalimba", "skipping"],
  ],
};
