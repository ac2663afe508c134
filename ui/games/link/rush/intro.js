// Rush's introduction: three small scenes that play by themselves. style.css moves them.

import { bar } from "../../../parts/controls.js";
import { art, h, icon } from "../../../parts/dom.js";
import { t } from "../words.js";
import { fusePips } from "./firecracker.js";
import { addedTime } from "./status.js";

/** @import { Child } from "../../../parts/dom.js" */

/**
 * A row of tiles, in which those of one kind go.
 * @param {string[]} kinds
 * @param {string} going
 */
const tiles = (kinds, going) =>
  h(
    "span",
    "tiles",
    kinds.map((kind) => h("span", kind === going ? "goes" : "", art(`tiles/${kind}`))),
  );

/** @type {(name: "time" | "earn" | "spend", ...parts: Child[]) => HTMLElement} */
const scene = (name, ...parts) =>
  h(
    "li",
    "",
    h("div", { class: `scene ${name}-scene`, "aria-hidden": "true" }, ...parts),
    h("p", "", t(`rush.how.${name}`)),
  );

/** @param {string} start What the button that closes it says. */
export function intro(start) {
  const fuse = h("span", "dots fuse", fusePips({ links: 6, of: 6 }));
  const list = h(
    "ul",
    { class: "rush-intro", "data-game": "link" },
    scene(
      "time",
      h("span", "clock", icon("clock"), bar(0.85), addedTime(1000)),
      tiles(["pineapple", "strawberry", "pineapple"], "pineapple"),
    ),
    scene("earn", h("span", "", h("b", "added", `${t("play.combo")} ×5`), fuse), art("link/firecracker")),
    scene(
      "spend",
      art("link/firecracker"),
      tiles(["cherry", "pear", "cherry", "cherry", "corn", "cherry"], "cherry"),
    ),
  );
  return { title: t("rush.how"), contents: [list], start };
}
