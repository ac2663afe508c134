// The one sheet that comes before play and before any clock: whose challenge this is, and any rules that are new.

import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { t } from "../words/index.js";
import { challengeCard } from "./challenge/card.js";
import { rivalName } from "./challenge/rival.js";

/** @import { View } from "../types" */
/** @import { Round } from "./round-name.js" */
/** @typedef {{ title: string, contents: HTMLElement[], start?: string }} Rules `start` names the button that closes them. */

/**
 * Opens the sheet, if there is anything to say.
 * @param {Round & Pick<View, "type" | "rival">} view
 * @param {Rules} [rules]
 */
export function openBriefing(view, rules) {
  const { rival } = view;
  if (rival && !rival.started) {
    const contents = [
      challengeCard(view, rival),
      ...(rules ? [h("h3", "", rules.title), ...rules.contents] : []),
    ];
    openRules({ ...rules, title: t("challenge.from", { name: rivalName(rival) }), contents });
  } else if (rules) openRules(rules);
}

/** @param {Rules} rules */
export function openRules({ title, contents, start = t("play") }) {
  const close = button(start, () => sheet.close(), { icon: "play", look: "primary" });
  const sheet = openSheet(title, [contents, close]);
  sheet.root.classList.add("briefing");
  close.focus({ preventScroll: true });
}
