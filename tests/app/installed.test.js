// What any copy of the app must do. `scripts/package --test` also runs this on installed ones, far from the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { clickButton } from "../support/clicks.js";
import { until } from "../support/desktop.js";
import { built, root } from "../support/paths.js";
import { outlastDoubleTap } from "../support/play.js";
import { launch } from "../support/webkit.js";

const cell = (row, col) => `.cells [role=row]:nth-child(${row}) [role=gridcell]:nth-child(${col})`;

/** The board as the page describes it to a screen reader. */
async function boardShown(app) {
  await app.box("[role=gridcell][aria-label]");
  return app.evaluate(() =>
    [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.getAttribute("aria-label")),
  );
}

test("it answers with no display", () => {
  const run = (...args) => spawnSync(built("dimsum"), args, { env: {}, encoding: "utf8", timeout: 30_000 });
  const [, version] = readFileSync(path.join(root, "Cargo.toml"), "utf8").match(/^version = "(.+)"/m);
  assert.equal(run("--version").stdout, `dimsum ${version}\n`);
  assert.match(run("--help").stdout, /Usage: dimsum/);
  assert.equal(run("--cheat").status, 2);
  assert.match(run().stderr, /no display/);
});

test("a move survives a kill, and the round can then be won", async (t) => {
  const app = await launch();
  t.after(() => app.close());
  const tap = async (row, col) => {
    const [board, box] = [await app.box(".board"), await app.box(cell(row, col))];
    await app.click(".board", [box.x - board.x + box.width / 2, box.y - board.y + box.height / 2]);
  };
  const saved = () => readFileSync(path.join(app.dataDir, "flip-custom.json"), "utf8");

  await app.box(".game-card");
  // A tap on each of two opposite corners wins this board.
  await app.invoke("start", { setup: { code: "flip:3x3:001010100" } });
  await app.invoke("flush");
  await app.reload();
  // A new player is shown the rules first.
  await clickButton(app, "Play");
  await outlastDoubleTap();
  const [dealt, savedDeal] = [await boardShown(app), saved()];
  await tap(1, 1);
  await until(() => saved() !== savedDeal, "the move to be saved");
  await until(async () => String(await boardShown(app)) !== String(dealt), "the move to be shown");
  const played = await boardShown(app);

  await app.relaunch();
  assert.deepEqual(await boardShown(app), played);
  await tap(3, 3);
  await app.box(".result");
  assert.deepEqual(await app.errors(), []);
});

test("the window's title follows the language", async (t) => {
  const app = await launch();
  t.after(() => app.close());
  const windows = () => execFileSync("xwininfo", ["-root", "-tree"], { env: app.env, encoding: "utf8" });
  for (const [language, name] of Object.entries({ zh: "点心", "zh-Hant": "點心", en: "Dim Sum" })) {
    await app.invoke("configure", { changes: { language } });
    await app.reload();
    // The class is the one by which a desktop matches the window to its entry.
    await until(() => windows().includes(`"${name}": ("dimsum"`), `a window called ${name}`);
  }
});
