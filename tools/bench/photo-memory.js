// The app's peak memory for one photo, and for twenty picked at once: scripts/bench photo-memory FILE

import { readFileSync, readdirSync } from "node:fs";

import * as chromium from "../../tests/support/chromium.js";
import { showGallery } from "../../tests/support/gallery.js";
import { eventually } from "../../tests/support/touch.js";
import * as webkit from "../../tests/support/webkit.js";
import { heading, row } from "./measure.js";

const [file] = process.argv.slice(2);
if (!file) throw new Error("Usage: scripts/bench photo-memory FILE");

/** What a process of the app and all that it has started hold, in MB. One that has just ended holds nothing. */
function megabytes(pid) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    const isApp = /^Name:\s*(dimsum|bridge|WebKit(Web|Network)Pr|chrom)/.test(status);
    const own = isApp ? [...status.matchAll(/^Rss(?:Anon|Shmem):\s*(\d+)/gm)].map(([, kb]) => kb / 1024) : [];
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
    );
    return [...own, ...children.map(megabytes)].reduce((sum, each) => sum + each, 0);
  } catch {
    return 0;
  }
}

const DRIVERS = {
  async WebKitGTK() {
    const app = await webkit.launch();
    const pick = (files) => app.upload("input[type=file]", files.join("\n"));
    return { app, pick, evaluate: (work, arg) => app.evaluate(work, arg) };
  },
  async Chromium() {
    const app = await chromium.launch();
    const pick = (files) => app.page.setInputFiles("[type=file]", files);
    return { app, pick, evaluate: (work, arg) => app.page.evaluate(work, arg) };
  },
};

/** One photo is cropped and played. Several are done once the gallery has them all. */
async function measure(launch, count) {
  const { app, pick, evaluate } = await launch();
  const shown = (selector) => evaluate((selector) => document.querySelectorAll(selector).length, selector);
  const until = async (selector, wanted = 1) => {
    const check = async () => (await shown(selector)) >= wanted || Promise.reject(new Error(selector));
    for (let photo = 1; photo < count; photo++) await eventually(check).catch(() => {});
    await eventually(check);
  };
  let [peak, sampler] = [0, undefined];
  try {
    await until("main");
    await evaluate(showGallery);
    const [idle, began] = [megabytes(process.pid), performance.now()];
    sampler = setInterval(() => (peak = Math.max(peak, megabytes(process.pid))), 20);
    await pick(Array(count).fill(file));
    await until(count > 1 ? ".pictures .round" : ".crop");
    if (count === 1) await evaluate(() => document.querySelector(".crop .primary").click());
    await (count > 1 ? until(".pictures img[src^=data]", count) : until(".board"));
    return { idle, peak, seconds: (performance.now() - began) / 1000 };
  } finally {
    clearInterval(sampler);
    await app.close();
  }
}

heading("Webview", "Before", "Peak of one", "Peak of twenty", "Ratio", "Time for twenty");
for (const [name, launch] of Object.entries(DRIVERS)) {
  const [one, twenty] = [await measure(launch, 1), await measure(launch, 20)];
  const sizes = [one.idle, one.peak, twenty.peak].map((size) => `${Math.round(size)} MB`);
  row(name, ...sizes, (twenty.peak / one.peak).toFixed(2), `${twenty.seconds.toFixed(0)} s`);
}
