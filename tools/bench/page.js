// How quickly the real app launches and answers a tap, and what it costs while still:
// scripts/bench page [taps] [rest] [launches]

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { clickCell, go, skipNewRules } from "../../tests/support/clicks.js";
import { ORANGE, WHITE, appProcesses, watchScreen } from "../../tests/support/display.js";
import { built } from "../../tests/support/paths.js";
import { followHints } from "../../tests/support/play.js";
import { launch } from "../../tests/support/webkit.js";
import { heading, median, percentile, row } from "./measure.js";

/** The empty page is orange too. */
async function timeLaunch(binary, env, count) {
  while (count(ORANGE) > 0) await sleep(20);
  await sleep(300);
  const began = performance.now();
  const child = spawn(built(binary), { env, stdio: "ignore" });
  let flashed = false;
  for (; count(ORANGE) === 0; await sleep(4)) flashed ||= count(WHITE) > 500;
  const ms = performance.now() - began;
  child.kill("SIGKILL");
  await once(child, "exit");
  return { ms, flashed };
}

async function launches(app) {
  await app.invoke("start", { game: "flip", setup: { level: 7 } });
  await followHints((...call) => app.invoke(...call), "flip", 5);
  await app.invoke("flush");
  app.kill();
  const count = watchScreen(app.screenFile);
  const [ours, empty] = [[], []];
  while (ours.length < 41) {
    ours.push(await timeLaunch("dimsum", app.env, count));
    empty.push(await timeLaunch("dimsum-empty", app.env, count));
  }
  heading("Launch to", "Median", "Launches with a white frame");
  for (const [name, turns] of Object.entries({ "A saved round": ours, "An empty page": empty })) {
    const white = turns.filter(({ flashed }) => flashed).length;
    row(name, `${median(turns.map(({ ms }) => ms)).toFixed(0)} ms`, `${white} of ${turns.length}`);
  }
}

/** Runs in the page: notes, for each tap, when its view arrives and when the board is next drawn. */
function watchTaps() {
  const taps = (window.taps = []);
  const canvas = document.querySelector(".board canvas");
  const since = () => performance.now() - taps.at(-1).began;
  document.addEventListener("pointerup", () => taps.push({ began: performance.now() }), true);
  const arrived = new MutationObserver(() => (taps.at(-1).answered ??= since()));
  arrived.observe(document.querySelector("[role=grid]"), { subtree: true, attributeFilter: ["aria-label"] });
  const ctx = canvas.getContext("2d");
  ctx.clearRect = (...box) => {
    if (taps.at(-1)?.answered) taps.at(-1).drawn ??= since();
    CanvasRenderingContext2D.prototype.clearRect.apply(ctx, box);
  };
}

async function taps(app) {
  heading("Tap", "Drawn, median", "Drawn, 95th percentile");
  for (const [name, game, setup, cells] of [
    ["Link, 9×14", "link", { level: 100 }, [0, 0]],
    ["Slide, 4×4", "slide", { code: "slide:4x4:2,3,1,4,5,6,7,8,9,10,11,12,13,14,15,0" }, [14, 15]],
    ["Flip, 7×7", "flip", { level: 7 }, [10, 30]],
  ]) {
    await go(app, "start", game, { ...setup, keep: false });
    await skipNewRules(app);
    await app.evaluate(watchTaps);
    for (let nth = 0; nth < 60; nth++) {
      await sleep(300);
      await clickCell(app, cells[nth % 2]);
    }
    await sleep(300);
    const drawn = await app.evaluate(() => window.taps.map((tap) => tap.drawn));
    row(name, ...[50, 95].map((percent) => `${percentile(drawn, percent).toFixed(0)} ms`));
    await app.reload();
  }
}

/** The hundredths of a second for which the app's processes have run, in user and in system mode. */
const busyTicks = () =>
  appProcesses()
    .flatMap(({ pid }) => readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15))
    .reduce((sum, ticks) => sum + Number(ticks), 0);

async function rest(app) {
  heading("Still screen", "Share of a core");
  for (const [name, ...way] of [
    ["Home", "home"],
    ["Flip, after a tap", "start", "flip", { level: 7 }],
    ["Link, with its time bar running", "start", "link", { level: 100, fresh: true, keep: false }],
  ]) {
    await go(app, ...way);
    await skipNewRules(app);
    if (way[1]) await clickCell(app, 0);
    await sleep(10_000);
    const before = busyTicks();
    await sleep(40_000);
    row(name, `${((busyTicks() - before) / 40).toFixed(1)}%`);
  }
}

const wanted = process.argv.slice(2);
const app = await launch();
try {
  await app.box("main");
  for (const [name, part] of Object.entries({ taps, rest, launches })) {
    if (wanted.length === 0 || wanted.includes(name)) await part(app);
  }
} finally {
  await app.close();
}
