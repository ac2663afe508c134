// What a challenge changes on a round's screen: the one target, the one bar and the one line.

import { bar } from "../../parts/controls.js";
import { h, styled } from "../../parts/dom.js";
import { withNames } from "../../parts/names.js";
import { t } from "../../words/index.js";
import { rivalName, scoreOf, theirResult } from "./rival.js";

/** @import { Rival, View } from "../../types" */
/** @typedef {{ name: string, theirs: number, yours: number }} Race Each has come so many hundredths of the way. */

/**
 * @param {Pick<View, "type"> & { timer?: unknown }} view
 * @param {Rival} rival
 */
export function targetText(view, rival) {
  // With no dumpling on the bar, only the target can say whose figure it is.
  if (!rival.paced) return theirResult(view, rival);
  // A time could not be compared with a clock that counts down.
  if (view.type === "puzzle" && view.timer) return rival.progress < 1 ? t("challenge.finishFirst") : "";
  return t("challenge.beat", { figure: scoreOf(view, rival, rival).figure });
}

/**
 * Who is ahead. It is empty outside a race, and at its start.
 * @param {Rival | null} rival
 */
export function leadText(rival) {
  if (!rival?.paced || (!rival.ahead && rival.you.progress === 0)) return "";
  const name = rivalName(rival);
  if (rival.by === "time" && rival.progress === 1) return t("challenge.finished", { name });
  return t(`challenge.ahead.${rival.ahead ?? "nobody"}`, { name });
}

/**
 * What a screen reader is told when the lead changes.
 * @type {(now: Pick<View, "rival" | "status">, before: Pick<View, "rival">) => string}
 */
export const leadNews = ({ rival, status }, before) =>
  status === "playing" && leadText(rival) !== leadText(before.rival) ? leadText(rival) : "";

/** @type {(rival: Rival | null) => Race | undefined} */
export const raceOf = (rival) =>
  rival?.paced
    ? { name: rivalName(rival), theirs: percent(rival.progress), yours: percent(rival.you.progress) }
    : undefined;

/** @param {number} fraction */
const percent = (fraction) => Math.floor(100 * fraction);

/**
 * The player fills the bar, and a dumpling walks along it as the rival did. The line says the same in words.
 * @param {Race} race
 */
export const raceBar = ({ name, theirs, yours }) =>
  styled(
    h(
      "span",
      { class: theirs > 50 ? "race late" : "race", "aria-hidden": "true" },
      bar(yours / 100),
      h("i", "dumpling"),
      h("small", "", withNames(name)),
    ),
    { at: theirs / 100 },
  );
