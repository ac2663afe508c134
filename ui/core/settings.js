// Applies the settings that Rust keeps, and follows the system where they say so.

import { api } from "../api.js";
import { languageFor, setLanguage, t } from "../words/index.js";
import { recall } from "./remembered.js";

/** @import { Settings } from "../types" */

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const systemReducesMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The settings as Rust last gave them. They are applied before any screen is built. */
export let settings = /** @type {Settings} */ ({});

const isDark = () => (settings.theme === "system" ? systemDark.matches : settings.theme === "dark");

/** Whether short fades take the place of motion. */
export const reducesMotion = () => settings.reducedMotion || systemReducesMotion.matches;

/** Fires `change` when the settings or the system's look have changed. */
export const appearance = new EventTarget();

/** @param {Settings} next */
export function applySettings(next) {
  settings = next;
  setLanguage(next.language === "system" ? languageFor(navigator.language) : next.language);
  document.documentElement.lang = t("language.tag");
  document.title = t("app.name");
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  document.documentElement.toggleAttribute("data-large-print", next.largePrint);
  document.documentElement.classList.toggle("reduced-motion", reducesMotion());
  appearance.dispatchEvent(new Event("change"));
}

/** @param {Partial<Settings>} changes */
export async function configure(changes) {
  applySettings(await api.configure(changes));
}

/** Beside a save of format 2, *Dot my taps* was kept by the webview, where no backup could find it. */
export async function moveOldSettings() {
  if (recall("flipDots") === true) await configure({ dots: true });
  localStorage.removeItem("flipDots");
}

for (const query of [systemDark, systemReducesMotion])
  query.addEventListener("change", () => applySettings(settings));
