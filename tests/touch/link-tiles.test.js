// The setting that chooses the pictures on Link's tiles.

import assert from "node:assert/strict";
import { test } from "node:test";

import { newPlayerApp, screenOf } from "../support/player.js";
import { SCREENS, configure, round } from "../support/screens.js";
import { eventually, relaunch, untilStill, viewOf } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);

const choose = (label) => app.page.getByRole("combobox", { name: /Link.s tiles/ }).selectOption({ label });
const names = () =>
  app.page.locator("[role=gridcell]").evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(",")[0]));

async function pixels() {
  await untilStill(app);
  return app.page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());
}

test("a set chosen in Pause is drawn, read out and hinted at once, and the code stays", async () => {
  const code = "link:2x1:none:aa";
  await round(app, "link", { code });
  const fruit = await pixels();
  await screen.tap("Pause");
  await choose("Tea house");
  await eventually(async () => assert.deepEqual(await names(), ["Teapot", "Teapot"]));
  await screen.tap("Resume");
  const tea = await pixels();
  assert.ok(tea !== fruit);
  assert.equal((await viewOf(app, "link")).code, code);

  await screen.tap(/^Hint/);
  await app.page.locator(".sentence", { hasText: /teapot/i }).waitFor();
  await screen.tap("Pause");
  await choose("By level");
  await app.page.locator(".sentence", { hasText: /apple/i }).waitFor();

  await round(app, "link", { code: "link:2x1:tea:00:none:aa" });
  assert.ok((await pixels()) === tea);
});

test("fruit chosen in Settings is kept, goes on a tea board, and has no look-alike in large print", async () => {
  await SCREENS.settings(app);
  await choose("Fruit");
  await eventually(async () => assert.equal((await app.invoke("home")).settings.tiles, "fruit"));
  await relaunch(app);
  const code = "link:4x1:tea:0000:none:aa00";
  await round(app, "link", { code });
  assert.deepEqual(await names(), ["Apple", "Apple", "Peach", "Peach"]);
  await configure(app, { largePrint: true });
  await round(app, "link", { code });
  assert.deepEqual(await names(), ["Apple", "Apple", "Teapot", "Teapot"]);
});

test("Rush has the chosen set too", async () => {
  await round(app, "link", { rush: {} });
  await screen.tap("Go!");
  const fruit = await names();
  await screen.tap("Pause");
  await choose("Tea house");
  await eventually(async () => {
    const unchanged = (await names()).filter((name) => name !== "Empty" && fruit.includes(name));
    assert.deepEqual(unchanged, []);
  });
});
