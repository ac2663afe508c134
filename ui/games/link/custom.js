// The sheet on which a player sets up a Link board.

import { go } from "../../core/go.js";
import { button, stepper } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { openSheet } from "../../parts/sheet.js";
import { DRIFTS } from "./arrows.js";
import { t } from "./words.js";

/** @import { Custom } from "../../types" */

/** @type {Required<Pick<Custom, "cols" | "rows" | "kinds" | "drift">>} */
let last = { cols: 6, rows: 6, kinds: 9, drift: "none" };

export function openCustom() {
  const cols = stepper(t("custom.cols"), last.cols, [1, 30]);
  const rows = stepper(t("custom.rows"), last.rows, [1, 30]);
  const kinds = stepper(t("custom.kinds"), last.kinds, [1, 30]);
  const drift = h(
    "select",
    "",
    DRIFTS.map((name) => h("option", { selected: name === last.drift }, t(`drift.${name}`))),
  );
  const start = () => {
    last = { cols: cols.read(), rows: rows.read(), kinds: kinds.read(), drift: DRIFTS[drift.selectedIndex] };
    return go.start("link", { custom: last });
  };
  openSheet(t("custom.title"), [
    h("div", "fields", cols.root, rows.root, kinds.root, h("label", "field", t("custom.drift"), drift)),
    button(t("play"), start, { icon: "play", look: "primary" }),
  ]);
}
