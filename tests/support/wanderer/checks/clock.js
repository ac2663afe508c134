// No clock runs under a pause, and a pause ends only when the player ends it.

import assert from "node:assert/strict";

import { has } from "../wording.js";

const playedMs = (view) => view.elapsedMs ?? ((view.step + view.carry) * 1000) / view.field.stepsPerSecond;
const isCovered = ({ sight }) => sight.sheets.length > 0;
const isPaused = ({ sight }) => sight.sheets.some((sheet) => has(sheet, "pause.title"));

export function checkClock(before, step, after) {
  if (!before.view && !after.view) {
    const tick = after.calls.find(({ command, args }) => command === "tick" && args.ms > 0);
    assert(!tick, `${tick?.args.game}'s clock runs with no round on screen`);
  }
  if (!after.view || before.view?.id !== after.view.id || before.view.game !== after.view.game) return;

  if (isCovered(before) && after.view.type !== "swap") {
    const ran = playedMs(after.view) - playedMs(before.view);
    const allowed = isCovered(after) && !step.hurried ? 0 : after.sight.now - before.sight.now;
    assert(ran <= allowed + 1, `the clock ran ${ran} ms, of which only ${allowed} were in play`);
  }
  if (isPaused(before) && step.control && has(step.control, "share", "cancel", "help.title"))
    assert(isPaused(after), "the pause has ended by itself");

  const { status, timer, game, runSetup, moves } = after.view;
  const isUrgent = status === "playing" && (timer || game === "guard" || (runSetup && moves > 0));
  if (step.away && isUrgent) assert(isCovered(after), "the round was not paused while the app was away");
}
