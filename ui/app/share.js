// Copies a result, with the code that opens the same deal.

import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { t } from "../words/index.js";
import { roundName } from "../words/rounds.js";

/** @import { Round } from "../words/rounds.js" */

/**
 * @param {Round & { code?: string }} view
 * @param {{ stars: number, figures: [label: string, value: string][] }} [result]
 */
export async function share(view, result) {
  const figures = result?.figures.map(([label, value]) => `${label} ${value}`) ?? [];
  const text = [
    `${t("app.name")} · ${t(`game.${view.game}`)} · ${roundName(view)}`,
    ["⭐".repeat(result?.stars ?? 0), ...figures].filter(Boolean).join(" · "),
    view.code,
  ]
    .filter(Boolean)
    .join("\n");
  try {
    await navigator.clipboard.writeText(text);
    toast(t("share.copied"));
  } catch {
    copyByHand(text);
  }
}

/**
 * Some webviews have no clipboard for a page, but all let a player copy what is selected.
 * @param {string} text
 */
function copyByHand(text) {
  const field = h("textarea", { readonly: true, rows: 5, "aria-label": t("share") }, text);
  const sheet = openSheet(t("share"), [
    h("p", "", t("share.byHand")),
    field,
    button(t("ok"), () => sheet.close(), { look: "primary" }),
  ]);
  field.focus();
  field.select();
  if (document.execCommand("copy")) {
    sheet.close();
    toast(t("share.copied"));
  }
}
