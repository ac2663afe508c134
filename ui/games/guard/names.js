// What Guard calls its runs and its records.

import { dailyName, packName } from "../../screens/round-name.js";
import { WORDS, t } from "./words.js";

/** @import { Round } from "../../screens/round-name.js" */
/** @import { PackSummary } from "../../types" */

/** @param {Round} round */
export function roundName({ pack, daily }) {
  if (daily) return dailyName(daily);
  return pack ? packName({ words: WORDS }, pack) : t("round.practice");
}

/** @param {PackSummary} pack */
export function recordLine({ score, wave }) {
  const facts = [
    score !== null && t("records.score", { n: score }),
    wave !== null && t("records.wave", { n: wave }),
  ];
  return facts.filter(Boolean).join(" · ");
}
