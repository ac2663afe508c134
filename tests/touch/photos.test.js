// The gallery and the crop screen, under real touches.

import assert from "node:assert/strict";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { showGallery } from "../support/gallery.js";
import { scratch } from "../support/paths.js";
import * as pictures from "../support/pictures.js";
import { go } from "../support/screens.js";
import { eventually, fingers, holdCommands, sharedApp, untilStill } from "../support/touch.js";
import { WORDS } from "../support/words.js";

const { UPRIGHT, file, png } = pictures;
const all = (colour) => Array(4).fill(colour);

const quartered = file("quartered.png", png(600, 600));
const striped = file("striped.png", png(900, 300, ["red", "green", "blue"], 3));

const app = sharedApp({ reducedMotion: "reduce" });
let page;
beforeEach(async () => {
  page = app.page;
  for (const id of await shelf()) await app.invoke("delete_photo", { id });
  await app.invoke("start", { game: "slide", setup: { custom: { cols: 3, rows: 3 } } });
  await page.evaluate(showGallery);
});

const shelf = () => app.invoke("photos");
const round = () => app.invoke("open", { game: "slide" });
const named = (name) => page.getByRole("button", { name }).last();
const press = (name) => named(name).tap();

async function choose(name, button = "Add a photo") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(button)]);
  await chooser.setFiles(name);
}

async function crop(name) {
  await choose(name);
  await page.locator(".crop").waitFor();
}

async function play() {
  await press("Play");
  await page.locator(".board").waitFor();
}

async function playCrop() {
  await play();
  return pictures.newestPhoto(page);
}

/** Moves fingers together, each along `[x, y, toX, toY]` from the middle of the viewfinder. */
async function touch(...ways) {
  const box = await page.locator(".viewfinder").boundingBox();
  const point = (x, y) => ({ x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y });
  const hand = await fingers(app);
  await hand.stroke(...ways.map(([x, y, toX, toY]) => [point(x, y), point(toX, toY)]));
  // A finger that lifts while it moves starts a fling, and Chromium spends the next tap on stopping it.
  await sleep(200);
  await hand.up();
}

test("the square starts in the middle, and follows a finger", async () => {
  await crop(striped);
  assert.deepEqual(await playCrop(), { side: 300, quarters: all("green") });
  for (const [way, colour] of [
    [1, "blue"],
    [-1, "red"],
  ]) {
    await page.evaluate(showGallery);
    await crop(striped);
    await touch([-170 * way, 0, 170 * way, 0]);
    assert.deepEqual(await playCrop(), { side: 300, quarters: all(colour) });
  }
});

test("a pinch zooms in on what is between the fingers", async () => {
  await crop(quartered);
  await touch([80, -110, 30, -110], [130, -110, 180, -110]);
  const { side, quarters } = await playCrop();
  assert.deepEqual(quarters, all("green"));
  assert.ok(side > 150 && side < 250, `three times the span keeps a third of 600 pixels, not ${side}`);
});

test("the wheel zooms, and the slider follows it", async () => {
  await crop(quartered);
  await page.locator(".viewfinder").hover();
  await page.mouse.wheel(0, -400 * Math.LN2);
  await page.locator("[type=range][aria-valuetext='200%']").waitFor();
  await untilStill(app, 300);
  assert.deepEqual(await playCrop(), { side: 300, quarters: UPRIGHT });
});

test("the slider and the keys crop without a pointer", async () => {
  await crop(quartered);
  await page.getByRole("slider").press("End");
  await page.keyboard.press("-");
  await page.locator(".viewfinder").focus();
  for (let step = 0; step < 12; step++) {
    for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  }
  assert.deepEqual(await playCrop(), { side: 120, quarters: all("blue") });
});

