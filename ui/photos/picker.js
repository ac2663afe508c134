// Asks for a file, or takes one that was dropped or pasted, and opens it as a photo,
// showing progress if that is slow.

import { isPhone } from "../core/phone.js";
import { stillLatest } from "../core/router.js";
import { topSheet } from "../core/sheet-stack.js";
import { h } from "../parts/dom.js";
import { t } from "../words/index.js";
import { decode, inspect, readOnce } from "./photo.js";
import { showProgress } from "./progress.js";

/** @import { Photo } from "./photo.js" */

/** WebKit decodes on the page's thread, so for a photo this large the sheet must be up beforehand. */
const SLOW_PIXELS = 8e6;

/** @type {WeakMap<Element, (photo: Photo) => unknown>} What each picker of faces does with a photo. */
const facePickers = new WeakMap();

/**
 * Opens a file that was dropped or pasted where faces are picked.
 * @param {Blob} file
 * @returns {Promise<void> | undefined} Nothing if the player is anywhere else.
 */
export function openForFaces(file) {
  const input = (topSheet()?.root ?? document).querySelector("input[type=file]");
  const picked = input && facePickers.get(input);
  return picked ? openFile(file, picked, true) : undefined;
}

/**
 * `input` must be put in the screen, or WebKitGTK opens no picker.
 * @param {(photo: Photo) => unknown} picked Must close the photo when it is done with it.
 * @param {object} [options]
 * @param {boolean} [options.fromCamera]
 * @param {boolean} [options.forFaces]
 * @param {(files: File[]) => unknown} [options.several] Lets the player pick more than one file, and takes those.
 */
export function photoPicker(picked, { fromCamera = false, forFaces = false, several } = {}) {
  const input = h("input", {
    type: "file",
    // A desktop that does not know HEIC as an image would hide it.
    accept: isPhone ? "image/*" : "image/*,.heic,.heif,.hif",
    capture: fromCamera && "environment",
    multiple: Boolean(several),
    hidden: true,
  });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // Otherwise picking the same file again would not be a change.
    input.value = "";
    if (several && files.length > 1) several(files);
    else if (files.length > 0) openFile(files[0], picked, forFaces);
  });
  if (forFaces) facePickers.set(input, picked);
  return { input, open: () => input.click() };
}

/**
 * @param {Blob} file
 * @param {(photo: Photo) => unknown} picked Is not called if the player has gone to another screen meanwhile.
 * @param {boolean} [forFaces]
 */
export async function openFile(file, picked, forFaces) {
  const [progress, isWanted] = [showProgress(t("photo.opening")), stillLatest()];
  try {
    const copy = await readOnce(file);
    const info = await inspect(copy, forFaces);
    if ((info.width ?? Infinity) * (info.height ?? Infinity) > SLOW_PIXELS) await progress.now();
    const photo = await decode(copy, info, progress);
    if (photo && isWanted() && !progress.signal.aborted) await picked(photo);
    else photo?.full.close();
  } finally {
    progress.end();
  }
}
