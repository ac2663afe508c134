// Offers large print, once, to a player whose system text is large.

import { recall, remember } from "../core/remembered.js";
import { configure, settings } from "../core/settings.js";
import { button, focusPrimary } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { toast } from "../parts/toast.js";
import { t } from "../words/index.js";

/** The usual size is 16 px, and this is the first step above it on both Android and iOS. */
const LARGE_TEXT_PX = 17.5;

/** A line for the home screen, or null if there is nothing to offer. Asking for it uses the offer up. */
export function largePrintOffer() {
  if (recall("largePrintOffered")) return null;
  if (parseFloat(getComputedStyle(document.documentElement).fontSize) < LARGE_TEXT_PX) return null;
  remember("largePrintOffered", true);
  if (settings.largePrint) return null;

  function close() {
    focusPrimary(offer.parentElement ?? offer);
    offer.remove();
  }
  async function accept() {
    await configure({ largePrint: true });
    toast(t("largePrint.on"));
    close();
  }
  const offer = h(
    "div",
    "large-print-offer",
    button(t("largePrint.offer"), accept, { look: "plain" }),
    button(t("largePrint.decline"), close, { icon: "close", look: "round" }),
  );
  return offer;
}
