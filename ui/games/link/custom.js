// The sheet on which a player sets up a Link board.

import { dropdown } from "../../parts/controls.js";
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
      const drift = dropdown(
        t("custom.drift"),
        drifts.map((name) => [name, t(`drift.${name}`)]),
        wanted.drift,
        (name) => (wanted.drift = name),
      );
      return h("div", "fields", fields, drift);
    },
  });
