// The banner that is shown over the field before each wave. Touches pass through it.

import { art, h, keepFilled } from "../../parts/dom.js";
import { announce } from "../../parts/toast.js";
import { LOOKS } from "./sprites.js";
import { waveName } from "./status.js";
import { t } from "./words.js";

/** @import { GuardView } from "../../types" */
/** @typedef {{ title: string, line?: string, portrait?: string }} Banner */

/** A banner with a line to read stays for this many steps of its wave, until the first walkers are in. */
const READING_STEPS = 80;

export function banners() {
  const root = h("div", "banners");
  let until = -1;

  const show = keepFilled(root, (/** @type {Banner | null} */ banner) => {
    if (!banner) return null;
    const { title, line, portrait } = banner;
    announce([title, line].filter(Boolean).join(". "));
    return h("div", "banner", portrait && art(portrait), h("p", "", h("b", "", title), line));
  });

  /** @param {GuardView} view */
  function update(view) {
    const banner = bannerOf(view);
    if (view.wave?.rest) until = view.step + view.wave.rest + (banner.line ? READING_STEPS : 0);
    show(view.step < until && view.status === "playing" ? banner : null);
  }
  return { root, show, update };
}

/**
 * @param {GuardView} view
 * @returns {Banner}
 */
function bannerOf(view) {
  const title = waveName(view);
  if (view.wave?.number === 1) return { title, line: t("guard.meet.mouse"), portrait: "characters/chick-1" };
  const kind = view.wave?.boss ? "king" : view.wave?.intro;
  return kind ? { title, line: t(`guard.meet.${kind}`), portrait: LOOKS[kind].steps[0] } : { title };
}
