// What a challenge says of itself before it starts: the round, the result to beat, and how the winner is found.

import { art, h } from "../../parts/dom.js";
import { announce } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { games } from "../games.js";
import { inLine, portionName } from "../round-name.js";
import { caveat, scoreOf } from "./rival.js";

/** @import { Rival, View } from "../../types" */
/** @import { Round } from "../round-name.js" */

/**
 * @param {Round & Pick<View, "type">} view
 * @param {Rival} rival
 */
export function challengeCard(view, rival) {
  const ui = games[view.game];
  const round = inLine(ui.name(), (ui.startName ?? ui.roundName)(view), portionName(view));
  const { figure, details } = scoreOf(view, rival, { ...rival, helped: false });
  const target = t("challenge.beat", { figure });
  const notes = [
    t(`challenge.by.${rival.by}`),
    rival.helped ? t("challenge.helped") : "",
    caveat(rival),
  ].filter(Boolean);
  // The focus goes to the button, past all of this.
  announce(`${inLine(round, target, details)}. ${notes.join(" ")}`);
  return h(
    "div",
    { class: "challenge-card", "data-game": view.game },
    art("characters/bao"),
    h("div", "", h("p", "", round), h("b", "", target), details && h("p", "", details)),
    h(
      "div",
      "notes",
      notes.map((line) => h("p", "", line)),
    ),
  );
}
