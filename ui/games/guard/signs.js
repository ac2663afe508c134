// What is written over the field: the count-in, and the banner before each wave. Neither takes a touch.

import { play } from "../../feedback/sound.js";
import { art, fill, h, keepFilled } from "../../parts/dom.js";
import { announce } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { LOOKS } from "./cast.js";
import { waveName } from "./status.js";

/** @import { GuardView } from "../../types" */
/** @typedef {{ title: string, line?: string, portrait?: string }} Banner */

const BEAT_MS = 500;
/** A banner with a line to read stays for this many steps of its wave, until the first walkers are in. */
const READING_STEPS = 80;

export function countIn() {
  const root = h("div", { class: "count-in", "aria-hidden": "true" });
  let timer = 0;

  /**
   * @param {() => void} done
   * @param {number} [beats]
   */
  function start(done, beats = 3) {
    cancel();
    play("count", Number(beats === 0));
    if (beats === 0) return done();
    fill(root, h("b", "", String(beats)));
    timer = setTimeout(() => start(done, beats - 1), BEAT_MS);
  }

  function cancel() {
    clearTimeout(timer);
    fill(root);
  }
  return { root, start, cancel };
}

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
