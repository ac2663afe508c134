// Keeps the phone round the page in step with it. No other system loads this folder.

import { onScreenEntered } from "../../core/router.js";
import { appearance } from "../../core/settings.js";
import { colourBars } from "./bars.js";

export function watchPhone() {
  onScreenEntered(colourBars);
  appearance.addEventListener("change", colourBars);
  // The first screen may have come while this file was loading.
  colourBars();
}