test("Turn and its key turn the photo clockwise, on the screen and as it is kept", async () => {
  const shown = () => pictures.framedColours(page);
  await crop(file("oblong.png", png(600, 400)));
  await press("Turn");
  await eventually(async () => assert.deepEqual(await shown(), ["blue", "red", "yellow", "green"]));
  for (let turn = 0; turn < 6; turn++) await page.keyboard.press("t");
  const thrice = ["green", "yellow", "red", "blue"];
  await eventually(async () => assert.deepEqual(await shown(), thrice));
  assert.deepEqual(await playCrop(), { side: 400, quarters: thrice });
});

test("a turn leaves the frame on the same spot, and the arrows follow the screen", async () => {
  await crop(striped);
  await touch([-170, 0, 170, 0]);
  await press("Turn");
  assert.deepEqual(await playCrop(), { side: 300, quarters: all("blue") });

  await page.evaluate(showGallery);
  await crop(striped);
  await press("Turn");
  for (let step = 0; step < 22; step++) await page.keyboard.press("ArrowUp");
  assert.deepEqual(await playCrop(), { side: 300, quarters: all("red") });
});

test("all eight orientations come out upright", async () => {
  for (const orientation of [1, 2, 3, 4, 5, 6, 7, 8]) {
    await page.evaluate(showGallery);
    await crop(file("turned.jpg", await pictures.turnedJpeg(page, orientation)));
    assert.deepEqual(await playCrop(), { side: 120, quarters: UPRIGHT }, `orientation ${orientation}`);
  }
});

test("a size is one tap away, and any other is held between 2 and 8", async () => {
  await press("5×5");
  await crop(quartered);
  assert.equal(await named("5×5").getAttribute("aria-pressed"), "true");
  await press(/^Other/);
  await page.getByRole("textbox", { name: "Columns" }).fill("1");
  await page.getByRole("textbox", { name: "Rows" }).fill("99");
  await press("OK");
  assert.equal(await named("2×8").getAttribute("aria-pressed"), "true");
  await play();
  const { cols, rows } = await round();
  assert.deepEqual([cols, rows], [2, 8]);
});

test("a cancelled picker does nothing, and one file can be picked twice", async () => {
  await crop(quartered);
  const calls = app.calls.length;
  await choose([], "Another");
  await press("Zoom in");
  await page.locator("[aria-valuetext='120%']").waitFor();
  assert.equal(app.calls.length, calls);
  await choose(quartered, "Another");
  await page.locator("[aria-valuetext='100%']").waitFor();
  await press("Cancel");
  await page.locator(".gallery").waitFor();
  assert.deepEqual(await shelf(), []);
});

test("a bad file is refused by its cause, and the crop is kept", async () => {
  await crop(quartered);
  await press("Zoom in");
  for (const [name, kind] of await pictures.badFiles(page)) {
    await choose(name, "Another");
    await page.locator(".toast", { hasText: WORDS.en[`error.${kind}`] }).waitFor();
    // A field that still held the file would not report it when it is picked again.
    assert.equal(await page.locator("[type=file]").inputValue(), "");
  }
  assert.deepEqual(await playCrop(), { side: 500, quarters: UPRIGHT });
});

test("a file that can be read only once, as one from Android's cloud may be, still plays", async () => {
  const once = path.join(scratch(), "cloud.png");
  writeFileSync(once, png(600, 600));
  await page.locator(".gallery").waitFor();
  const release = await holdCommands(app);
  await choose(once);
  // The page has read the file by the time that it asks Rust about it.
  await page.waitForFunction(() => window.held.length > 0);
  rmSync(once);
  await release();
  await page.locator(".crop, .toast").first().waitFor();
  assert.deepEqual(await page.locator(".toast").allTextContents(), []);
  assert.deepEqual(await playCrop(), { side: 600, quarters: UPRIGHT });
});

