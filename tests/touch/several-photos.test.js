// Picking several photos at once, and playing them in a row.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { showGallery } from "../support/gallery.js";
import { file, newestPhoto, png } from "../support/pictures.js";
import { outlastDoubleTap, winningTaps } from "../support/play.js";
import { skipNewRules, tapCell } from "../support/screens.js";
import { callsOf, eventually, expectView, holdCommands, sharedApp, viewOf } from "../support/touch.js";

const app = sharedApp({ reducedMotion: "reduce" });
beforeEach(async () => {
  await app.newPlayer();
  await app.page.evaluate(showGallery);
});

const press = (name) => app.page.getByRole("button", { name }).last().tap().then(outlastDoubleTap);
const pick = (files) => app.page.setInputFiles("[type=file]", files);
const striped = (name) => file(name, png(180, 60, ["red", "green", "blue"], 3));
const some = (count) => Array.from({ length: count }, (_, at) => striped(`${at + 1}.png`));
const refusals = () => app.page.locator(".refused-files li").allInnerTexts();

/** Wins the round on screen by taps, which are found on a copy that is then undone. */
async function win() {
  await skipNewRules(app);
  await outlastDoubleTap();
  const taps = await winningTaps(app.invoke, "slide");
  while ((await app.invoke("undo", { game: "slide" })).canUndo);
  for (const cell of taps) await tapCell(app, cell);
  await app.page.locator(".result").waitFor();
}

test("three photos are framed on their middles, and each win offers the next, in Swap and in a light shuffle", async () => {
  await pick(some(3));
  await app.page.getByRole("button", { name: "Photo 3", pressed: true }).waitFor();
  assert.deepEqual(await newestPhoto(app.page), { side: 60, quarters: Array(4).fill("green") });
  const [third, second, first] = await app.invoke("photos");
  const next = async (picture) => {
    await win();
    await eventually(async () => {
      await app.page
        .getByRole("button", { name: "Next photo" })
        .tap({ timeout: 100 })
        .catch(() => {});
      assert.equal((await viewOf(app, "slide")).picture, picture);
    });
    await app.page.locator(".tools").waitFor();
  };

  for (const name of ["Easy swap", "2×2", "Play"]) await press(name);
  await expectView(app, "slide", { type: "swap", picture: first });
  await next(second);
  await next(third);
  await win();

  await app.page.evaluate(showGallery);
  for (const name of ["Photo 1", "Light shuffle", "3×3", "Play"]) await press(name);
  await expectView(app, "slide", { picture: third, par: 8 });
  await next(first);
  await expectView(app, "slide", { custom: { cols: 3, rows: 3, shuffle: "light" } });
});

test("the usable files are kept, and the others are named with their cause, up to a full shelf", async () => {
  await pick([file("<b>empty.jpg", ""), striped("good.png"), file("notes.jpg", "no picture at all")]);
  await app.page.getByRole("heading", { name: "1 of 3 added" }).waitFor();
  assert.match(
    String(await refusals()),
    /^<b>empty\.jpg\s+That file is empty.*,notes\.jpg\s+That file is not/,
  );
  await press("OK");

  const [kept] = callsOf(app, "add_photo").slice(-1);
  while ((await app.invoke("photo_room")) > 1) await app.invoke("add_photo", kept);
  await pick(some(3));
  await app.page.getByRole("heading", { name: "1 of 3 added" }).waitFor();
  assert.match(String(await refusals()), /^2\.png\s+3\.png\s+There is no room/);
  assert.equal((await app.invoke("photos")).length, 40);
  await press("OK");
});

test("the progress counts the photos, and Cancel keeps only those that are done", async () => {
  const release = await holdCommands(app, "add_photo");
  await pick(some(5));
  const held = (count) => app.page.waitForFunction((count) => window.held.length === count, count);
  await held(1);
  await app.page.evaluate(() => window.held.pop()());
  await held(1);
  await app.page.getByText("2 of 5").waitFor();
  assert.equal(await app.page.getByRole("progressbar").getAttribute("aria-valuenow"), "20");
  await press("Cancel");
  await release();
  await app.page.getByRole("button", { name: "Photo 2", pressed: true }).waitFor();
  assert.equal((await app.invoke("photos")).length, 2);
});
