// Haptic feedback, on phones.

import { tauri } from "../api.js";
import { settings } from "../core/settings.js";

/** @param {"light" | "medium" | "heavy"} strength */
export function buzz(strength) {
  // A tablet may have no motor, which is no reason to trouble the player.
  if (settings.haptics) tauri.haptics?.impactFeedback(strength).catch(() => {});
}
