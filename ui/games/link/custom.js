// The sheet on which a player sets up a Link board.

import { h } from "../../parts/dom.js";
import { openCustomForm } from "../../screens/custom-form.js";
import { t } from "./words.js";

/** @import { Drift } from "../../types" */

export const openCustom = () =>
  openCustomForm("link", {
    title: t("custom.title"),
    numbers: [
      ["cols", t("custom.cols")],
      ["rows", t("custom.rows")],
      ["kinds", t("custom.kinds")],
    ],
    contents({ wanted, choices, fields }) {
      const drifts = /** @type {Drift[]} */ (choices.drift);
      const select = h(
        "select",
        "",
        drifts.map((name) => h("option", { selected: name === wanted.drift }, t(`drift.${name}`))),
      );
      select.addEventListener("change", () => (wanted.drift = drifts[select.selectedIndex]));
      return h("div", "fields", fields, h("label", "field", t("custom.drift"), select));
    },
  });
