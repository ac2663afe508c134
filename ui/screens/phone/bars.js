// Android keeps the page clear of its bars, so the strips behind them must be told the page's colour.

import { android } from "../../core/phone.js";

export function colourBars() {
  const { theme } = document.documentElement.dataset;
  if (!android || !theme) return;
  // The background itself may still be fading from the last screen's colour.
  const colour = getComputedStyle(document.body).getPropertyValue(theme === "dark" ? "--page" : "--tint");
  android.colourBars(colour.trim(), theme === "dark");
}
