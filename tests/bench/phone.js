// The page's work on a slow phone, beside the first release's page on the same engine:
// scripts/bench phone [link] [slide] [flip-7] [flip-60] [feast] [--turns 5] [--slowed 4] [--against COMMIT]

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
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
  // The first release has no art for the later bosses, so its one boss stands in.
  const crowd = `${tree}/ui/games/guard/crowd.js`;
  if (existsSync(crowd))
    writeFileSync(crowd, readFileSync(crowd, "utf8").replace(/LOOKS\[[\w.]+\]/g, "($& ?? LOOKS.king)"));
  return tree;
}

/** The milliseconds of each task that the page's main thread runs during `action`, and of those that are frames. */
async function tasksDuring({ page }, action) {
  const browser = page.context().browser();
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser.startTracing(page, { categories });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter(({ name }) => name === "FireAnimationFrame");
  const [{ pid, tid }] = frames;
  const tasks = traceEvents.filter((it) => it.name === "RunTask" && it.pid === pid && it.tid === tid);
  const isFrame = (task) => frames.some(({ ts }) => ts >= task.ts && ts < task.ts + task.dur);
  // The thread's own time leaves out whatever else the machine is doing.
  const ms = ({ tdur = 0 }) => tdur / 1000;
  return { all: tasks.map(ms), frames: tasks.filter(isFrame).map(ms) };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Opens a scene from home in a new browser, and plays it. */
async function measure(scene, tree) {
  const app = await launchPhone(scene, tree);
  try {
    const session = await app.page.context().newCDPSession(app.page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: Number(options.slowed) });
    const opening = await tasksDuring(app, app.open);
    await app.settle();
    const play = await tasksDuring(app, app.play);
    if (app.errors.length > 0) throw new Error(app.errors.join("\n"));
    return {
      opening: sum(opening.all),
      longest: Math.max(...opening.all),
      frame: median(play.frames),
      play: sum(play.all) / play.frames.length,
    };
  } finally {
    await app.close();
  }
}

const FIGURES = {
  opening: "Opening",
  longest: "Its longest task",
  frame: "Median frame",
  play: "All work in play, a frame",
};

const old = treeOf(options.against);
heading("Round", ...Object.values(FIGURES));
for (const [id, scene] of Object.entries(SCENES)) {
  if (wanted.length > 0 && !wanted.includes(id)) continue;
  const turns = [];
  while (turns.length < Number(options.turns)) turns.push([await measure(scene), await measure(scene, old)]);
  const cells = Object.keys(FIGURES).map((figure) => {
    const [ours, theirs] = [0, 1].map((side) => median(turns.map((turn) => turn[side][figure])));
    const digits = theirs < 50 ? 1 : 0;
    return `${ours.toFixed(digits)} of ${theirs.toFixed(digits)} ms, ${(ours / theirs).toFixed(2)}×`;
  });
  row(scene.name, ...cells);
}
