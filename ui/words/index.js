// The words that the games share, in each language. A game's own words are in its folder.

import en from "./en.js";
import { translate } from "./translate.js";
import zhHant from "./zh-Hant.js";
import zh from "./zh.js";

/** @import { Language, Values, Words } from "./translate.js" */
/** @typedef {keyof typeof en} Key */

export { clock, isChinese, locale, number, setLanguage, stopwatch } from "./translate.js";

export const WORDS = { en, zh, "zh-Hant": zhHant };

export const LANGUAGES = /** @type {Language[]} */ (Object.keys(WORDS));

/**
 * The language for a system with this tag: the one that claims the longest beginning of it, or else English.
 * @param {string} tag Such as zh-Hant-HK.
 * @returns {Language}
 */
export function languageFor(tag) {
  for (const parts = tag.toLowerCase().split("-"); parts.length > 0; parts.pop()) {
    const found = LANGUAGES.find((language) =>
      WORDS[language]["language.systems"].toLowerCase().split(" ").includes(parts.join("-")),
    );
    if (found) return found;
  }
  return "en";
}

/** @type {(key: Key, values?: Values) => string} */
export const t = (key, values) => translate(WORDS, key, values);

/**
 * For a key that comes from Rust's data, which the words test checks in place of the type checker.
 * @param {string} key
 * @param {Words} [own] A game's words, which are tried before the shared ones.
 * @param {Values} [values]
 */
export const tKey = (key, own = WORDS, values) => translate(key in own.en ? own : WORDS, key, values);

/**
 * Makes a game's `t`, which takes its own keys as well as the shared ones.
 * @template {Words} Own
 * @param {Own} own
 * @returns {(key: Key | (keyof Own["en"] & string), values?: Values) => string}
 */
export const translatorWith = (own) => (key, values) => tKey(key, own, values);
