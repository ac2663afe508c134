// Assertions about what a part of the screen says.

import assert from "node:assert/strict";

import { mentions, say, starsName } from "../wording.js";

const quote = (says) => `"${says.join(" | ").slice(0, 400)}"`;

export function expectPhrase(says, phrase) {
  assert(says.includes(phrase), `"${phrase}" should be in ${quote(says)}`);
}

/** Like `expectPhrase`, but the words may be part of a longer line. */
export function expectMention(says, words, wanted = true) {
  const found = mentions(says.join("\n"), words);
  assert(found === Boolean(wanted), `"${words}" should${wanted ? "" : " not"} be in ${quote(says)}`);
}

/** The phrase that follows a label, wherever the label is shown. */
export function expectFigure(says, key, value) {
  says.forEach((phrase, at) => {
    if (phrase === say(key))
      assert(says[at + 1] === value, `"${phrase}" should be ${value} in ${quote(says)}`);
  });
}

/** The first row of three stars. */
export function expectStars(says, stars) {
  const shown = says.map((phrase) => [0, 1, 2, 3].map(starsName).indexOf(phrase)).find((n) => n >= 0);
  assert(shown === stars, `there should be ${stars} stars in ${quote(says)}`);
}
