// The banner that is shown over the field before each wave. Touches pass through it, and it
// makes way for pick-ups.

import { art, h, keepFilled } from "../../parts/dom.js";
import { announce } from "../../parts/toast.js";
import { LOOKS } from "./sprites.js";
import { waveName } from "./status.js";
import { t } from "./words.js";

/** @import { GuardView } from "../../types" */
/** @import { Box } from "./scene.js" */
/** @typedef {{ title: string, line?: string, portrait?: string }} Banner */

/** A banner with a line to read stays for this many steps of its wave, until the first walkers are in. */
const READING_STEPS = 80;

/** In CSS pixels: the banner's lip, and a little air. */
const CLEARANCE = 6;

export function banners() {
  const root = h("div", "banners");
  let until = -1;
  /** @type {{ banner: Element | null, key: string }} What its place was last chosen for. */
  let placed = { banner: null, key: "" };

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

  /**
   * Moves the banner up or down, as little as will clear the boxes. With no room anywhere, it is not shown.
   * @param {Box[]} boxes
   */
  function avoid(boxes) {
    const banner = /** @type {HTMLElement | null} */ (root.firstElementChild);
    const key = JSON.stringify(boxes);
    if (!banner || (banner === placed.banner && key === placed.key)) return;
    placed = { banner, key };
    const { offsetLeft: left, offsetWidth: width, offsetHeight: height } = banner;
    const usual = parseFloat(getComputedStyle(banner).marginTop);
    const now = banner.offsetTop;
    const inLine = boxes.filter((box) => box.right > left && box.left < left + width);
    const tops = [now, ...inLine.flatMap((box) => [box.top - height - CLEARANCE, box.bottom + CLEARANCE])];
    const [top] = tops
      .filter((top) => top === now || (top >= 0 && top + height <= root.clientHeight))
      .filter((top) => inLine.every((box) => box.bottom <= top || box.top >= top + height))
      .sort((a, b) => Math.abs(a - now) - Math.abs(b - now));
    Object.assign(banner.style, {
      position: "relative",
      top: `${(top ?? usual) - usual}px`,
      visibility: top === undefined ? "hidden" : "",
    });
  }
  return { root, show, update, avoid };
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
