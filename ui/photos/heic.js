// Has Rust decode a HEIC, which only Apple's webviews can do themselves.

import { api } from "../api.js";
import { bytesOf } from "../core/base64.js";

/**
 * @typedef {object} Watcher Of a decoding that can tell how far it is, and stop.
 * @property {AbortSignal} signal
 * @property {(share: number) => void} advanced
 */

const POLL_MS = 100;

/**
 * @param {string} file In base64.
 * @param {Watcher} watcher
 * @returns {Promise<ImageBitmap | null>} Null if it was cancelled.
 */
export async function decodeHeic(file, { signal, advanced }) {
  if (signal.aborted) return null;
  const poll = setInterval(async () => advanced(await api.heicProgress()), POLL_MS);
  signal.addEventListener("abort", api.cancelHeic);
  const jpeg = await api.decodeHeic(file).finally(() => {
    clearInterval(poll);
    signal.removeEventListener("abort", api.cancelHeic);
  });
  if (jpeg === null || signal.aborted) return null;
  advanced(1);
  // An image element would hold a second copy of the pixels until it was collected.
  return createImageBitmap(new Blob([bytesOf(jpeg.split(",")[1])], { type: "image/jpeg" }));
}
