// Puts Flip's advice into words, and names the lesson that explains it.

import { t } from "./words.js";

/** @import { Advice, PuzzleView } from "../../types" */
/** @typedef {"chase" | "cross" | "edge" | "corner" | "overlap" | "buried" | "cut" | "stub" | "lone"} Shape */

/** @type {Record<string, string | undefined>} By kind of advice. Any other is about reading crosses. */
const LESSONS = {
  chase: "chase",
  top: "top",
  topRest: "top",
  cut: "holes",
  stub: "holes",
  lone: "holes",
  region: "holes",
};

/** More columns than this are counted and marked, since a list of them would not fit the line. */
const MOST_COLUMNS_NAMED = 6;

/** @param {number[]} numbers */
function nameColumns(numbers) {
  if (numbers.length > MOST_COLUMNS_NAMED) return t("advice.flip.marked", { n: numbers.length });
  const [others, last] = [numbers.slice(0, -1).join(t("advice.flip.comma")), numbers[numbers.length - 1]];
  return t(others ? "advice.flip.columns" : "advice.flip.column", { others, last });
}

export const advice = {
  /** @type {(advice: Advice, view: PuzzleView) => string} */
  say({ kind, numbers }, { stars, id }) {
    // A chase seldom wins in par. A lesson, whose round has no id, has no star to lose.
    if (kind === "chase" && stars === 3 && id !== 0) return t("advice.flip.chaseAtCost");
    if (kind === "top" || kind === "topRest")
      return t(`advice.flip.${kind}`, { columns: nameColumns(numbers) });
    if (kind === "region") return t("advice.flip.region", { n: numbers[0] });
    return t(`advice.flip.${/** @type {Shape} */ (kind)}`);
  },

  /** @param {Advice} advice */
  lesson: ({ kind }) => LESSONS[kind] ?? "crosses",

  /** @param {Advice} advice */
  showsTaps: ({ kind }) => ["lone", "top", "topRest"].includes(kind),
};
