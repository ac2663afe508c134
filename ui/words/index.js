// The words that the games share, each as a pair: English, then Simplified Chinese. A game's own words are
// in its folder.

import app from "./app.js";
import dailies from "./dailies.js";
import errors from "./errors.js";
import help from "./help.js";
import names from "./names.js";
import play from "./play.js";
import results from "./results.js";
import saves from "./saves.js";
import { translate } from "./translate.js";

/** @import { Values, Words } from "./translate.js" */
/** @typedef {keyof typeof WORDS} Key */

export { clock, isChinese, locale, number, setLanguage } from "./translate.js";

export const WORDS = { ...app, ...dailies, ...errors, ...help, ...names, ...play, ...results, ...saves };

/** @type {(key: Key, values?: Values) => string} */
export const t = (key, values) => translate(WORDS, key, values);

/**
 * For a key that comes from Rust's data, which the words test checks in place of the type checker.
 * @param {string} key
 * @param {Words} [own] A game's words, which are tried before the shared ones.
 * @param {Values} [values]
 */
export const tKey = (key, own = {}, values) => translate(key in own ? own : WORDS, key, values);

/**
 * Makes a game's `t`, which takes its own keys as well as the shared ones.
 * @template {Words} Own
 * @param {Own} own
 * @returns {(key: Key | (keyof Own & string), values?: Values) => string}
 */
export const translatorWith = (own) => (key, values) => tKey(key, own, values);
