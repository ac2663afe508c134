// A slow phone: a page in a renderer of its own, whose main thread is traced step by step.
// It is driven by Chromium's own protocol, since Playwright's helpers would run on the thread that is measured.

import { setTimeout as sleep } from "node:timers/promises";

import { PHONE } from "../../../tests/support/chromium.js";

export const VIEWPORT = { width: 360, height: 780 };

/** Runs in the page, before its scripts. A step ends two frames after its screen is whole. */
function watchSteps(launched) {
  const frames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  };
  const once = (isSo) =>
    new Promise((found) => {
      const look = () => isSo() && (observer.disconnect(), found());
      const observer = new MutationObserver(look);
      const attributeFilter = ["class", "data-phase"];
      observer.observe(document, { childList: true, subtree: true, attributeFilter });
      look();
    });
  const loaded = (image) => new Promise((done) => (image.onload = image.onerror = done));
  const coming = () => [...document.images].filter((image) => !image.complete);
  const toldWhatIsSeen = () =>
    new Promise((told) => new IntersectionObserver((_, it) => told(it.disconnect())).observe(document.body));
  window.endStep = async ({ until, ms }) => {
    if (until) await once(() => document.querySelector(until));
    if (ms) await new Promise((done) => setTimeout(done, ms));
    // A picture may be asked for only once a frame has shown that it is in view.
    do {
      await once(() => !document.querySelector(".inline-art:empty"));
      await Promise.all(coming().map(loaded));
      await Promise.all([frames(2), toldWhatIsSeen()]);
    } while (coming().length > 0);
    console.timeStamp("end");
  };
  window.launched = window.endStep(launched);
}

/**
 * @typedef {object} Step
 * @property {string} [name] Its row. A step without one is only on the way to the next.
 * @property {string} [script] Runs in the page. The first step of a visit is the launch, and has none.
 * @property {number[]} [taps] Cells to touch.
 * @property {string} [until] A selector that matches once the step is done.
 * @property {number} [ms] How long it lasts.
 * @property {number} [restMs] How long the player looks at the result.
 */

/** @typedef {{ ms: number, longest: number, putOff: number, requests: number }} Cost */

const REST_MS = 500;

/** Runs in the page. */
function middleOf(cell) {
  const { x, y, width, height } = document.querySelector(`[data-cell="${cell}"]`).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Splits the main thread's tasks at the marks. Its own time leaves out whatever else the machine is doing. */
function costsIn(traceEvents) {
  const marks = (message) =>
    traceEvents.filter(({ name, args }) => name === "TimeStamp" && args.data.message === message);
  const [begins, ends] = [[{ ts: 0 }, ...marks("begin")], marks("end")];
  const [{ pid, tid }] = ends;
  const own = traceEvents.filter((event) => event.pid === pid && event.tid === tid);
  const tasks = own.filter(({ name }) => name === "RunTask");
  const files = own.filter(({ name, args }) => name === "ResourceSendRequest" && isFile(args.data.url));
  // Until the page is asked for, the thread only makes the blank one.
  const launch = own.find(({ name }) => name === "CommitLoad");
  const taskAt = ({ ts }) => tasks.findIndex((task) => task.ts + task.dur >= ts);
  const times = (from, to) => tasks.slice(from, to).map(({ tdur = 0 }) => tdur / 1000);
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  tasks.sort((a, b) => a.ts - b.ts);
  return ends.map((end, nth) => {
    const [from, to] = [taskAt(nth === 0 ? launch : begins[nth]), taskAt(end) + 1];
    return {
      ms: sum(times(from, to)),
      longest: Math.max(...times(from, to)),
      putOff: sum(times(to, taskAt(marks("rested")[nth]))),
      // The request for the page itself is not made by this thread.
      requests: files.filter(({ ts }) => ts >= begins[nth].ts && ts <= end.ts).length + Number(nth === 0),
    };
  });
}

const storedAt = (url, storage) => ({
  origins: [
    {
      origin: new URL(url).origin,
      localStorage: Object.entries(storage).map(([name, value]) => ({ name, value })),
    },
  ],
});

const isFile = (url) => url.startsWith("http") && !/\/(invoke|tauri-stand-in\.js)?$/.test(url);

/**
 * Launches `url` and takes the steps.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {Step[]} steps
 * @param {{ slowed: number, storage?: object, afterStep?: (page: import("playwright-core").Page) => Promise<unknown> }} options
 * @returns {Promise<Cost[]>}
 */
export async function measureSteps(browser, url, steps, { slowed, storage, afterStep }) {
  const context = await browser.newContext({
    ...PHONE,
    viewport: VIEWPORT,
    storageState: storage && storedAt(url, storage),
  });
  try {
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const session = await context.newCDPSession(page);
    async function run(expression) {
      const options = { expression, awaitPromise: true, returnByValue: true, userGesture: true };
      const tooLate = sleep(60_000, null, { ref: false });
      const answer = await Promise.race([session.send("Runtime.evaluate", options), tooLate]);
      if (!answer || answer.exceptionDetails)
        throw new Error(`This failed or never ended: ${expression}`, { cause: errors[0] ?? answer });
      return answer.result.value;
    }

    await page.addInitScript(watchSteps, steps[0]);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowed });
    const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
    await browser.startTracing(page, { categories });
    await page.goto(url, { waitUntil: "commit" });
    for (const step of steps) {
      const points = await Promise.all((step.taps ?? []).map((cell) => run(`(${middleOf})(${cell})`)));
      const end = `endStep(${JSON.stringify(step)})`;
      if (step === steps[0]) await run("launched");
      else if (!step.taps) await run(`console.timeStamp("begin"); ${step.script ?? ""}; ${end}`);
      else {
        await run('console.timeStamp("begin")');
        for (const point of points) await page.touchscreen.tap(point.x, point.y);
        await run(`${step.script ?? ""}; ${end}`);
      }
      await sleep(step.restMs ?? REST_MS);
      await run('console.timeStamp("rested")');
      await afterStep?.(page);
    }
    if (errors.length > 0) throw errors[0];
    return costsIn(JSON.parse(await browser.stopTracing()).traceEvents);
  } finally {
    await context.close();
  }
}
