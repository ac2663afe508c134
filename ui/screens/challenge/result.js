// The result of a round that can be shared. Against a rival it names the winner, with both results side by side.

import { go } from "../../core/go.js";
import { button, tool } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { withNames } from "../../parts/names.js";
import { resultPanel } from "../../parts/result.js";
import { t } from "../../words/index.js";
import { caveat, rivalName, scoreOf } from "./rival.js";
import { sender } from "./send.js";

/** @import { Child } from "../../parts/dom.js" */
/** @import { Ending, Report } from "../../parts/result.js" */
/** @import { Rival } from "../../types" */
/** @import { Side } from "./rival.js" */
/** @import { Sendable } from "./send.js" */

/**
 * @typedef {object} Ways
 * @property {(share: HTMLElement) => Child} tools Puts *Share* among the tools.
 * @property {Report["figures"]} [sharedFigures] Those of the message, if they are not the result's.
 * @property {HTMLElement} [onward] The tool beside *Send back*, where that is not a rematch.
 */

/**
 * @param {Sendable} view
 * @param {Report & Omit<Ending, "tools"> & Ways} result
 */
export function sharedResult(view, result) {
  const { rival } = view;
  const send = sender(view, { stars: result.stars ?? 0, figures: result.sharedFigures ?? result.figures });
  if (!rival?.outcome)
    return resultPanel({ ...result, tools: result.tools(tool(t("share"), "share", send)) });
  return resultPanel({
    ...result,
    title: t(`challenge.${rival.outcome}`, { name: rivalName(rival) }),
    stars: rival.unranked ? undefined : result.stars,
    won: rival.outcome !== "lost",
    // Under a friend's win, a new best of one's own would be read as the race's margin.
    notes: [caveat(rival), ...(rival.unranked || rival.outcome === "lost" ? [] : result.notes)],
    figures: [],
    rewards: [sideBySide(view, rival), ...(result.rewards ?? [])],
    tools: result.onward ?? tool(t("challenge.again"), "restart", () => go.retry(view.game)),
    primary: button(t("challenge.sendBack"), send, { icon: "share", look: "primary" }),
  });
}

/**
 * @param {Sendable} view
 * @param {Rival} rival
 */
function sideBySide(view, rival) {
  /** @type {(name: string, side: Side, wins: boolean) => HTMLElement} */
  const column = (name, side, wins) => {
    const { figure, details } = scoreOf(view, rival, side);
    return h(
      "div",
      wins ? "figure winner" : "figure",
      h("span", "", withNames(name)),
      h("b", "", figure),
      details && h("span", "", details),
    );
  };
  return h(
    "div",
    "side-by-side",
    column(t("challenge.you"), rival.you, rival.outcome === "won"),
    column(rivalName(rival), rival, rival.outcome === "lost"),
  );
}
