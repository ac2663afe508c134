// Asks for a file, or takes one that was dropped or pasted, and opens it as a photo,
// showing progress if that is slow.

import { isPhone } from "../core/phone.js";
import { stillLatest } from "../core/router.js";
import { button } from "../parts/controls.js";
import { h, styled } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { clearToasts } from "../parts/toast.js";
import { t } from "../words/index.js";
import { decode, inspect, readOnce } from "./photo.js";

/** @import { Sheet } from "../core/sheet-stack.js" */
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
    // A desktop that does not know HEIC as an image would hide it.
    accept: isPhone ? "image/*" : "image/*,.heic,.heif,.hif",
    capture: fromCamera && "environment",
    hidden: true,
  });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Otherwise picking the same file again would not be a change.
    input.value = "";
    if (file) openFile(file, picked);
  });
  return { input, open: () => input.click() };
}

/** @type {ReturnType<typeof showProgress> | undefined} */
let newest;

/**
 * @param {Blob} file
 * @param {(photo: Photo) => unknown} picked Is not called if the player has gone to another screen meanwhile.
 */
export async function openFile(file, picked) {
  newest?.end();
  // The last file's refusal would seem to be about this one.
  clearToasts("refusal");
  const [progress, isWanted] = [(newest = showProgress()), stillLatest()];
  try {
    const copy = await readOnce(file);
    const info = await inspect(copy);
    if ((info.width ?? Infinity) * (info.height ?? Infinity) > SLOW_PIXELS) await progress.now();
    const photo = await decode(copy, info, progress);
    if (photo && isWanted() && !progress.signal.aborted) await picked(photo);
    else photo?.full.close();
  } finally {
    progress.end();
  }
}

/** Closing its sheet aborts `signal`, for the player no longer wants the photo. */
function showProgress() {
  const wanted = new AbortController();
  const title = t("photo.opening");
  const bar = h("span", { class: "bar working", role: "progressbar", "aria-label": title });
  const timer = setTimeout(open, SHEET_DELAY_MS);
  /** @type {Sheet | undefined} */
  let sheet;

  function open() {
    if (sheet || wanted.signal.aborted) return;
    sheet = openSheet(title, [bar, h("p", "note", t("photo.openingText")), button(t("cancel"), end)]);
    // A sheet that faded in would stay invisible while decoding blocks the page.
    sheet.root.classList.add("no-fade");
    sheet.closed.then(end);
  }

  function end() {
    clearTimeout(timer);
    wanted.abort();
    sheet?.close();
  }

  return {
    signal: wanted.signal,
    end,
    /** Resolves once the sheet has been painted. */
    async now() {
      open();
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    },
    /** @param {number} share Until it is above 0, the bar only sweeps. */
    advanced(share) {
      const percent = Math.round(share * 100);
      if (percent <= Number(bar.getAttribute("aria-valuenow"))) return;
      bar.classList.remove("working");
      styled(bar, { fill: share }).setAttribute("aria-valuenow", String(percent));
    },
  };
}
