// The sheet that takes a pasted code.

import { kindOf } from "../api.js";
import { go } from "../app/go.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { t } from "../words/index.js";

export function openCode() {
  const field = h("textarea", {
    rows: 3,
    placeholder: "flip:3x3:101010101",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-label": t("code.title"),
  });
  const refusal = h("p", { class: "warning", role: "alert" });
  const start = () =>
    go.start(undefined, { code: field.value }).catch((error) => {
      refusal.textContent = t(`error.${kindOf(error)}`);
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
