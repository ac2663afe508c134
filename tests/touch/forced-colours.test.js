// Windows' high contrast: states can be told apart. screens.test.js checks that each screen's marks can be seen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PNG } from "pngjs";

import { stopClocks } from "../support/rounds.js";
import { go, round, settled, showRound } from "../support/screens.js";
import { sharedApp } from "../support/touch.js";

const app = sharedApp({ reducedMotion: "reduce", forcedColors: "active" });

/** The share of a control, and of a rim around it, that `change` turns from light to dark or back. */
async function shareChanged(locator, change) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const clip = { x: x - 5, y: y - 5, width: width + 10, height: height + 10 };
  const shoot = () => settled(app).then(async () => PNG.sync.read(await app.page.screenshot({ clip })).data);
  const before = await shoot();
  await change();
  const after = await shoot();
  const changed = before.filter((red, at) => at % 4 === 0 && Math.abs(red - after[at]) > 100);
  return changed.length / (before.length / 4);
}

test("a switch and a choice show their state", async () => {
  await go(app, "settings");
  const haptics = app.page.getByRole("switch", { name: "Haptics" });
  assert.ok((await shareChanged(haptics.locator(".switch"), () => haptics.click())) > 0.3);
  const light = app.page.getByRole("button", { name: "Light" });
  assert.ok((await shareChanged(light, () => light.click())) > 0.3);
});

test("the focus shows on a button and on a cell", async () => {
  await round(app, "flip", { level: 3 });
  await app.page.keyboard.press("Shift");
  await app.page.keyboard.press("Tab");
  for (const control of [
    app.page.getByRole("button", { name: "Hint" }),
    app.page.getByRole("gridcell").nth(4),
  ])
    assert.ok((await shareChanged(control, () => control.focus())) > 0.05);
});

test("the time bar shows how much is left", async () => {
  await app.page.evaluate(stopClocks);
  await round(app, "link", { level: 24 }, 1);
  async function passHalf() {
    const { timer } = await app.invoke("tick", { game: "link", ms: 0 });
    await app.invoke("tick", { game: "link", ms: Math.round(timer.leftMs / 2) });
    await showRound(app, "link");
  }
  assert.ok((await shareChanged(app.page.locator(".gauge .bar"), passHalf)) > 0.1);
});
