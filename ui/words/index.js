// Every word that a player reads goes through here. The words themselves are in the files beside it,
// each as a pair: English, then Simplified Chinese.

import app from "./app.js";
import errors from "./errors.js";
import guard from "./guard.js";
import help from "./help.js";
import names from "./names.js";
import photos from "./photos.js";
import play from "./play.js";

/** @typedef {Record<string, [en: string, zh: string]>} Words */
/** @typedef {keyof typeof WORDS} Key */

export const WORDS = { ...app, ...errors, ...guard, ...help, ...names, ...photos, ...play };

let chinese = false;
/** @type {Intl.NumberFormat | undefined} */
let numbers;

/** @param {"en" | "zh"} language */
export function setLanguage(language) {
  chinese = language === "zh";
  numbers = undefined;
  document.documentElement.lang = chinese ? "zh-Hans" : "en";
}

export const isChinese = () => chinese;

/** For dates, whose order follows the player's region where it can. */
export function locale() {
  if (chinese) return "zh";
  return /^en-[A-Z]{2}$/.test(navigator.language) ? navigator.language : "en";
}

/**
 * Fills `{name}` from `values`, and chooses between `{name|one|many}` by its number.
 * @param {Key} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  return (WORDS[key]?.[Number(chinese)] ?? key).replace(
    /\{(\w+)(?:\|(.*?)\|(.*?))?\}/g,
    (_, name, one, many) => {
      const value = values[name];
      if (one !== undefined) return value === 1 ? one : many;
      return typeof value === "number" ? number(value) : value;
    },
  );
}

/**
 * For a key that Rust's data names, which a test checks instead of the type checker.
 * @param {string} key
 */
export const tKey = (key) => t(/** @type {Key} */ (key));

/**
 * `Intl` is slow to start, and most launches show no number that needs it.
 * @param {number} value
 */
export function number(value) {
  if (Number.isInteger(value) && value < 1000) return String(value);
  numbers = numbers ?? new Intl.NumberFormat(chinese ? "zh" : "en");
  return numbers.format(value);
}

/**
 * Such as 1:05.
 * @param {number} ms
 */
export function clock(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
