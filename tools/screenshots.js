// Plays the real app and photographs it, for scripts/screenshots.

import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { clickCell, go } from "../tests/support/clicks.js";
import { nearestMice } from "../tests/support/guard.js";
import { scratch } from "../tests/support/paths.js";
import { playUnaided } from "../tests/support/play.js";
import { seedSeasons } from "../tests/support/screens.js";
import { launch } from "../tests/support/webkit.js";

const [folder, work] = [process.argv[2], scratch()];
const SIZE = { width: 390, height: 780 };

const app = await launch({ prepare: seedSeasons });
const invoke = (command, args) => app.invoke(command, args);
let taken = 0;

await app.resize(SIZE);
const { x, y } = await app.send("GET", "/window/rect");

/** Copies the display, and names the window in it for ImageMagick. WebDriver's screenshots need compositing. */
function capture() {
  const file = `${work}/${taken++}.xwd`;
  copyFileSync(app.screenFile, file);
  return `${file}[${SIZE.width}x${SIZE.height}+${x}+${y}]`;
}

const shot = (waitMs = 700) => sleep(waitMs).then(capture);

/** Shows a round that is `short` taps from its end, and gives those taps. */
async function show(game, setup, short) {
  await go(app, "home");
  const taps = await playUnaided(invoke, game, setup, short);
  await go(app, "open", game);
  await sleep(400);
  return taps;
}

/** The mice that have come onto the field. */
const walkersOf = (view) =>
  nearestMice(view).filter(([x, y]) => x > 0 && x < view.field.width && y > 0 && y < view.field.height);

/** Whether many walkers are in the open, and the next hit is clear of the field's edges. */
function isBusy(view) {
  const all = walkersOf(view).filter(([x]) => x > 120 && x < 880);
  const near = all.length >= 5 && Math.hypot(all[0][0] - view.hero[0], all[0][1] - view.hero[1]) < 250;
  return near && view.score > 1500 && view.warnings.length < 2;
}

/** Plays until the field is busy, and shows the next hit. */
async function showGuard() {
  await go(app, "home");
  let view = { status: "lost" };
  while (view.status !== "playing" || !isBusy(view)) {
    const target = view.status === "playing" && (view.treats.offered[0]?.at ?? walkersOf(view)[0]);
    const answer = await (view.status === "playing"
      ? invoke("tick", { game: "guard", ms: 100, target })
      : invoke("start", { game: "guard", setup: { level: 6, pack: "feast", fresh: true } }));
    view = { ...view, ...answer };
  }
  await go(app, "open", "guard");
  await app.box(".guard[data-phase=playing]");
  const scale = (await app.box(".guard canvas")).width / view.field.width;
  for (const { score } = view; view.score === score;) {
    await app.click(
      ".guard canvas",
      walkersOf(view)[0].map((at) => at * scale),
    );
    view = { ...view, ...(await invoke("tick", { game: "guard", ms: 0 })) };
  }
}

function sheet(name, shots) {
  const layout = ["-background", "#D9C7A9", "-tile", "x1", "-geometry", "+10+10"];
  execFileSync("montage", [...shots, "+repage", ...layout, "-depth", "8", "-strip", `${folder}/${name}.png`]);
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
  sheet("screens", [home, link, slide, flip, await shot(60)]);
}

async function secondSheet() {
  await go(app, "home");
  await invoke("configure", { changes: { language: "zh", theme: "dark" } });
  await app.reload();
  await go(app, "menu", "link", "endless");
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
  const camera = setInterval(() => frames.push({ image: capture(), at: performance.now() }), 50);
  await play().finally(() => clearInterval(camera));
  const hundredths = (at, before) => String(Math.round((at - frames[before].at) / 10));
  return frames.slice(1).flatMap(({ image, at }, before) => ["-delay", hundredths(at, before), image]);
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
  await firstSheet();
  await animation();
  await secondSheet();
} finally {
  await app.close();
}
