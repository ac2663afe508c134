// The page's work on a slow phone, beside the first release's page on the same engine:
// scripts/bench phone [link] [slide] [flip-7] [flip-60] [feast] [--turns 5] [--slowed 4] [--against COMMIT]

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

import { root, scratch } from "../support/paths.js";
import { heading, median, row } from "./measure.js";
import { SCENES, launchPhone } from "./phone-scenes.js";

const { values: options, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    turns: { type: "string", default: "5" },
    slowed: { type: "string", default: "4" },
    against: { type: "string", default: "301d1eb" },
  },
});

/** Unpacks the page of a commit. */
function treeOf(commit) {
  const tree = scratch();
  const input = execFileSync("git", ["archive", commit, "ui", "assets"], { cwd: root, maxBuffer: Infinity });
  execFileSync("tar", ["-x", "-C", tree], { input });
  return tree;
}

/** Runs in the page: counts the frames in which the page's own code runs, and keeps the longest task. */
function watchPage() {
  const seen = (window.seen = { frames: 0, longest: 0 });
  const request = window.requestAnimationFrame;
  let last;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (now !== last) seen.frames++;
      callback((last = now));
    });
  new PerformanceObserver((tasks) => {
    seen.longest = Math.max(seen.longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}

/** Opens a scene from home in a new browser, and plays it. */
async function measure(scene, tree) {
  const app = await launchPhone(scene, tree);
  try {
    const session = await app.page.context().newCDPSession(app.page);
    // The thread's own time leaves out whatever else the machine is doing.
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await session.send("Emulation.setCPUThrottlingRate", { rate: Number(options.slowed) });
    await app.page.evaluate(watchPage);
    async function soFar() {
      const { metrics } = await session.send("Performance.getMetrics");
      const work = 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
      return { work, ...(await app.page.evaluate(() => window.seen)) };
    }

    const home = await soFar();
    await app.open();
    const opened = await soFar();
    await app.settle();
    const before = await soFar();
    await app.play();
    const after = await soFar();
    if (app.errors.length > 0) throw new Error(app.errors.join("\n"));
    return {
      opening: opened.work - home.work,
      longest: opened.longest,
      frame: (after.work - before.work) / (after.frames - before.frames),
    };
  } finally {
    await app.close();
    await sleep(200);
  }
}

const old = treeOf(options.against);
const FIGURES = { opening: "Opening", frame: "A frame in play", longest: "Longest task while opening" };
heading("Round", ...Object.values(FIGURES).flatMap((name) => [name, options.against, "Ratio"]));
for (const [id, scene] of Object.entries(SCENES)) {
  if (wanted.length > 0 && !wanted.includes(id)) continue;
  const turns = [];
  while (turns.length < Number(options.turns)) turns.push([await measure(scene), await measure(scene, old)]);
  const cells = Object.keys(FIGURES).flatMap((figure) => {
    const [ours, theirs] = [0, 1].map((side) => median(turns.map((turn) => turn[side][figure])));
    const digits = figure === "frame" ? 1 : 0;
    return [`${ours.toFixed(digits)} ms`, `${theirs.toFixed(digits)} ms`, (ours / theirs).toFixed(2)];
  });
  row(scene.name, ...cells);
}
