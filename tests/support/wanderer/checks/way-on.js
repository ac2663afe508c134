// Nothing has thrown, and there is a way on.

import assert from "node:assert/strict";

import { usableControls } from "../steps.js";

/** A player can mistype a code or a size. These refusals can only be the page's own mistake. */
const MISTAKES = ["internal", "badArgument", "unsupported", "noRound", "badCell", "badTime"];

/** What a missing value or a missing word looks like on screen. */
const DEBRIS = /\b(undefined|null|NaN|Infinity|Invalid Date)\b|\[object |\{\w+[}|]|^[a-z]+(\.[\w-]+)+$/;

export function checkErrors(errors, { sight, calls }) {
  assert(errors.length === 0, errors.join("\n"));
  for (const { command, args, error } of calls) {
    const isMistake = error && (!error.kind || MISTAKES.includes(error.kind));
    assert(!isMistake, `${command} ${JSON.stringify(args)} was refused: ${JSON.stringify(error)}`);
  }
  const phrases = [sight.main ?? [], sight.sheets].flat().flatMap(({ says }) => says);
  for (const phrase of [...phrases, ...sight.toasts.flat()])
    assert(!DEBRIS.test(phrase), `it says "${phrase}"`);
}

export function checkWayOn({ sight, screen, view }) {
  assert(sight.main, "the page is blank");
  assert(!sight.obstacle, `in the middle of that control, ${sight.obstacle}`);
  assert(usableControls(sight).length > 0, "there is nothing to press");
  const isCovered = sight.sheets.length > 0;
  assert.equal(
    sight.canGoBack,
    isCovered || screen !== "home",
    "Back closes the app from Home, and only there",
  );
  if (view && view.status !== "playing" && !isCovered)
    assert(
      sight.main.result || sight.main.showsBestWay,
      `the round is ${view.status}, and there is no result`,
    );
}
