// Follows the text size of iOS, which reaches a page only through Apple's own fonts. Android's webview scales
// text by itself.

import { h } from "../../parts/dom.js";

/** The size of Apple's body text until the player changes it. */
const USUAL_PX = 17;
/** The layouts are tested up to this. */
const MOST_SCALE = 2;

export function followTextSize() {
  if (!CSS.supports("font", "-apple-system-body")) return;
  const sample = document.body.appendChild(h("span", "system-text"));
  const scale = parseFloat(getComputedStyle(sample).fontSize) / USUAL_PX;
  sample.remove();
  document.documentElement.style.fontSize = `${100 * Math.min(MOST_SCALE, Math.max(1, scale))}%`;
}
