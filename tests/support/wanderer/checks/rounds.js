// No round that was played in has gone, unless it ended or the player agreed.

import assert from "node:assert/strict";

import { has, mentions, roundName } from "../wording.js";

const BEGINS_AGAIN = [
  "loss.again",
  "win.replay",
  "guard.again",
  "pause.restart",
  "flip.reset",
  "challenge.again",
];
const DECLINES = ["cancel", "close", "pause.resume", "backup.ours"];

const slotOf = ({ daily, locked, pack, runSetup }) =>
  runSetup ? Object.keys(runSetup)[0] : daily ? "daily" : pack && !locked ? pack : "custom";
const placeOf = (round) => `${round.game} ${round.slot ?? slotOf(round)}`;
const identity = ({ pack, level, portion, daily, custom }) =>
  JSON.stringify([pack, level, portion, daily, custom]);
const progress = ({ status, left, moves, score, wave }) =>
  JSON.stringify({ status, left, moves, score, wave });

const viewsIn = (calls) =>
  calls.filter(({ command, value }) => value?.status && command !== "rehearse").map(({ value }) => value);

/** `home` gives no ids, so they are taken from the views that pass by. */
export function noteRoundIds(known, calls) {
  // A restore brings rounds whose ids have not been seen.
  const ids = new Map(calls.some(({ command }) => command.includes("restore")) ? [] : known);
  for (const view of viewsIn(calls)) ids.set(placeOf(view), view.id);
  return ids;
}

export function checkRounds(before, step, after) {
  const roundsOf = ({ home }) => Object.values(home.games).flatMap(({ unfinished }) => unfinished);
  for (const round of roundsOf(before).filter(({ begun }) => begun)) {
    const place = placeOf(round);
    const [id, idNow] = [before, after].map(({ roundIds }) => roundIds.get(place));
    const now = roundsOf(after).find((other) => placeOf(other) === place);
    const name = `${round.game}'s "${roundName(round)}" ${progress(round)}`;

    if (now && identity(now) === identity(round) && (!id || !idNow || id === idNow)) {
      const isInPlay = [before, after].some(({ view }) => view && placeOf(view) === place);
      const wasTouched = viewsIn(after.calls).some((view) => placeOf(view) === place);
      const mayHaveMoved = step.kills ? round.game === "guard" && isInPlay : wasTouched;
      if (!mayHaveMoved && !wasAgreed(before, step, round))
        assert(progress(now) === progress(round), `${name} has become ${progress(now)}`);
      continue;
    }
    const hasEnded = viewsIn(after.calls).some(
      (view) => placeOf(view) === place && view.id === (id ?? view.id) && view.status !== "playing",
    );
    const isPractice = round.game === "guard" && round.custom;
    assert(hasEnded || isPractice || wasAgreed(before, step, round), `${name} has gone unasked`);
  }
}

const accepting = ({ control, hurried = [] }) =>
  (control ? [control] : hurried).filter((each) => !has(each, ...DECLINES));

/** The questions accepted since the screen was last clear. A restore asks several before it changes anything. */
export function acceptedQuestions(before, step) {
  const question = before?.sight.sheets.at(-1);
  if (!question) return [];
  return accepting(step).length > 0 ? [...before.accepted, question.says.join("\n")] : before.accepted;
}

/** Whether the player accepted a question that named the round, or asked for the round on screen to begin again. */
function wasAgreed(before, step, round) {
  const isOnScreen = before.view && placeOf(before.view) === placeOf(round);
  if (isOnScreen && accepting(step).some((each) => has(each, ...BEGINS_AGAIN))) return true;
  return acceptedQuestions(before, step).some((question) => mentions(question, roundName(round)));
}
