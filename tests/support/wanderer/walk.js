// One seed's walk: it takes a step, asks the engine how things stand, and runs every check.

import { mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { scratch } from "../paths.js";
import { chance } from "./chance.js";
import { checkClock } from "./checks/clock.js";
import { checkAnswerShows, checkButtons, checkCosts } from "./checks/help.js";
import { PAGES, checkSheet } from "./checks/pages.js";
import { checkRecords, readRecords } from "./checks/records.js";
import { checkPromise, checkRound, checkWinToast } from "./checks/round-screen.js";
import { acceptedQuestions, checkRounds, noteRoundIds } from "./checks/rounds.js";
import { checkErrors, checkWayOn } from "./checks/way-on.js";
import { TIME_ZONE } from "./phone.js";
import { FIRST_DAYS, PLAYERS, SCREENS, turned } from "./players.js";
import { reachedIn } from "./reached.js";
import { nextStep } from "./steps.js";
import { screenOf, speak } from "./wording.js";

/**
 * @typedef {object} State How things stand after a step.
 * @property {object} sight What is on screen, from `in-page/player.js`.
 * @property {string} screen Which screen that is.
 * @property {object} home The engine's answer to `home`.
 * @property {object | null} view The engine's view of the round on screen.
 * @property {object[]} calls The page's commands during the step, with their answers.
 * @property {Map<string, number>} records Every record, as a number that may only rise.
 * @property {string[]} accepted The questions that the player has just said yes to.
 * @property {Map<string, number>} roundIds The round in each slot.
 */

const STEPS_SHOWN = 15;

/**
 * Walks until a check fails or the steps are done.
 * @returns {Promise<{ steps: number, reached: Set<string>, fault?: { check: string, report: string } }>}
 */
export async function wander({ phone, adviser, seed, steps }) {
  const walk = { phone, adviser, seed, ...ownFiles(phone, seed) };
  const [log, reached] = [[], new Set()];
  const { who, calls, now } = await setOut(walk);
  let before = null;
  let step = { name: `launch as ${who}`, run: () => phone.play({ deed: ["wait"], ms: 700 }) };
  await phone.loadPage(now);
  phone.calls.unshift(...calls);

  for (let count = 0; count <= steps; count++) {
    // Each step has its own luck, so that a change to one screen does not shift every later choice.
    if (before) step = nextStep(walk, before, chance(seed, count));
    log.push(`${count}. ${before ? `${where(before.sight)}: ` : ""}${step.name}`);
    const thorough = !before || step.kills || count === steps;
    let after = await observe(phone, await step.run(), before, step, thorough);
    let fault = await firstFault(phone, before, step, after);
    if (fault?.mayPass) {
      // A busy machine may be late with a frame, and a result comes after a delay. Neither is a fault.
      await sleep(fault.mayPass === "soon" ? 0 : 500);
      phone.calls.unshift(...after.calls);
      const sight = await phone.play({ deed: ["wait"], ms: 1500, jumps: 2 });
      after = await observe(phone, sight, before, step, thorough);
      fault = await firstFault(phone, before, step, after);
    }
    if (fault) return { steps: count, reached, fault: await describe(walk, fault, log) };
    for (const thing of reachedIn(step, after)) reached.add(thing);
    before = after;
  }
  return { steps, reached };
}

const where = ({ main, sheets }) => [main, ...sheets].map(({ title }) => title).join(" > ");

function ownFiles(phone, seed) {
  const folder = scratch();
  const dataDir = path.join(folder, "saves");
  let launches = 0;
  const startEngine = () => phone.startEngine(dataDir, seed * 1000 + launches++);
  return {
    backupFile: path.join(folder, "backup.json"),
    startEngine,
    async relaunch(now) {
      await phone.kill();
      startEngine();
      await phone.loadPage(now);
    },
  };
}

/** The phone itself is in English. */
const LANGUAGE_BY_SEED = ["system", "system", "zh", "system", "system", "zh-Hant"];

/** Gives the seed's player a phone, a past, and a backup of it. */
async function setOut({ phone, seed, startEngine, backupFile }) {
  const luck = chance(seed, "player");
  const player = PLAYERS[seed % PLAYERS.length];
  const [language, sideways] = [LANGUAGE_BY_SEED[seed % LANGUAGE_BY_SEED.length], seed % 4 === 3];
  const [upright, today] = [luck.pick(SCREENS), luck.pick(FIRST_DAYS)];
  const size = sideways ? turned(upright) : upright;
  await phone.wipe();
  await phone.resize(size);
  startEngine();
  const calls = [];
  async function invoke(command, args) {
    const value = await phone.invoke(command, args);
    if (command === "start") calls.push({ command, args, value });
    return value;
  }
  await invoke("configure", { changes: { sound: false, language } });
  await player.past(invoke, today, luck);
  phone.choose(backupFile);
  await invoke("back_up");
  await invoke("flush");
  return {
    who: `${player.name}, with the language "${language}", at ${size.width}×${size.height}, on ${today}`,
    now: Date.parse(`${today}T07:00:00${TIME_ZONE.offset}`),
    calls,
  };
}

/** Asks the engine only what changes nothing. @returns {Promise<State>} */
async function observe(phone, sight, before, step, thorough) {
  const calls = phone.calls.splice(0);
  const home = await phone.invoke("home", { today: sight.today });
  speak(home.settings.language, sight.today);
  const screen = sight.main ? screenOf(sight.main) : "blank";
  const view = screen === "round" ? await phone.invoke("tick", { game: sight.main.game, ms: 0 }) : null;
  const mayHaveChanged = calls.some(({ command, value }) => value?.earned || command.includes("restore"));
  const lastShown = view && calls.findLast(({ value }) => value?.id === view.id)?.value;
  const dailies = phone.dailiesWon();
  return {
    sight,
    screen,
    home,
    dailies: dailies.filter(({ date }) => date <= sight.today),
    view,
    calls,
    // Par is worked out in the background, and the page hears of it with its next command.
    parKnown: lastShown ? lastShown.par : before?.parKnown,
    records: await readRecords(
      phone.invoke,
      home,
      dailies,
      thorough || mayHaveChanged ? null : before.records,
    ),
    accepted: acceptedQuestions(before, step),
    roundIds: noteRoundIds(before?.roundIds, calls),
  };
}

async function firstFault(phone, before, step, after) {
  const checks = [
    ["error", () => checkErrors(phone.errors, after)],
    ["record", () => before && checkRecords(before.records, after.records)],
    ["round", () => before && checkRounds(before, step, after)],
    ["cost", () => before && checkCosts(before, step, after)],
    ["clock", () => before && checkClock(before, step, after)],
    ["way on", () => checkWayOn(after), true],
    ["buttons", () => checkButtons(before, after), true],
    ["answer", () => checkAnswerShows(step, after)],
    ["screen", () => checkScreen(phone.invoke, before, step, after), true],
  ];
  for (const [check, run, mayPass] of checks) {
    try {
      await run();
    } catch (error) {
      if (error.code !== "ERR_ASSERTION") throw error;
      const { main } = after.sight;
      const isEnding = after.view && after.view.status !== "playing" && !main.result && !main.showsBestWay;
      const passing = mayPass && !after.sight.obstacle && (isEnding ? "soon" : "perhaps");
      return { check, message: error.message, mayPass: passing };
    }
  }
}

/** Every star, best, level and date on screen is the engine's. */
async function checkScreen(invoke, before, step, after) {
  if (after.view) checkRound(after);
  else await PAGES[after.screen]?.(invoke, after);
  checkWinToast(after);
  const sheet = after.sight.sheets.at(-1);
  if (sheet) await checkSheet(invoke, sheet, after);
  if (step.control && !before.view && after.view) checkPromise(before, step.control, after.view);
}

async function describe({ phone, seed }, { check, message }, log) {
  const screenshot = path.join(tmpdir(), "dimsum-wander", `seed-${seed}.png`);
  mkdirSync(path.dirname(screenshot), { recursive: true });
  await phone.page.evaluate(() => window.unrendered.paint());
  await phone.page.screenshot({ path: screenshot });
  const report = [
    `Seed ${seed} failed the "${check}" check at step ${log.length - 1}: ${message}`,
    ...(log.length > STEPS_SHOWN ? [log[0], "…"] : []),
    ...log.slice(-STEPS_SHOWN),
    `Screenshot: ${screenshot}`,
    `Replay: scripts/wander --first ${seed} --seeds 1 --steps ${log.length - 1}`,
  ];
  return { check, report: report.join("\n  ") };
}
