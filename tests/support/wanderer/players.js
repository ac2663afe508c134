// Who a walk begins as. Each player's past is played through the commands, before the page first loads.

import { daysAfter, followHints, loseGuard, playUnaided, winWithHints } from "../play.js";
import { playRush, runOut } from "../rush.js";
import { solveSpeed } from "../speed.js";

export const SCREENS = [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
  { width: 320, height: 568 },
];
export const turned = ({ width, height }) => ({ width: height, height: width });

/** Each is shortly before the end of a month, a year or a leap February. */
export const FIRST_DAYS = ["2027-01-30", "2027-12-30", "2028-02-28", "2027-06-14"];

async function begin(invoke, game, setup) {
  await invoke("start", { game, setup });
  await followHints(invoke, game, 1);
}

async function farAlong(invoke, today, luck) {
  await playUnaided(invoke, "slide", { level: 1 });
  await playUnaided(invoke, "link", { level: 1 });
  await winWithHints(invoke, "slide", { level: 2 + luck.below(8) });
  await winWithHints(invoke, "link", { level: 9 + luck.below(12) });
  await winWithHints(invoke, "flip", { level: 2 + luck.below(6) });
  await winWithHints(invoke, "flip", { level: 1 + luck.below(6), pack: "puzzles" });
  for (const days of [-5, -4, -2, -1, 0].slice(0, 3 + luck.below(3)))
    await winWithHints(invoke, "flip", { daily: daysAfter(today, days) });
  await invoke("start", { game: "guard", setup: { level: 1, pack: "feast" } });
  await loseGuard(invoke);
}

/** Has a round to lose in nearly every slot. */
async function busy(invoke, today, luck) {
  for (const game of ["link", "slide", "flip"]) {
    await begin(invoke, game, { daily: daysAfter(today, -1) });
    await begin(invoke, game, { custom: { cols: 4, rows: game === "slide" ? 3 : 4 } });
    await begin(invoke, game, { level: 3 });
  }
  if (luck.oneIn(2)) await begin(invoke, "slide", { custom: { cols: 3, rows: 3, rule: "swap" } });
}

async function secondsLeft(invoke, _today, luck) {
  const game = "link";
  await winWithHints(invoke, game, { level: 10 });
  await invoke("start", { game, setup: { level: 11 } });
  const { timer } = await followHints(invoke, game, 1 + luck.below(8));
  await invoke("tick", { game, ms: timer.leftMs - 500 * (1 + luck.below(6)) });
}

async function racing(invoke, today, luck) {
  await playRush(invoke, 3, { today });
  await runOut(invoke);
  for (const ms of [9000, 7000, 8000, 12000]) await solveSpeed(invoke, ms, { today });
  await solveSpeed(invoke, 5000, { today, short: 4 });
  if (luck.oneIn(2)) await playRush(invoke, 11, { today });
}

async function inLaterPacks(invoke, _today, luck) {
  await winWithHints(invoke, "link", { level: 10 });
  const packs = [
    ["link", "specials"],
    ["flip", "shapes"],
    [luck.pick(["link", "slide", "flip"]), "endless"],
  ];
  for (const [game, pack] of luck.oneIn(2) ? packs : packs.reverse()) {
    const level = 1 + luck.below(22);
    await winWithHints(invoke, game, { pack, level });
    await begin(invoke, game, { pack, level: level + 1 });
  }
}

async function guarding(invoke, today, luck) {
  const setup = luck.pick([{ daily: today }, { level: 1, pack: "feast" }, { level: 1, pack: "classic" }]);
  await invoke("start", { game: "guard", setup });
  for (let tick = 0; tick < 60; tick++) await invoke("tick", { game: "guard", ms: 100, target: [500, 600] });
}

const newcomer = async () => {};

/** A seed takes these in turn. Their number is odd, so that each also meets every language and screen. */
export const PLAYERS = [
  { name: "a new player", past: newcomer },
  { name: "a player who is far along", past: farAlong },
  { name: "a player with seconds left", past: secondsLeft },
  { name: "a player with many rounds under way", past: busy },
  { name: "a player in a run of Guard", past: guarding },
  { name: "a player of Rush and Speed", past: racing },
  { name: "a player in the Specials and Shapes", past: inLaterPacks },
];
