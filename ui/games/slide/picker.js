// Asks for a file and opens it as a photo, showing progress if that is slow.

import { h } from "../../parts/dom.js";
import { openSheet } from "../../parts/sheet.js";
import { decode, inspect } from "./photo.js";
import { t } from "./words.js";

/** @import { Sheet } from "../../core/sheet-stack.js" */
/** @import { Photo } from "./photo.js" */

/** Work that ends sooner needs no sheet, which would only flash. */
const SHEET_DELAY_MS = 250;
/** WebKit decodes on the page's thread, so for a photo this large the sheet must be up beforehand. */
const SLOW_PIXELS = 8e6;

/**
 * `input` must be put in the screen, or WebKitGTK opens no picker.
 * @param {(photo: Photo) => unknown} picked Must close the photo when it is done with it.
 * @param {{ fromCamera?: boolean }} [options]
 */
export function photoPicker(picked, { fromCamera = false } = {}) {
  const input = h("input", {
    type: "file",
    accept: "image/*",
    capture: fromCamera && "environment",
    hidden: true,
  });
  let turn = 0;

  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    // Otherwise picking the same file again would not be a change.
    input.value = "";
    if (!file) return;
    const mine = ++turn;
    const progress = showProgress();
    try {
      const info = await inspect(file);
      if ((info.width ?? Infinity) * (info.height ?? Infinity) > SLOW_PIXELS) await progress.now();
      const photo = await decode(file, info);
      if (mine === turn && input.isConnected && !progress.dismissed) await picked(photo);
      else photo.full.close();
    } finally {
      progress.end();
    }
  });
  return { input, open: () => input.click() };
}

function showProgress() {
  /** @type {Sheet | undefined} */
  let sheet;
  const timer = setTimeout(open, SHEET_DELAY_MS);

  function open() {
    if (sheet) return;
    const title = t("photo.opening");
    sheet = openSheet(title, [
      h("span", { class: "bar working", role: "progressbar", "aria-label": title }),
      h("p", "note", t("photo.openingText")),
    ]);
    // A sheet that faded in would stay invisible while decoding blocks the page.
    sheet.root.classList.add("no-fade");
    sheet.closed.then(() => (progress.dismissed = true));
  }

  const progress = {
    /** The player has closed the sheet, and no longer wants the photo. */
    dismissed: false,
    /** Resolves once the sheet has been painted. */
    async now() {
      open();
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    },
    end() {
      clearTimeout(timer);
      sheet?.close();
    },
  };
  return progress;
}
