// How to play Swap.

import { art, h } from "../../../parts/dom.js";
import { openSheet } from "../../../parts/sheet.js";
import { t } from "../words.js";

export function openHelp() {
  const rules = [
    h("li", "", art("pictures/red-sails", "emblem"), t("swap.how")),
    h("li", "", art("pictures/window-cat", "emblem"), t("swap.clicksIn")),
  ];
  const body = [h("ul", "rules", rules), h("p", "keys", t("swap.keys"))];
  openSheet(t("help.title"), h("div", { class: "column", "data-game": "slide" }, body));
}
