// What Guard costs in the real app, as Markdown: scripts/bench guard-page [minutes of the memory run] [memory]
// With `memory`, it makes only that run. `scripts/bench phone` prints this file's table of stalled frames.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { launch as launchChromium } from "../../tests/support/chromium.js";
import { appProcesses } from "../../tests/support/display.js";
import { launch } from "../../tests/support/webkit.js";
import { heading, median, row } from "./measure.js";

/** Runs in the page: the mean round trip of a tick, once the walkers have arrived, with a circling hero. */
async function timeTicks(walkers) {
  const { api } = await import("/api.js");
  const tick = (ms, turn) => api.guardTick(ms, [500 + 300 * Math.cos(turn), 800 + 300 * Math.sin(turn)]);
  await api.start("guard", { custom: { walkers } });
  for (let nth = 0; nth < 60; nth++) await tick(100, nth * 0.36);
  const began = performance.now();
  for (let nth = 0; nth < 120; nth++) await tick(1000 / 60, nth * 0.06);
  return (performance.now() - began) / 120;
}

/** Runs in the page: shows a practice in full swing, with a mouse that circles the ward. */
async function practise(walkers) {
  const [{ api }, { go }] = await Promise.all([import("/api.js"), import("/core/go.js")]);
  await go.home();
  await api.start("guard", { custom: { walkers } });
  for (let nth = 0; nth < 60; nth++) await api.guardTick(100, null);
  await go.open("guard");
  const canvas = document.querySelector("canvas");
  const { x, y, width, height } = canvas.getBoundingClientRect();
  setInterval(() => {
    const turn = performance.now() / 500;
    const [clientX, clientY] = [
      x + width * (0.5 + 0.3 * Math.cos(turn)),
      y + height / 2 + width * 0.3 * Math.sin(turn),
    ];
    canvas.dispatchEvent(
      new PointerEvent("pointermove", { pointerType: "mouse", clientX, clientY, bubbles: true }),
    );
  }, 16);
}

/** Runs in the page: the mean time that the game takes to draw a frame. */
async function timeFrames() {
  const ctx = document.querySelector("canvas").getContext("2d");
  const request = window.requestAnimationFrame.bind(window);
  let gameFrame;
  await new Promise((held) => {
    window.requestAnimationFrame = (callback) => ((gameFrame = callback), held(), -1);
  });
  let [busy, count] = [0, 0];
  for (const began = performance.now(); count < 10 || performance.now() - began < 1500; count++) {
    await new Promise(request);
    const start = performance.now();
    gameFrame();
    // A canvas puts its work off until a pixel is wanted.
    ctx.getImageData(0, 0, 1, 1);
    busy += performance.now() - start;
  }
  window.requestAnimationFrame = request;
  request(gameFrame);
  return busy / count;
}

/** A process's own memory. Its resident size also counts pages of files, which the system takes back at will. */
function megabytes(prefix) {
  const { pid } = appProcesses().find(({ name }) => name.startsWith(prefix));
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const kilobytes = (field) => Number(status.match(new RegExp(`${field}:\\s*(\\d+)`))[1]);
  return (kilobytes("RssAnon") + kilobytes("VmSwap")) / 1024;
}

async function play(app) {
  await app.evaluate(practise, 300);
  await app.box(".guard[data-phase=playing]");
}

async function times(app) {
  const [ticks, frames] = [[], []];
  while (ticks.length < 5) ticks.push(await app.evaluate(timeTicks, 1000));
  await play(app);
  // The first frames also paint the sprites.
  await sleep(4000);
  while (frames.length < 9) frames.push(await app.evaluate(timeFrames));
  heading("What", "Takes");
  row("A tick's round trip, 1,000 walkers", `${median(ticks).toFixed(2)} ms`);
  row("Drawing a frame, 300 walkers", `${median(frames).toFixed(2)} ms`);
}

async function memory(app, minutes) {
  await play(app);
  heading("Minute", "Steps", "Rust process", "Page process");
  for (let tenth = 1; tenth <= 10; tenth++) {
    // Garbage comes and goes, so each figure is the median over its tenth of the run.
    const [rust, page] = [[], []];
    while (rust.length < 45) {
      await sleep((minutes * 60_000) / 10 / 45);
      rust.push(megabytes("dimsum"));
      page.push(megabytes("WebKitWebProc"));
    }
    const { step } = await app.invoke("tick", { game: "guard", ms: 0 });
    row((minutes * tenth) / 10, step, ...[rust, page].map((sizes) => `${median(sizes).toFixed(0)} MB`));
  }
}

/**
 * Runs in the page: leads the shiba along a way while each tick's answer comes `addedMs` late, and counts the frames
 * in which it, and in which every mouse, is drawn where it was in the frame before. The freeze on a hit is meant, so
 * the frames just after one are left out.
 */
