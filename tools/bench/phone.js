// The page's work on a slow phone, against its floor: scripts/bench phone [WORD...] [--runs 3] [--slowed 4]
// With words, it gives only the rows that have one of them in their name. docs/performance.md has the method.

import { cpSync } from "node:fs";
import { parseArgs } from "node:util";

import { startBridge } from "../../tests/support/bridge.js";
import { launchBrowser, shippedPage } from "../../tests/support/chromium.js";
import { scratch } from "../../tests/support/paths.js";
import { servePage } from "../../tests/support/server.js";
import { stalledFrames } from "./guard.js";
import { heading, median, row } from "./measure.js";
import { measureSteps } from "./phone/device.js";
import { serveFloor } from "./phone/floor.js";
import { VISITS, veteran } from "./phone/visits.js";

const SEED = 1;

const { values, positionals: words } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "3" }, slowed: { type: "string", default: "4" } },
});
const [runs, slowed] = [Number(values.runs), Number(values.slowed)];
if (!(runs >= 1 && slowed >= 1)) throw new Error("--runs and --slowed each take a number, from 1.");

const isWanted = (name) =>
  Boolean(name) &&
  (words.length === 0 || words.some((word) => name.toLowerCase().includes(word.toLowerCase())));

/** Runs `work` with the commands on a copy of some saves, and gives that copy. */
async function onCopyOf(saves, work) {
  const folder = scratch();
  cpSync(saves, folder, { recursive: true });
  const bridge = startBridge(folder, SEED);
  try {
    return { folder, value: await work(bridge) };
  } finally {
    await bridge.stop();
  }
}

async function visitApp(saves, steps, options) {
  const { value } = await onCopyOf(saves, async ({ call }) => {
    const { server, url } = await servePage(call, 0, { bundled: await shippedPage() });
    return measureSteps(browser, url, steps, options).finally(() => server.close());
  });
  return value;
}

async function measure(visit, saves) {
  const last = visit.steps.findLastIndex(({ name }) => isWanted(name));
  if (last < 0) return;
  const { folder, value: moves } = await onCopyOf(visit.saves?.() ?? saves, ({ invoke }) =>
    visit.prepare(invoke),
  );
  const steps = visit.steps.slice(0, last + 1).map((step) => ({ ...step, taps: moves?.[step.move] }));

  // A first visit gives the floor its pictures, and leaves what the webview would remember for the next.
  const [pictures, storage] = [[], {}];
  async function afterStep(page) {
    pictures.push(await page.screenshot());
    Object.assign(storage, await page.evaluate(() => ({ ...localStorage })));
  }
  await visitApp(folder, steps, { slowed: 1, afterStep });
  const floor = await serveFloor(steps, pictures);
  const [ours, floors] = [[], []];
  while (ours.length < runs) {
    ours.push(await visitApp(folder, steps, { slowed, storage }));
    floors.push(await measureSteps(browser, floor.url, floor.steps, { slowed }));
  }
  floor.server.close();

  steps.forEach(({ name }, nth) => {
    if (!isWanted(name)) return;
    const of = (costs, figure) => median(costs.map((cost) => cost[nth][figure]));
    const [ms, least] = [of(ours, "ms"), of(floors, "ms")];
    const times = [ms, least, of(ours, "longest"), of(ours, "putOff")].map((each) => each.toFixed(0));
    row(name, `${(ms / least).toFixed(1)}×`, ...times, of(ours, "requests"));
  });
}

// Otherwise the first stack that the trace records has V8 parse the whole script again, which no player waits for.
const browser = await launchBrowser({ flags: ["--js-flags=--no-enable-lazy-source-positions"] });
try {
  const { folder: saves } = await onCopyOf(veteran(), ({ invoke }) => invoke("home"));
  heading("Step", "Against the floor", "ms", "The floor's", "Longest task", "Afterwards", "Requests");
  for (const visit of VISITS) await measure(visit, saves);
} finally {
  await browser.close();
}
if (isWanted("Guard's stalled frames")) await stalledFrames();
