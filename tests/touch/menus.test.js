// The games' menus: what is shown of their levels, and what must be found without scrolling.

import assert from "node:assert/strict";
import { test } from "node:test";

import { newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { go, settled } from "../support/screens.js";
import { resize } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const chapters = () => app.page.locator(".page-body h2").allTextContents();

test("chapters beyond the next are folded away until asked for", async () => {
  await go(app, "menu", "link");
  assert.deepEqual(await chapters(), ["Morning Market", "The Orchard"]);
  await playPuzzle(app.invoke, "link", { level: 8 });
  await go(app, "menu", "link");
  assert.equal((await chapters()).at(-1), "The Terraces");

  await screen.button("7 more chapters").press("Enter");
  assert.equal(await screen.count(".level"), 100);
  assert.equal(await app.page.locator(":focus").getAttribute("aria-label"), "Level 31, locked");
});

test("Slide says on Home that it takes photos, and its levels show their pictures", async () => {
  await screen.tap(/^Slide.*Your photos too/);
  await screen.tap(/more chapters$/);
  const levels = await app.invoke("levels", { game: "slide" });
  const shown = await app.page
    .locator(".level > img")
    .evaluateAll((images) => images.map((image) => image.getAttribute("src")));
  assert.deepEqual(
    shown,
    levels.map(({ picture }) => `/pictures/${picture}.svg`),
  );
});

test("a custom board, a photo and Flip’s Classic need no scrolling on the smallest phone", async () => {
  for (const size of [
    [320, 568],
    [568, 320],
  ]) {
    await resize(app, ...size);
    for (const [game, name] of [
      ["link", "Custom board"],
      ["slide", "Your photo"],
      ["flip", "Classic"],
    ]) {
      await go(app, "menu", game);
      await settled(app);
      const { y, height } = await screen.button(name).boundingBox();
      assert.ok(y >= 0 && y + height <= size[1], `${name} at ${size}`);
    }
  }
});
