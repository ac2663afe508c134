// Backing up and restoring from the settings, and the notices about saves.

import assert from "node:assert/strict";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { root, scratch } from "../support/paths.js";
import { followHints, outlastDoubleTap } from "../support/play.js";
import { go, press, round, tapCell } from "../support/screens.js";
import { eventually, expectView, sharedApp } from "../support/touch.js";

const app = sharedApp();
const file = path.join(scratch(), "backup");
const text = (pattern) => app.page.getByText(pattern).first().waitFor();
const inData = (name) => path.join(app.dataDir, name);

async function pressWith(key, chosen = file) {
  await go(app, "settings");
  await outlastDoubleTap();
  app.choose(chosen);
  await press(app, key);
}

async function answer(key) {
  await outlastDoubleTap();
  await press(app, key);
}

test("a restore asks about each pair of rounds, and closing the question restores the rest", async () => {
  for (const game of ["slide", "flip"]) await round(app, game, { level: 6 }, 2);
  await app.invoke("start", { game: "link", setup: { level: 2 } });
  await followHints(app.invoke, "link", 1);
  await pressWith("backup.save");
  await text("Backed up");
  for (const game of ["slide", "flip"]) await followHints(app.invoke, game, 1);
  await app.invoke("start", { game: "link", setup: { level: 2, fresh: true } });

  await pressWith("backup.restore");
  await text("Slide: keep which round? (1/2)");
  await app.page.getByRole("button", { name: /this device’s.*Level 6.*3 moves made/ }).waitFor();
  await app.page.getByRole("button", { name: /the backup’s.*Level 6.*2 moves made/ }).waitFor();
  await answer("backup.theirs");
  await text("Flip: keep which round? (2/2)");
  await answer("close");
  await text("Restored. Your best results");
  for (const [game, moves] of Object.entries({ slide: 2, flip: 3, link: 1 }))
    await expectView(app, game, { moves });
});

test("a wrong file and a missing folder are refused by their cause", async () => {
  await writeFile(file, "a shopping list");
  await pressWith("backup.restore");
  await text("not a Dim Sum backup");
  await pressWith("backup.save", path.join(scratch(), "unplugged/backup"));
  await text("That folder is not there any more");
  await answer("ok");
});

test("photos that a backup or a restore leaves out are named", async () => {
  await writeFile(inData("photos"), "not a folder");
  await pressWith("backup.save");
  await text("backed up, but without some photos");
  await answer("ok");
  await app.relaunch({
    meanwhile: () => rm(app.dataDir, { recursive: true }).then(() => mkdir(app.dataDir)),
  });
  await writeFile(inData("photos"), "not a folder");
  await app.invoke("configure", { changes: { language: "en" } });
  await pressWith("backup.restore", path.join(root, "tests/saves/v1/backup.json"));
  await text(/1 photo could not be saved|有 1 张照片没能存下/);
  await answer("ok");
  await rm(inData("photos"));
  await app.invoke("configure", { changes: { language: "en" } });
});

test("a game from a newer release is named at the launch, by a backup and by a restore", async () => {
  const before = await readFile(file, "utf8");
  await app.relaunch({ meanwhile: () => writeFile(inData("flip.json"), '{"version":99}') });
  await text("The save for Flip comes from a newer Dim Sum and was left");
  await answer("ok");
  await pressWith("backup.save");
  await text("The save for Flip comes from a newer Dim Sum, so a backup would lack it");
  await answer("ok");
  assert.equal(await readFile(file, "utf8"), before);

  await pressWith("backup.restore");
  await text("keep which round?");
  await answer("close");
  await text("Restored, but not saved");
  await text("Flip will not be kept");
  await answer("ok");
});

test("a damaged save is reported once, and the app opens", async () => {
  await app.relaunch({ meanwhile: () => writeFile(inData("flip.json"), "{") });
  await text("The save for Flip was damaged");
  await answer("ok");
  await eventually(async () => assert.deepEqual((await app.invoke("home")).notices, []));
});

test("a disk that refuses is reported, play goes on, and saving resumes by itself", async () => {
  await round(app, "flip", { level: 5 });
  await app.invoke("flush");
  // Permissions do not stop root, but a folder in the draft's place stops anyone.
  await mkdir(inData("flip-classic.tmp/full"), { recursive: true });
  await tapCell(app, 0);
  await text("Progress cannot be saved");
  await tapCell(app, 1);
  await rm(inData("flip-classic.tmp"), { recursive: true });
  await text("Progress is being saved again");
  await app.relaunch({ kill: true });
  await expectView(app, "flip", { moves: 2 });
});

test("Home’s warning goes by itself once the disk works again", async () => {
  await go(app, "settings");
  await app.invoke("start", { game: "flip", setup: { level: 5, fresh: true } });
  await app.invoke("flush");
  await mkdir(inData("flip-classic.tmp/full"), { recursive: true });
  await app.invoke("tap", { game: "flip", cell: 0 });
  await eventually(async () => assert.equal((await app.invoke("home")).notices.length, 1));
  await go(app, "home");
  const warning = app.page.locator(".home > .warning", { hasText: "Progress cannot be saved" });
  await warning.waitFor();
  await rm(inData("flip-classic.tmp"), { recursive: true });
  await warning.waitFor({ state: "detached" });
  await text("Progress is being saved again");
});
