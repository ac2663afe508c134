// Help is never a trap: a control says what it costs, the buttons stay, and what was asked for can be seen.

import assert from "node:assert/strict";

import { has, roundName, say } from "../wording.js";

const pressedIn = ({ control, hurried = [] }) => (control ? [control] : hurried);

/** The stars that these take back were lost to the target on screen, in the position that they return to. */
const REPLAYS = ["tool.undo", "tool.redo"];
const LOST_TO_TARGET = ["moves", "time", "overtime"];

export function checkCosts(before, step, after) {
  const pressed = pressedIn(step);
  if (pressed.length === 0) return;
  const question = before.sight.sheets.at(-1)?.says.join("\n") ?? "";
  const warns = (...keys) => keys.some((key) => question.includes(say(key, { name: "\n" }).split("\n")[1]));

  const [was, now] = [before.view, after.view];
  if (was?.type === "puzzle" && was.id === now?.id && now.stars < was.stars) {
    const wasMove = after.calls.some(({ command }) => command === "tap") && now.starLost !== "help";
    const isPlay =
      wasMove || LOST_TO_TARGET.includes(now.starLost) || pressed.some((it) => has(it, ...REPLAYS));
    const wasSaid = pressed.some(({ says }) => says.includes("−1")) || warns("cost.star", "cost.both");
    assert(isPlay || wasSaid, `a star went to ${now.starLost}, and nothing said that it would`);
  }

  const firstTries = ({ home }) =>
    Object.values(home.games).flatMap(({ unfinished }) => unfinished.filter(({ firstTry }) => firstTry));
  for (const round of firstTries(before).filter(({ begun }) => begun)) {
    const isIt = (other) => other?.game === round.game && other.daily === round.daily;
    const hasEnded = after.calls.some(
      ({ value }) => isIt(value) && value.status && value.status !== "playing",
    );
    const isRestore = after.calls.some(({ command }) => command.includes("restore"));
    const isExplained = firstTries(after).some(isIt) || hasEnded || isRestore || question.includes("✨");
    assert(
      isExplained || (isIt(now) && now.status !== "playing"),
      `the first try at ${roundName(round)} went unasked`,
    );
  }
}

export function checkButtons(before, { sight, view }) {
  if (!["puzzle", "swap"].includes(view?.type) || view.status !== "playing") return;
  assert.equal(sight.main.tools.length, 5, `the buttons are ${sight.main.tools}`);
  const isSameRound = before?.view?.id === view.id && before.view.status === "playing";
  if (isSameRound) assert.deepEqual(sight.main.tools, before.sight.main.tools, "the buttons have changed");
}

export function checkAnswerShows(step, { sight, view, calls }) {
  const asked = calls.some(({ command }) => command === "advise" || command === "hint");
  if (!step.control || !asked || sight.sheets.length > 0 || !(view?.advice || view?.hint)) return;
  assert(sight.sentence, "the answer to a question is missing, cut off or covered");
}
