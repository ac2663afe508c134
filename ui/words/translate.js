// The present language, and how words, numbers and times are written in it.

/** @typedef {Exclude<import("../types").Language, "system">} Language */
/** @typedef {Record<Language, Record<string, string>>} Words Each language's texts, by key. */
/** @typedef {Record<string, string | number>} Values */

/** @type {Language} */
let language = "en";
/** @type {Intl.NumberFormat | undefined} */
let numbers;
/** @type {Intl.PluralRules | undefined} */
let plurals;

/** @param {Language} next */
export function setLanguage(next) {
  language = next;
  numbers = plurals = undefined;
}

export const isChinese = () => language.startsWith("zh");

/** For dates, whose order follows the player's region where it can. */
export const locale = () =>
  language === "en" && /^en-[A-Z]{2}$/.test(navigator.language) ? navigator.language : language;

/**
 * Gives a key's text in the present language. It fills `{name}` from `values`, and chooses between
 * `{name|one|other}` by the language's plural rule for that value.
 * @param {Words} words
 * @param {string} key
 * @param {Values} [values]
 */
export function translate(words, key, values = {}) {
  return (words[language][key] ?? key).replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, other) => {
    const value = values[name];
    if (one === undefined) return typeof value === "number" ? number(value) : value;
    plurals = plurals ?? new Intl.PluralRules(language);
    return plurals.select(Number(value)) === "one" ? one : other;
  });
}

/**
 * `Intl` takes a tenth of a launch to start, so whole numbers are grouped here, in the languages that use a comma.
 * @param {number} value
 */
export function number(value) {
  if (Number.isSafeInteger(value) && (language === "en" || isChinese()))
    return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
  numbers = numbers ?? new Intl.NumberFormat(language);
  return numbers.format(value);
}

/**
 * Such as 1:05. It rounds up, so that time left reads 0:00 only when it is over, and time taken reads as its
 * target only when it is within it.
 * @param {number} ms
 */
export function clock(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Such as 9.07 or 1:05.30. As on a stopwatch, a hundredth shows once it is complete.
 * @param {number} ms
 */
export function stopwatch(ms) {
  const hundredths = Math.floor(ms / 10);
  const [minutes, seconds] = [Math.floor(hundredths / 6000), ((hundredths % 6000) / 100).toFixed(2)];
  return minutes > 0 ? `${minutes}:${seconds.padStart(5, "0")}` : seconds;
}