async function countStalls({ way, addedMs, frames }) {
  const canvas = document.querySelector(".guard canvas");
  const [ctx, box, { core }] = [canvas.getContext("2d"), canvas.getBoundingClientRect(), window.__TAURI__];
  const { invoke } = core;
  const trips = [];
  let hitAt = -Infinity;
  core.invoke = async (command, args) => {
    const [began, answer] = [performance.now(), await invoke(command, args)];
    if (addedMs > 0) await new Promise((done) => setTimeout(done, addedMs));
    trips.push(performance.now() - began);
    if (answer?.events?.some(({ type }) => type === "hit")) hitAt = performance.now();
    return answer;
  };
  // The sprites are told apart by their sides, which are 220 and 250 units.
  let drawn = { hero: "", mice: "" };
  ctx.drawImage = function (image, x, y, ...rest) {
    const is = (units) => Math.abs(image.width - (units * canvas.height) / 1600) < 1;
    if (image.width === image.height && is(220)) drawn.hero = `${x},${y}`;
    if (image.width === image.height && is(250)) drawn.mice += `${x},${y} `;
    CanvasRenderingContext2D.prototype.drawImage.call(this, image, x, y, ...rest);
  };
  // In the last two, the finger jumps away before the shiba has reached it.
  const fingerAt = {
    circle: (ms) => [500 + 330 * Math.cos(ms / 400), 800 + 330 * Math.sin(ms / 400)],
    turns: (ms, [x], finger) => (x > 750 ? [50, 1300] : x < 250 ? [950, 1300] : finger),
    rounding: (ms, [, y], finger) => (y > 1100 ? [520, 50] : y < 500 ? [480, 1550] : finger),
  }[way];
  const stalls = { hero: 0, mice: 0, frames: 0 };
  let [last, finger] = [drawn, [950, 1300]];
  for (let frame = -30; stalls.frames < frames; frame++) {
    const hero = last.hero.split(",").map((at) => (at * 1600) / canvas.height + 110);
    finger = fingerAt(performance.now(), hero, finger);
    const [clientX, clientY] = [
      box.x + (box.width * finger[0]) / 1000,
      box.y + (box.height * finger[1]) / 1600,
    ];
    canvas.dispatchEvent(
      new PointerEvent("pointermove", { pointerType: "mouse", clientX, clientY, bubbles: true }),
    );
    drawn = { hero: "", mice: "" };
    await new Promise(requestAnimationFrame);
    if (frame >= 0 && drawn.mice && performance.now() - hitAt > 80) {
      stalls.frames++;
      for (const what of ["hero", "mice"]) stalls[what] += Number(drawn[what] === last[what]);
    }
    last = drawn;
  }
  core.invoke = invoke;
  delete ctx.drawImage;
  return { ...stalls, trips };
}

const WAYS = { circle: "On a circle", turns: "In sharp turns", rounding: "Rounding the dumpling" };

/** Prints the share of frames that stall when answers are late, in Chromium at a phone's size. */
export async function stalledFrames() {
  const app = await launchChromium({ seed: 1, viewport: { width: 360, height: 780 } });
  try {
    await app.invoke("start", { game: "guard", setup: { custom: { walkers: 12 } } });
    for (let nth = 0; nth < 40; nth++) await app.invoke("tick", { game: "guard", ms: 100 });
    await app.page.reload();
    // A launch in the middle of a run opens it paused.
    await app.page.locator(".sheet .primary").click();
    await app.page.locator(".guard[data-phase=playing]").waitFor();
    heading("Guard's stalled frames", "Median round trip", ...Object.values(WAYS), "The mice");
    for (const addedMs of [0, 16, 50]) {
      const [counts, frames] = [[], 200];
      for (const way of Object.keys(WAYS))
        counts.push(await app.page.evaluate(countStalls, { way, addedMs, frames }));
      const percent = (share) => `${(100 * share).toFixed(1)}%`;
      row(
        `${addedMs} ms added`,
        `${median(counts.flatMap(({ trips }) => trips)).toFixed(0)} ms`,
        ...counts.map(({ hero }) => percent(hero / frames)),
        percent(counts.reduce((sum, { mice }) => sum + mice, 0) / frames / counts.length),
      );
    }
  } finally {
    await app.close();
  }
}

async function main([minutesText = "1", only]) {
  const minutes = Number(minutesText);
  if (!(minutes >= 0) || (only && only !== "memory"))
    throw new Error("Usage: scripts/bench guard-page [minutes] [memory]");
  const app = await launch();
  try {
    await app.box("main");
    if (!only) await times(app);
    if (minutes > 0) {
      await app.relaunch();
      await app.box("main");
      await memory(app, minutes);
    }
  } finally {
    await app.close();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await main(process.argv.slice(2));
