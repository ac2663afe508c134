// What saving costs: scripts/bench saves. It fails if a figure is past its limit. docs/performance.md has the method.
//
// It reads the counters that Linux keeps for the bridge, which runs the app's real commands and saver.

import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { startBridge } from "../../tests/support/bridge.js";
import { chase } from "../../tests/support/guard.js";
import { stubJpeg } from "../../tests/support/jpeg.js";
import { scratch } from "../../tests/support/paths.js";
import { playUnaided } from "../../tests/support/play.js";
import { heading, median, row } from "./measure.js";
import { yearsOfPlay } from "./years-of-play.js";

const counter = ({ child }, file, pattern) =>
  readFileSync(`/proc/${child.pid}/${file}`, "utf8").match(pattern).slice(1).map(Number);
/** All that the process has written, less its answers. */
const bytesWritten = (bridge) => counter(bridge, "io", /wchar: (\d+)/)[0] - bridge.child.stdout.bytesRead;
const peakBytes = (bridge) => counter(bridge, "status", /VmHWM:\s+(\d+)/)[0] * 1024;
const cpuTicks = (bridge) => counter(bridge, "stat", /\) (?:\S+ ){11}(\d+) (\d+)/).reduce((a, b) => a + b);

const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
const mb = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;
const times = (ratio) => `${ratio.toFixed(2)}×`;

function report(what, value, limit, unit) {
  row(what, unit(value), unit(limit));
  if (value > limit) process.exitCode = 1;
}

async function withBridge(folder, work) {
  const bridge = startBridge(folder);
  try {
    await bridge.invoke("flush");
    return await work(bridge);
  } finally {
    await bridge.stop({ kill: true });
  }
}

/** The most that one tap writes in a whole level, played by its hints. The winning tap also writes the records. */
async function largestTap(bridge, game, level) {
  let [view, most] = [await bridge.invoke("start", { game, setup: { level, fresh: true } }), 0];
  while (view.status === "playing") {
    for (const cell of (await bridge.invoke("hint", { game })).hint.cells) {
      await bridge.invoke("flush");
      const before = bytesWritten(bridge);
      await bridge.invoke("tick", { game, ms: 300 });
      view = await bridge.invoke("tap", { game, cell });
      await bridge.invoke("flush");
      if (view.status === "playing") most = Math.max(most, bytesWritten(bridge) - before);
    }
  }
  return most;
}

/** All that winning a level of Endless writes, once every other level and 10,000 of Endless have been won. */
async function endlessWin(game) {
  const folder = scratch();
  const { packs } = await withBridge(folder, async ({ invoke }) => (await invoke("home")).games[game]);
  const best = { stars: 3, moves: 100, ms: 100_000, score: 10_000, onPar: true };
  const entries = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, at) => entry(at)));
  const others = packs
    .slice(0, -1)
    .map(({ pack, levels }) => [pack, entries(levels, (at) => [at + 1, best])]);
  const save = (name, levels) =>
    writeFileSync(path.join(folder, `${game}-${name}.json`), JSON.stringify({ version: 3, game, levels }));
  save("records", Object.fromEntries(others));
  save("endless-records", { endless: entries(10, (row) => [row * 1000 + 1, "3".repeat(1000)]) });
  return withBridge(folder, async (bridge) => {
    const setup = { pack: "endless", level: 10_001, portion: "large" };
    const last = await playUnaided(bridge.invoke, game, setup, 1);
    await bridge.invoke("flush");
    const before = bytesWritten(bridge);
    const { status } = await bridge.invoke("tap", { game, cell: last[0] });
    await bridge.invoke("flush");
    const bytes = bytesWritten(bridge) - before;
    const { won } = (await bridge.invoke("home")).games[game].packs.at(-1);
    if (status !== "won" || won !== 10_001) throw new Error(`${won} levels are won`);
    return bytes;
  });
}

