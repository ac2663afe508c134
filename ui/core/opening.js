// Opens one round at a time. Rust's commands act on the round that was opened last, so a second one, asked for
// by another thumb, would take the taps that are meant for the round on screen.

import { onScreenChange } from "./router.js";

/** @type {object | null} */
let opening = null;

onScreenChange(() => (opening = null));

/**
 * Runs `open`, unless this screen is already opening a round.
 * @template T
 * @param {() => Promise<T>} open
 * @returns {Promise<T | undefined>}
 */
export async function openAlone(open) {
  if (opening) return undefined;
  const mine = (opening = {});
  try {
    return await open();
  } finally {
    if (opening === mine) opening = null;
  }
}
