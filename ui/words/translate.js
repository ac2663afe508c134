// The present language, and how words, numbers and times are written in it.

/** @typedef {Record<string, [en: string, zh: string]>} Words */
/** @typedef {Record<string, string | number>} Values */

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
 * Gives a key's text in the present language. It fills `{name}` from `values`, and chooses between
 * `{name|one|many}` by that value's number.
 * @param {Words} words
 * @param {string} key
 * @param {Values} [values]
 */
export function translate(words, key, values = {}) {
  return (words[key]?.[Number(chinese)] ?? key).replace(
    /\{(\w+)(?:\|(.*?)\|(.*?))?\}/g,
    (_, name, one, many) => {
      const value = values[name];
      if (one !== undefined) return value === 1 ? one : many;
      return typeof value === "number" ? number(value) : value;
    },
  );
}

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
 * Such as 1:05. It rounds up, so that time left reads 0:00 only when it is over, and time taken reads as its
 * target only when it is within it.
 * @param {number} ms
 */
export function clock(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
