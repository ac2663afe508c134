// What the result of a won puzzle says. ending.js adds the buttons.

import { stars as starRow } from "../../parts/controls.js";
import { art, h, icon } from "../../parts/dom.js";
import { dishReward, newBestNote, rewardCard } from "../../parts/reward.js";
import { clock, t, tKey } from "../../words/index.js";

/** @import { Closes, PuzzleView } from "../../types" */
/** @import { Puzzle } from "./contract.js" */

/**
 * @param {Puzzle} puzzle
 * @param {PuzzleView} view
 */
export function winReport(puzzle, view) {
  const { stars, earned } = view;
  const crowned = puzzle.crowns && view.parResult && view.best?.onPar && earned?.recorded;
  const closing = earned?.closes && closingOf(puzzle, view, earned.closes);
  return {
    title: closing?.title ?? praise(view),
    stars,
    notes: [
      crowned ? [icon("crown"), t("win.parMark")] : nextStar(view),
      recordNote(view),
      earned?.picture && [art(`pictures/${earned.picture}`, "thumb"), t("result.picture")],
      puzzle.winLine(view),
    ],
    figures: puzzle.winFigures(view),
    rewards: [closing?.card, dishReward(view)],
  };
}

/**
 * The heading and the card of a chapter's or a pack's last level, in the game's own words.
 * @param {Puzzle} puzzle
 * @param {PuzzleView} view
 * @param {Closes} closes
 */
function closingOf({ words }, { pack, level }, { kind, chapter, stars, most }) {
  const isPack = kind === "pack";
  const key = isPack ? `ending.${pack}` : `closing.${chapter}`;
  const tally = h(
    "span",
    { class: "star-count", role: "img", "aria-label": t("result.starsOf", { n: stars, all: most }) },
    art("rewards/star"),
    `${stars} / ${most}`,
  );
  const name = isPack ? t("result.allLevels", { n: level ?? 0 }) : tKey(`chapter.${chapter}`, words);
  return {
    title: tKey(key, words),
    card: rewardCard({
      kind: `closes-${kind}`,
      art: isPack ? "rewards/steamers" : "rewards/lantern",
      title: [h("span", "", name), tally],
      line: tKey(`${key}.line`, words),
    }),
  };
}

/**
 * Levels and days take the headings in turn, so that no two in a row end alike.
 * @param {PuzzleView} view
 */
function praise({ parResult, parOptimal, stars, level, daily, custom, id }) {
  if (parResult === "beaten") return t("win.beatBestKnown");
  if (parResult === "matched" && !parOptimal) return t("win.onBestKnown");
  const headings = tKey(`praise.${parResult ? "par" : stars}`).split("|");
  const turn = level ?? (daily ? Number(daily.slice(-2)) : custom ? id + 1 : 1);
  return headings[(turn - 1) % headings.length];
}

/**
 * What a replay must do for more stars.
 * @param {PuzzleView} view
 */
function nextStar({ starLost, earned }) {
  if (!earned?.nextStar) return null;
  const { stars, moves, ms } = earned.nextStar;
  const how = starLost === "help" ? "unaided" : "next";
  if (moves !== null) return t(`${how}.moves`, { stars, n: moves });
  if (ms !== null) return t(`${how}.time`, { time: clock(ms) });
  return t(stars === 3 ? `${how}.shuffle` : "next.bar");
}

/**
 * How the win stands against the record, unless the two are the same.
 * @param {PuzzleView} view
 */
function recordNote({ locked, earned, best, stars, moves, score }) {
  if (locked) return t("result.locked");
  if (earned?.gain) return newBestNote(earned.gain);
  if (!best) return null;
  // Endless keeps only stars.
  if (best.moves === undefined) return best.stars > stars && [t("result.best"), starRow(best.stars)];
  const isSame =
    best.stars === stars && (best.score === undefined ? best.moves === moves : best.score === score);
  const figure =
    best.score === undefined
      ? t("result.moves", { n: best.moves ?? 0 })
      : t("result.points", { n: best.score });
  return !isSame && [t("result.best"), starRow(best.stars), figure];
}
