// The name that goes with the player's challenges. Rust cleans it and cuts it short.

import { configure, settings } from "../../core/settings.js";
import { button, pressPrimaryOnEnter } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { openSheet } from "../../parts/sheet.js";
import { t } from "../../words/index.js";

/** The field counts UTF-16 units, of which one emoji may take a dozen. This only keeps within what Rust accepts. */
const MOST_UNITS = 256;

/** @param {(name: string) => unknown} typed */
function nameField(typed) {
  const input = h("input", {
    type: "text",
    dir: "auto",
    maxlength: MOST_UNITS,
    autocomplete: "off",
    spellcheck: "false",
    value: settings.name,
  });
  input.addEventListener("input", () => typed(input.value));
  const words = h("span", "", t("name.label"), h("small", "", t("name.detail")));
  return { input, root: h("label", "field name-field", words, input) };
}

/** It is kept as it is typed, since Back may leave Settings at any moment. */
export function nameSetting() {
  /** @type {Promise<unknown> | undefined} */
  let kept;
  const { input, root } = nameField((name) => (kept = configure({ name })));
  input.addEventListener("change", () => kept?.then(() => (input.value = settings.name ?? "")));
  return root;
}

/**
 * Closing the sheet sends nothing.
 * @param {(name: string) => unknown} typed
 * @param {(name: string) => unknown} send
 */
export function askName(typed, send) {
  const { input, root } = nameField(typed);
  function agree() {
    sheet.close();
    return send(input.value);
  }
  pressPrimaryOnEnter(input);
  const sheet = openSheet(t("name.title"), [
    root,
    button(t("name.send"), agree, { icon: "share", look: "primary" }),
  ]);
  input.focus();
}
