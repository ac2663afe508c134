// Small things that this device remembers between launches, and that are no part of a save or a backup.

/**
 * @param {string} name
 * @returns {any} Null if nothing is remembered.
 */
export const recall = (name) => JSON.parse(localStorage.getItem(name) ?? "null");

/**
 * @param {string} name
 * @param {unknown} value
 */
export const remember = (name, value) => localStorage.setItem(name, JSON.stringify(value));
