// The frame of every screen that is neither home nor a game: a title with Back, a body that scrolls, a foot.

import { go } from "../core/go.js";
import { t } from "../words/index.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

/** @import { Screen } from "../core/router.js" */
/** @import { Game } from "../types" */
/** @import { Child } from "./dom.js" */

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {Child} parts.body
 * @param {Child} [parts.corner] What stands opposite Back.
 * @param {Child} [parts.bar] What stays above the body as it scrolls.
 * @param {Child} [parts.foot]
 * @param {Game} [parts.game] Whose colours it has.
 * @param {() => void} [parts.back]
 * @returns {Screen & { title: HTMLElement }}
 */
export function page({ title, body, corner, bar, foot, game, back = go.home }) {
  const heading = h("h1", "", title);
  const root = h(
    "main",
    { class: "page", "data-game": game },
    h("header", "", button(t("back"), back, { icon: "left", look: "round" }), heading, corner),
    bar && h("div", "page-bar", bar),
    h("div", "page-body", h("div", "column", body)),
    foot && h("footer", "", foot),
  );
  return { root, back, title: heading };
}