test("declining to replace a round keeps it, and leaves no second copy on the shelf", async () => {
  const gap = (await round()).cells.indexOf(0);
  const { cells } = await app.invoke("tap", { game: "slide", cell: (gap + 3) % 9 });
  await crop(quartered);
  await press("Play");
  await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).tap();
  await page.locator(".crop .primary:not([aria-busy])").waitFor();
  assert.deepEqual((await round()).cells, cells);
  assert.deepEqual(await shelf(), []);

  await press("Play");
  await press(WORDS.en["replace.yes"]);
  await page.locator(".board").waitFor();
  assert.deepEqual(await shelf(), [(await round()).picture]);
});

test("an earlier photo plays again, and is deleted only after a yes", async () => {
  for (const name of [quartered, striped]) {
    await crop(name);
    await play();
    await page.evaluate(showGallery);
  }
  const [newer, older] = await shelf();
  await press("Photo 2");
  await play();
  assert.equal((await round()).picture, older);

  await page.evaluate(showGallery);
  await press("Delete this photo");
  await press("Cancel");
  assert.deepEqual(await shelf(), [newer, older]);
  await press("Delete this photo");
  await press(/^Delete$/);
  await named("Photo 2").waitFor({ state: "detached" });
  assert.deepEqual(await shelf(), [newer]);
  assert.equal(existsSync(path.join(app.dataDir, "photos", `${older}.jpg`)), false);
  assert.equal(await named("Photo 1").getAttribute("aria-pressed"), "true");
});

const STRIPES = ["red", "green", "blue", "yellow"];

/** Plays a photo with the frame pushed as far as `key` takes it, and gives the colours of pieces 1 to 3. */
async function playFramed(photo, [cols, rows], key) {
  await crop(photo);
  await page.locator(".crop .choice button").last().tap();
  await page.getByRole("textbox", { name: "Columns" }).fill(String(cols));
  await page.getByRole("textbox", { name: "Rows" }).fill(String(rows));
  await page.keyboard.press("Escape");
  await page.locator(".viewfinder").focus();
  for (let step = 0; step < 10; step++) await page.keyboard.press(key);
  await play();
  return pictures.pieceColours(page, (await round()).cells);
}

test("a wide board frames the very top of a photo, which is still kept as a square", async () => {
  assert.deepEqual(await playFramed(file("rows.png", png(600, 600, STRIPES, 1)), [8, 2], "ArrowUp"), [
    "red",
    "red",
    "red",
  ]);
  const { side, quarters } = await pictures.newestPhoto(page);
  assert.equal(side, 600);
  // Above the photo's edge is a blur of its colours, which a square board leaves out.
  assert.deepEqual(quarters.slice(2), ["green", "green"]);
  for (const colour of quarters.slice(0, 2)) assert.ok(["red", "green"].includes(colour), colour);
  const [id] = await shelf();
  assert.deepEqual(await app.invoke("photo_bounds", { id }), [0, 375, 1000, 1000]);
  await go(app, "start", "slide", { custom: { cols: 2, rows: 2 }, picture: id, keep: false });
  await eventually(async () =>
    assert.deepEqual(await pictures.pieceColours(page, (await round()).cells), ["red", "red", "green"]),
  );
});

test("a tall board frames the very edge of a photo", async () => {
  assert.deepEqual(await playFramed(file("columns.png", png(600, 600, STRIPES, 4)), [2, 8], "ArrowRight"), [
    "yellow",
    "yellow",
    "yellow",
  ]);
});

test("the reference picture is cut to the board's shape", async () => {
  for (const custom of [
    { cols: 6, rows: 3 },
    { cols: 4, rows: 4 },
    { cols: 8, rows: 2 },
  ]) {
    await go(app, "start", "slide", { custom });
    const shown = await page.locator(".reference img").evaluate((image) => ({
      shape: Math.round(image.offsetWidth / image.offsetHeight),
      fit: getComputedStyle(image).objectFit,
    }));
    assert.deepEqual(shown, { shape: custom.cols / custom.rows, fit: "cover" });
  }
});
