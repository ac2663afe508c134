// The sheet that takes a pasted code.

import { go } from "../core/go.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { t } from "../words/index.js";
import { refusalText } from "./refusals.js";

/** @param {string} [example] */
export function openCode(example) {
  const field = h("textarea", {
    rows: 3,
    placeholder: example,
    autocapitalize: "off",
    spellcheck: "false",
    "aria-label": t("code.title"),
  });
  const refusal = h("p", { class: "warning", role: "alert" });
  const start = () =>
    go.start(undefined, { code: field.value }).catch(async (error) => {
      refusal.textContent = await refusalText(error);
    });
  field.addEventListener("input", () => refusal.replaceChildren());
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    start();
  });
  openSheet(t("code.title"), [
    h("p", "", t("code.text")),
    field,
    refusal,
    button(t("play"), start, { icon: "play", look: "primary" }),
  ]);
  field.focus();
}
