// A photo on a Slide board that is not square.

import assert from "node:assert/strict";
import { test } from "node:test";

import { showGallery } from "../support/gallery.js";
import { file, newestPhoto, pieceColours, png } from "../support/pictures.js";
import { round } from "../support/screens.js";
import { sharedApp } from "../support/touch.js";

const app = sharedApp({ deviceScaleFactor: 1, reducedMotion: "reduce" });
const press = (name) => app.page.getByRole("button", { name }).last().tap();

const STRIPES = ["red", "green", "blue", "yellow"];
const rows = file("rows.png", png(600, 600, STRIPES, 1));
const columns = file("columns.png", png(600, 600, STRIPES, 4));

/** Plays a photo with the frame pushed as far as `key` takes it, and gives the colours of pieces 1 to 3. */
async function playFramed(photo, [cols, rows], key) {
  await app.page.evaluate(showGallery);
  await app.page.setInputFiles("[type=file]", photo);
  await app.page.locator(".crop .choice button").last().tap();
  await app.page.getByRole("textbox", { name: "Columns" }).fill(String(cols));
  await app.page.getByRole("textbox", { name: "Rows" }).fill(String(rows));
  await app.page.keyboard.press("Escape");
  await app.page.locator(".viewfinder").focus();
  for (let step = 0; step < 10; step++) await app.page.keyboard.press(key);
  await press("Play");
  await app.page.locator(".board").waitFor();
  return pieceColours(app.page, (await app.invoke("open", { game: "slide" })).cells);
}

test("a wide board frames the very top of a photo, which is still kept as a square", async () => {
  assert.deepEqual(await playFramed(rows, [8, 2], "ArrowUp"), ["red", "red", "red"]);
  const { side, quarters } = await newestPhoto(app.page);
  assert.equal(side, 600);
  // Above the photo's edge is a blur of its colours, so a square board gets no blank pieces there.
  assert.deepEqual(quarters.slice(2), ["green", "green"]);
  for (const colour of quarters.slice(0, 2)) assert.ok(["red", "green"].includes(colour), colour);
});

test("a tall board frames the very edge of a photo", async () => {
  assert.deepEqual(await playFramed(columns, [2, 8], "ArrowRight"), ["yellow", "yellow", "yellow"]);
});

test("the reference picture is cut to the board's shape", async () => {
  for (const custom of [
    { cols: 6, rows: 3 },
    { cols: 4, rows: 4 },
    { cols: 8, rows: 2 },
  ]) {
    await round(app, "slide", { custom });
    const shown = await app.page.locator(".reference img").evaluate((image) => ({
      shape: Math.round(image.offsetWidth / image.offsetHeight),
      fit: getComputedStyle(image).objectFit,
    }));
    assert.deepEqual(shown, { shape: custom.cols / custom.rows, fit: "cover" });
  }
});
