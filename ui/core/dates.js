// The player's local dates, as the API writes them: 2027-01-31.

import { locale } from "../words/index.js";

/** @param {Date} date */
export function dayOf(date) {
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

export const today = () => dayOf(new Date());

/**
 * Noon, because some time zones have days with no midnight.
 * @param {string} day
 */
export const dateOf = (day) => new Date(`${day}T12:00:00`);

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayName(day, parts = { month: "short", day: "numeric" }) {
  return dateOf(day).toLocaleDateString(locale(), parts);
}
