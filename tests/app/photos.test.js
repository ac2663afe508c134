// The player's own photos, decoded by the real webview and kept by the real app.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { showGallery } from "../support/gallery.js";
import { installed } from "../support/paths.js";
import * as pictures from "../support/pictures.js";
import { launch } from "../support/webkit.js";
import { WORDS } from "../support/words.js";

const { UPRIGHT, file, png } = pictures;

let app;
before(async () => {
  app = await launch();
  await app.box("main");
});
after(() => app?.close());

const round = () => app.invoke("open", { game: "slide" });
const told = (key) =>
  app.waitFor((text) => document.querySelector(".toast")?.textContent === text, WORDS.en[key]);

async function pick(name) {
  await app.evaluate(showGallery);
  await app.upload("input[type=file]", name);
}

/** Picks a file and plays it as it is first cropped, and gives what the shelf has kept. */
async function play(name, bytes) {
  await pick(file(name, bytes));
  await app.click(".crop .primary");
  await app.box(".board");
  return pictures.newestPhoto(app);
}

/** Every test plays 2×2, whose pieces are the quarters of the picture. */
test("a bundled picture plays in any size", async () => {
  await app.evaluate(showGallery);
  await app.click(".pictures li:nth-child(2) .picture");
  await app.click(".choice [aria-haspopup]");
  for (const field of [1, 1, 2, 2]) await app.click(`.sheet .field:nth-child(${field}) button`);
  await app.click(".sheet .primary");
  await app.click(".gallery .primary");
  await app.box(".board");
  const { cols, rows, picture } = await round();
  assert.deepEqual({ cols, rows, picture }, { cols: 2, rows: 2, picture: "window-cat" });
});

test("all eight orientations come out upright", async () => {
  for (const orientation of [1, 2, 3, 4, 5, 6, 7, 8]) {
    const kept = await play("turned.jpg", await pictures.turnedJpeg(app, orientation));
    assert.deepEqual(kept, { side: 120, quarters: UPRIGHT }, `orientation ${orientation}`);
  }
});

test("transparency gets a solid background that sets the picture off", async () => {
  const onLight = await play("logo.png", png(200, 200, ["red", null, null, "blue"]));
  assert.deepEqual(onLight.quarters, ["red", "white", "white", "blue"]);
  const onDark = await play("white-logo.png", png(200, 200, ["white", null, null, "white"]));
  assert.deepEqual(onDark.quarters, ["white", "ink", "ink", "white"]);
});

test("tiny, panoramic and misnamed pictures play", async () => {
  assert.deepEqual(await play("tiny.png", png(16, 16)), { side: 16, quarters: UPRIGHT });
  assert.equal((await play("dot.png", png(1, 1, ["red"], 1))).side, 1);
  assert.deepEqual(await play("panorama.png", png(9000, 300)), { side: 300, quarters: UPRIGHT });
  assert.deepEqual(await play("其实是 png.JPG", png(90, 140)), { side: 90, quarters: UPRIGHT });
});

test("a HEIC plays upright, though this webview cannot decode it", async () => {
  const kept = await play("IMG_0001.HEIC", readFileSync(pictures.heic("tiled-sideways")));
  assert.deepEqual(kept, { side: 300, quarters: UPRIGHT });
});

test("a photo whose size lies behind long metadata plays", async () => {
  const deep = pictures.withLongHead(await pictures.turnedJpeg(app, 1));
  assert.deepEqual(await play("portrait.jpg", deep), { side: 120, quarters: UPRIGHT });
});

test("a large photo shows progress, and is kept at 1,536 pixels", async () => {
  await app.evaluate(() => {
    const note = () => (window.sawProgress ||= Boolean(document.querySelector("[role=progressbar]")));
    window.sawProgress = false;
    new MutationObserver(note).observe(document.getElementById("sheets"), { childList: true });
  });
  assert.deepEqual(await play("large.png", png(3600, 2400)), { side: 1536, quarters: UPRIGHT });
  assert.equal(await app.evaluate(() => window.sawProgress), true);
  assert.deepEqual(await app.errors(), []);
});

test("a bad file is refused by its cause, and the round and the shelf are kept", async () => {
  const state = async () => [(await round()).code, (await round()).picture, await app.invoke("photos")];
  const before = await state();
  for (const [name, kind] of await pictures.badFiles(app)) {
    await pick(name);
    await told(`error.${kind}`);
    await app.box(".gallery");
  }
  assert.deepEqual(await state(), before);
});

test("a picture on the clipboard opens when it is pasted, and not before", async () => {
  await app.evaluate(showGallery);
  await app.evaluate(
    (bytes) => {
      const item = new ClipboardItem({
        "image/png": new Blob([Uint8Array.from(bytes)], { type: "image/png" }),
      });
      const copy = () => navigator.clipboard.write([item]).then(() => (window.copied = true));
      document.querySelector("h1").addEventListener("click", copy);
    },
    [...png(200, 200)],
  );
  await app.click("h1");
  await app.waitFor(() => window.copied);
  assert.equal(await app.invoke("handed_photo"), null);
  // WebDriver's keys go straight to the page, and Rust reads the clipboard only after a real one.
  const keys = [
    "search",
    "--onlyvisible",
    "--name",
    "Dim Sum",
    "windowfocus",
    "--sync",
    "key",
    "--window",
    "0",
  ];
  // With no delay, V comes before the webview has handed back the Control that the page did not use.
  execFileSync(installed("xdotool"), [...keys, "--delay", "0", "ctrl+v"], { env: app.env });
  await app.click(".crop .primary");
  await app.box(".board");
  assert.deepEqual(await pictures.newestPhoto(app), { side: 200, quarters: UPRIGHT });
});

test("a photo and its round survive a kill", async () => {
  await play("kept.png", png(300, 300));
  const [{ picture, cells }, shelf] = [await round(), await app.invoke("photos")];
  await app.invoke("flush");
  await app.relaunch();
  await app.box(".board");
  assert.equal((await round()).picture, picture);
  assert.deepEqual(await pictures.pieceColours(app, cells), UPRIGHT.slice(0, 3));
  await app.evaluate(showGallery);
  await app.waitFor(
    (count) => document.querySelectorAll(".pictures [src^='data:']").length === count,
    shelf.length,
  );
});
