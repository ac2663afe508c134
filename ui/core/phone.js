// What only a phone's webview has.

import { tauri } from "../api.js";

/**
 * @typedef {object} AndroidBridge The methods of `PageBridge.kt`.
 * @property {(hex: string, isDark: boolean) => void} colourBars
 * @property {(text: string) => void} share
 * @property {(top: number, bottom: number) => void} claimEdges
 */

export const android = /** @type {{ dimsumAndroid?: AndroidBridge }} */ (window).dimsumAndroid;

/** Only the builds for phones and tablets have the haptics plugin. */
export const isPhone = Boolean(tauri.haptics);
