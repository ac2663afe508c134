// The player's local dates, as the API writes them: 2027-01-31.

import { locale } from "../words/index.js";

/** @param {Date} date */
export function dayOf(date) {
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

/** The one source of today's date. */
export const today = () => dayOf(new Date());

/** Timers stand still while a device sleeps, and know nothing of a clock that is set, so none waits longer. */
const LONGEST_WAIT_MS = 5000;

/**
 * Calls `check` whenever the date may have changed: at midnight, on waking, and every few seconds between.
 * @param {() => void} check
 */
export function watchDate(check) {
  function wait() {
    const toMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
    setTimeout(wait, Math.min(toMidnight, LONGEST_WAIT_MS));
    check();
  }
  document.addEventListener("visibilitychange", check);
  window.addEventListener("focus", check);
  wait();
}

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

/**
 * The year is said only when it is not this one.
 * @param {string} day
 */
export function shortDate(day) {
  const isThisYear = day.slice(0, 4) === today().slice(0, 4);
  return dayName(day, { year: isThisYear ? undefined : "numeric", month: "short", day: "numeric" });
}