/** A real minute, since the saver works by the clock. A lost run is followed by another. */
async function minuteOfFeast(bridge) {
  const start = () =>
    bridge.invoke("start", { game: "guard", setup: { pack: "feast", level: 6, fresh: true } });
  let view = await start();
  await bridge.invoke("flush");
  const [before, began] = [bytesWritten(bridge), performance.now()];
  for (let last = began; last - began < 60_000;) {
    await sleep(16);
    const ms = performance.now() - last;
    last += ms;
    view = await bridge.invoke("tick", { game: "guard", ms, target: chase(view) });
    if (view.status !== "playing") view = await start();
  }
  await bridge.invoke("flush");
  return bytesWritten(bridge) - before;
}

async function largestBackup() {
  const [folder, backup] = [yearsOfPlay(10), path.join(scratch(), "backup.json")];
  mkdirSync(path.join(folder, "photos"));
  const filling = (side, bytes) => stubJpeg(side, side, bytes - stubJpeg().length + 1);
  for (let number = 1; number <= 40; number++) {
    writeFileSync(path.join(folder, `photos/photo-${number}.jpg`), filling(1536, 4 << 20));
    writeFileSync(path.join(folder, `photos/photo-${number}.thumb.jpg`), filling(512, 256 << 10));
  }
  for (const [what, command, data] of [
    ["making", "back_up", folder],
    ["restoring", "restore", scratch()],
  ]) {
    const peak = await withBridge(data, async (bridge) => {
      bridge.choose(backup);
      await bridge.invoke(command);
      if ((await bridge.invoke("photos")).length !== 40) throw new Error("the backup lacks photos");
      return peakBytes(bridge);
    });
    const { size } = statSync(backup);
    report(`Peak memory: ${what} the largest backup, of ${mb(size)}`, peak, 1.5 * size, mb);
  }
}

/** The CPU time of starting each board in turn and a hint in the last, until all work has ended. */
const startsAndHint = (codes) =>
  withBridge(scratch(), async (bridge) => {
    const before = cpuTicks(bridge);
    for (const code of codes) await bridge.invoke("start", { setup: { code } });
    await bridge.invoke("hint", { game: "slide" });
    for (let last; last !== cpuTicks(bridge); await sleep(500)) last = cpuTicks(bridge);
    return cpuTicks(bridge) - before;
  });

async function slideStarts() {
  const codes = await withBridge(scratch(), async (bridge) => {
    const setup = { custom: { cols: 5, rows: 5 } };
    const views = [];
    while (views.length < 10) views.push(await bridge.invoke("start", { game: "slide", setup }));
    return views.map(({ code }) => code);
  });
  const ratios = [];
  while (ratios.length < 5) {
    ratios.push((await startsAndHint(codes)) / (await startsAndHint(codes.slice(-1))));
    codes.push(codes.shift());
  }
  report("Ten 5×5 Slide starts and a hint, over one: CPU time", median(ratios), 2, times);
}

heading("Case", "Measured", "Limit");
const players = { "new player": scratch, "ten years of dailies": () => yearsOfPlay(10) };
for (const [player, folder] of Object.entries(players)) {
  for (const [game, name, level] of [
    ["link", "Link", 50],
    ["slide", "Slide", 30],
    ["flip", "Flip", 10],
  ]) {
    const bytes = await withBridge(folder(), (bridge) => largestTap(bridge, game, level));
    report(`Largest tap in ${name} ${level}, ${player}`, bytes, 8000, kb);
  }
}
for (const game of ["link", "slide", "flip"]) {
  report(`A win after 10,000 levels of Endless, in ${game}`, await endlessWin(game), 32_000, kb);
}
const feasts = await Promise.all(Object.values(players).map((folder) => withBridge(folder(), minuteOfFeast)));
Object.keys(players).forEach((player, at) => report(`A minute of Feast, ${player}`, feasts[at], 1e6, kb));
await largestBackup();
await slideStarts();
