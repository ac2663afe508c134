// What a round's screen and its result say.

import assert from "node:assert/strict";

import { clockName, has, number, roundName, roundNameIn, say, stopwatchName } from "../wording.js";
import { expectFigure, expectMention, expectPhrase, expectStars } from "./expect.js";
import { chosenDay } from "./pages.js";

export function checkRound({ sight: { main, sheets }, view, parKnown }) {
  expectPhrase(main.says, roundNameIn(main.says, view));
  if (view.rival) return checkChallenge(main, view);
  if (view.runSetup?.speed) return checkSpeed(main, view);
  if (view.type === "swap") return checkSwap(main, view, sheets);
  expectFigure(main.says, "figure.score", number(view.score));
  if (view.game === "guard") checkRun(main, view);
  else if (view.runSetup?.rush) return checkRush(main, view);
  else if (view.par === null || parKnown === view.par) checkPuzzle(main, view);

  if (!main.result) return;
  assert(view.status !== "playing", "a round that is still in play has a result");
  expectMention(main.result, say("result.newBest"), view.earned.newBest);
  if (view.game === "guard" || (view.status === "won" && !view.cameSolved)) checkRewards(main.result, view);
  expectMention(
    main.result,
    say("result.locked"),
    view.locked && (view.status === "won" || view.game === "guard"),
  );
}

function checkChallenge({ says, result }, { type, rival, status, timer }) {
  if (rival.name) expectPhrase(says, rival.name);
  if (timer && !result) expectPhrase(says, clockName(timer.leftMs));
  if (!result || (type === "puzzle" && status === "lost")) return;
  expectPhrase(result, say("challenge.sendBack"));
  expectMention(result, say("challenge.won"), rival.outcome === "won");
  expectMention(result, say("challenge.tied"), rival.outcome === "tied");
  if (rival.by === "score") expectPhrase(result, say("result.points", { n: rival.score }));
  if (rival.by === "moves") expectPhrase(result, say("result.moves", { n: rival.moves }));
}

function checkRewards(
  result,
  { best, daily, earned: { gain, nextStar, nextDish, toServe, closes, picture } },
) {
  const dish = (name) => say(`dish.${name}`);
  if (gain?.score) expectPhrase(result, say("gain.score", { n: gain.score }));
  if (gain?.moves) expectPhrase(result, say("gain.moves", { n: gain.moves }));
  if (nextStar?.moves) expectMention(result, number(nextStar.moves));
  if (nextStar?.score && !(best?.stars >= nextStar.stars)) expectMention(result, number(nextStar.missedBy));
  const isServing = result.some((text) => text.includes(say("result.served", { name: "" })));
  if (nextDish && !isServing && !closes && !daily)
    expectPhrase(result, say("result.nextDish", { n: nextDish.needs, name: dish(nextDish.name) }));
  // Once a dish has been seen, the engine names the one before it, if that is still unseen too.
  if (toServe) expectMention(result, say("result.served", { name: "" }));
  if (closes) expectPhrase(result, say("result.starsOf", { n: closes.stars, all: closes.most }));
  expectMention(result, say("result.picture"), picture);
}

function checkPuzzle({ says, result }, view) {
  const { goal, best } = view;
  expectStars(says, view.stars);
  expectFigure(says, "figure.moves", number(view.moves));
  if (view.par !== null && result && !view.cameSolved) {
    expectPhrase(says, say(view.parOptimal ? "figure.par" : "figure.bestKnown"));
    for (const key of ["figure.par", "figure.bestKnown"]) expectFigure(says, key, number(view.par));
  }
  if (view.timer) expectPhrase(says, clockName(view.timer.leftMs));
  if (!result)
    for (const key of ["figure.par", "figure.bestKnown"])
      assert(!says.includes(say(key)), "par shows in play");
  if (view.status === "playing" && goal.most) expectPhrase(says, say("goal.moves", { n: goal.most }));
  if (!result || view.cameSolved) return;

  if (view.status === "lost")
    return expectPhrase(result, say(view.lostBy === "time" ? "loss.time" : "loss.stones"));
  expectStars(result, view.stars);
  expectFigure(result, "figure.time", clockName(view.elapsedMs));
  if (result.includes(say("win.parMark"))) assert(best?.onPar, "it claims a crown that is not recorded");
  const claimsPar = say("praise.par")
    .split("|")
    .some((heading) => result.includes(heading));
  if (claimsPar) assert(view.moves === view.par, "it claims par");
  if (view.earned.recorded) assert(best.stars >= view.stars, "the record has fewer stars than this win");
  const bestAt = result.indexOf(say("result.best"));
  if (bestAt >= 0) {
    expectStars(result.slice(bestAt), best.stars);
    if (best.moves !== undefined) expectMention(result.slice(bestAt), number(best.score ?? best.moves));
  }
}

function checkRush({ says, result }, { timer, run, elapsedMs }) {
  if (!result) return expectPhrase(says, clockName(timer.leftMs));
  expectFigure(result, "rush.boards", number(run.boards));
  expectFigure(result, "figure.time", clockName(elapsedMs));
  expectMention(result, say("result.newBest"), run.gain !== null);
}

function checkSpeed({ says, result }, { moves, run }) {
  expectFigure(says, "figure.moves", number(moves));
  if (!result) return;
  expectPhrase(result, say("speed.solvedIn", { time: stopwatchName(run.result.ms) }));
  expectMention(result, say("result.newBest"), run.result.gainMs !== null);
}

function checkSwap({ result }, { status, earned }, sheets) {
  // A result waits for a sheet that was opened as the last move landed.
  if (!result && sheets.length > 0) return;
  assert.equal(Boolean(result), status === "won", "Swap has a result when it is won, and only then");
  if (result) expectMention(result, say("result.picture"), earned.picture);
}

function checkRun({ says, result }, { wave, status, stars, best, life, victory }) {
  expectFigure(says, "guard.life", number(life));
  if (wave && victory !== "fresh")
    expectPhrase(says, say(wave.last ? "guard.waveOf" : "records.wave", { n: wave.number, all: wave.last }));
  if (!result) return;
  expectPhrase(result, say(status === "playing" ? "guard.victory" : `guard.${status}`));
  expectStars(result, stars);
  if (status === "playing") return;
  expectFigure(result, "guard.best", best ? number(best.score) : "absent");
  if (wave) expectFigure(result, "guard.wave", number(wave.number));
}

/** A win that goes straight on to the next level has a toast in place of a result. */
export function checkWinToast({ sight, calls, view }) {
  const won = calls.findLast(({ value }) => value?.status === "won" && value.autoNext)?.value;
  if (!won || view?.id === won.id) return;
  const toast = sight.toasts.find((says) => says.includes(say("win.toast", { name: roundName(won) })));
  if (!toast) return;
  expectStars(toast, won.stars);
}

/** A button that names a round, or stands under a date, has opened that round. */
export function checkPromise({ screen, sight }, control, view) {
  if (sight.sheets.length > 0) return;
  if (control.kind === "daily") {
    const day = screen === "home" ? sight.today : chosenDay(sight);
    assert(view.daily === day && view.game === control.game, `it opened ${view.game}'s ${roundName(view)}`);
  } else if (view.game !== "guard" || screen === "home") {
    if (screen !== "pictures") expectMention(control.says, roundNameIn(control.says, view));
  } else if (control.kind === "level" || has(control, "guard.playFeast")) {
    assert(
      view.level === Number(control.says[1] ?? 1) && view.step < 60,
      `it opened wave ${view.wave.number}`,
    );
  }
}
