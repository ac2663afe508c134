// Puts Flip's advice into words, and names the lesson that explains it.

import { t } from "./words.js";

/** @import { Advice } from "../../types" */

/** More columns than this are counted and marked, since a list of them would not fit the line. */
const MOST_COLUMNS_NAMED = 6;

/** @param {number[]} numbers */
function nameColumns(numbers) {
  if (numbers.length > MOST_COLUMNS_NAMED) return t("advice.flip.marked", { n: numbers.length });
  const [others, last] = [numbers.slice(0, -1).join(t("advice.flip.comma")), numbers[numbers.length - 1]];
  return t(others ? "advice.flip.columns" : "advice.flip.column", { others, last });
}

export const advice = {
  /** @param {Advice} advice */
  say({ kind, numbers }) {
    if (kind === "chase") return t("advice.flip.chase", { row: numbers[0] });
    if (kind === "top" || kind === "topRest")
      return t(`advice.flip.${kind}`, { columns: nameColumns(numbers) });
    return t(`advice.flip.${/** @type {"cross" | "edge" | "corner" | "overlap" | "buried"} */ (kind)}`);
  },

  /** @param {Advice} advice */
  lesson: ({ kind }) => ({ chase: "chase", top: "top", topRest: "top" })[kind] ?? "crosses",
};
