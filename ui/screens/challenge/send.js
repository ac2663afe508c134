// Sends a result as a challenge.

import { api } from "../../api.js";
import { configure, settings } from "../../core/settings.js";
import { t } from "../../words/index.js";
import { inLine } from "../round-name.js";
import { resultLine, share, shareRound } from "../share.js";
import { askName } from "./name.js";
import { scoreOf } from "./rival.js";

/** @import { Rival, View } from "../../types" */
/** @import { Round } from "../round-name.js" */
/** @import { Result } from "../share.js" */
/** @import { Side } from "./rival.js" */
/** @typedef {Round & Pick<View, "type" | "shareCode" | "canChallenge" | "rival">} Sendable */

/**
 * Gives what *Share* does. An iPhone opens its share sheet only in answer to a tap, which a wait for Rust could
 * outlast. So the code is asked for beforehand: now, and whenever a name is typed.
 * @param {Sendable} view
 * @param {Result} result
 * @param {(name?: string) => Promise<{ code: string }>} [codeFor] For a round that is no longer the current one.
 */
export function sender(view, result, codeFor = (name) => api.challenge(view.game, name)) {
  if (!view.canChallenge) return () => share(view, result);

  /** @param {string} [name] */
  function prepare(name) {
    const answer = codeFor(name);
    // A refusal is told only if the code is wanted.
    answer.catch(() => {});
    return answer;
  }
  let prepared = prepare();

  async function send() {
    const { rival } = view;
    const { code } = await prepared;
    if (rival?.outcome) await shareRound(view, [verdict(view, rival)], code, "share.rematch");
    else await shareRound(view, [resultLine(result), t("challenge.dare")], code);
  }

  return () =>
    settings.name === null
      ? askName(
          (name) => (prepared = prepare(name)),
          (name) => Promise.all([send(), configure({ name })]),
        )
      : send();
}

/**
 * The code holds only the sender's result, so the words say who won. They name nobody: a chat does that.
 * @param {Sendable} view
 * @param {Rival} rival
 */
function verdict(view, rival) {
  /** @param {Side} side */
  const text = (side) => inLine(...Object.values(scoreOf(view, rival, side)));
  return t(`challenge.sent.${rival.outcome ?? "tied"}`, { mine: text(rival.you), yours: text(rival) });
}
