// Plays the real app and photographs it, for scripts/screenshots.

import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { clickCell, go } from "./clicks.js";
import { scratch } from "./paths.js";
import { playUnaided } from "./play.js";
import { seedProgress } from "./screens.js";
import { launch } from "./webkit.js";

const [folder, work] = [process.argv[2], scratch()];
const SIZE = { width: 390, height: 780 };

const app = await launch({ prepare: seedProgress });
const invoke = (command, args) => app.invoke(command, args);
let taken = 0;

async function shot(waitMs = 700) {
  await sleep(waitMs);
  const file = `${work}/${taken++}.png`;
  await app.screenshot(file);
  return file;
}

/** Shows a round that is `short` taps from its end, and gives those taps. */
async function show(game, setup, short) {
  await go(app, "home");
  const taps = await playUnaided(invoke, game, setup, short);
  await go(app, "open", game);
  await sleep(400);
  return taps;
}

/** Where the walkers on the field are, nearest to the ward first. */
function walkersOf({ walkers, stride, field }) {
  const all = Array.from({ length: walkers.length / stride }, (_, nth) => walkers.slice(nth * stride));
  const distance = ([x, y]) => Math.hypot(x - field.width / 2, y - field.height / 2);
  return all
    .filter(([x, y]) => x > 0 && x < field.width && y > 0 && y < field.height)
    .filter(([, , state]) => field.states[state] !== "flying")
    .map(([x, y]) => [x, y])
    .sort((a, b) => distance(a) - distance(b));
}

/** Plays until the field is busy, and shows the next hit. */
async function showGuard() {
  await go(app, "home");
  let view = { status: "lost" };
  while (view.status !== "playing" || view.score < 1600 || walkersOf(view).length < 7) {
    view = await (view.status === "playing"
      ? invoke("tick", { game: "guard", ms: 100, target: walkersOf(view)[0] })
      : invoke("start", { game: "guard", setup: { level: 11, pack: "feast", fresh: true } }));
  }
  await go(app, "open", "guard");
  await app.box(".guard[data-phase=playing]");
  const scale = (await app.box(".guard canvas")).width / view.field.width;
  for (const { score } = view; view.score === score; view = await invoke("tick", { game: "guard", ms: 0 })) {
    await app.click(
      ".guard canvas",
      walkersOf(view)[0].map((at) => at * scale),
    );
  }
}

function sheet(name, shots) {
  const layout = ["-background", "#D9C7A9", "-tile", "x1", "-geometry", "+10+10"];
  execFileSync("montage", [...shots, ...layout, "-depth", "8", "-strip", `${folder}/${name}.png`]);
}

async function firstSheet() {
  await show("link", { level: 12 }, 26);
  await go(app, "home");
  const home = await shot();
  const [first] = await show("link", { level: 48 }, 74);
  await clickCell(app, first);
  const link = await shot();
  await show("slide", { level: 34 }, 14);
  const slide = await shot();
  await show("flip", { level: 42, pack: "puzzles" }, 8);
  const flip = await shot();
  await showGuard();
  sheet("screens", [home, link, slide, flip, await shot(100)]);
}

async function secondSheet() {
  await go(app, "home");
  await invoke("configure", { changes: { language: "zh", theme: "dark" } });
  await app.reload();
  await invoke("start", { game: "link", setup: { level: 12 } });
  await go(app, "menu", "link");
  const levels = await shot();
  await show("link", { level: 39 }, 56);
  const link = await shot();
  await clickCell(app, ...(await show("slide", { level: 19 }, 1)));
  const won = await shot(3200);
  await go(app, "records");
  const records = await shot();
  await go(app, "home");
  sheet("screens-dark-zh", [await shot(), levels, link, won, records]);
}

/** Films the display while `play` runs, and gives ImageMagick's arguments for the frames. */
async function film(play) {
  const frames = [];
  const camera = setInterval(() => {
    frames.push({ file: `${work}/${taken++}.xwd`, at: performance.now() });
    copyFileSync(app.screenFile, frames.at(-1).file);
  }, 70);
  await play().finally(() => clearInterval(camera));
  const { x, y } = await app.send("GET", "/window/rect");
  return frames.slice(1).flatMap(({ file, at }, before) => {
    const hundredths = Math.round((at - frames[before].at) / 10);
    return ["-delay", String(hundredths), `${file}[${SIZE.width}x${SIZE.height}+${x}+${y}]`];
  });
}

async function animation() {
  const frames = [];
  for (const [game, setup, short, rest] of [
    ["link", { level: 16 }, 52, 600],
    ["slide", { level: 19 }, 5, 2400],
  ]) {
    const taps = await show(game, setup, short);
    frames.push(
      ...(await film(async () => {
        for (const cell of taps.slice(0, 12)) await clickCell(app, cell).then(() => sleep(260));
        await sleep(rest);
      })),
    );
  }
  execFileSync("convert", [...frames, "+repage", "+dither", "-layers", "Optimize", `${folder}/play.gif`]);
}

try {
  await app.resize(SIZE);
  await firstSheet();
  await animation();
  await secondSheet();
} finally {
  await app.close();
}
