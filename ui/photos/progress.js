// The sheet that shows how far the work on picked files has come, and lets the player cancel it.

import { button } from "../parts/controls.js";
import { h, styled } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { clearToasts } from "../parts/toast.js";
import { t } from "../words/index.js";

/** @import { Sheet } from "../core/sheet-stack.js" */

/** Work that ends sooner needs no sheet, which would only flash. */
const SHEET_DELAY_MS = 250;

let endLast = () => {};

/**
 * Closing its sheet aborts `signal`, for the player no longer wants the photo. So does the next pick.
 * @param {string} title
 */
export function showProgress(title) {
  endLast();
  endLast = end;
  // The last file's refusal would seem to be about this one.
  clearToasts("refusal");
  const wanted = new AbortController();
  const note = h("p", "note", t("photo.openingText"));
  const bar = h("span", { class: "bar working", role: "progressbar", "aria-label": title });
  const timer = setTimeout(open, SHEET_DELAY_MS);
  /** @type {Sheet | undefined} */
  let sheet;

  function open() {
    if (sheet || wanted.signal.aborted) return;
    sheet = openSheet(title, [bar, note, button(t("cancel"), end)]);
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
    /** @param {string} text */
    say: (text) => note.replaceChildren(text),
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
