// Link's time bar, drift and combo on screen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { newPlayerApp, screenOf } from "../support/player.js";
import { round } from "../support/screens.js";
import { eventually, expectView, resize } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;

test("switching Relaxed off says that the time bar is back only from the next round", async () => {
  await round(app, "link", { level: 11 });
  await screen.tap("Pause");
  await app.page.getByRole("switch", { name: "Relaxed" }).tap();
  await expectView(app, "link", { timer: null });
  await invoke("tick", { game: "link", ms: 600_000 });
  await app.page.getByRole("switch", { name: "Relaxed" }).tap();
  await screen.text("The time bar is back from your next round");
  await expectView(app, "link", { status: "playing", timer: null });
});

test("with its time bar gone, a round counts tiles and does not speak of time", async () => {
  for (const way of ["Play on", "No timers"]) {
    await round(app, "link", { level: 11 });
    await screen.text("Win before the bar drains");
    await invoke("tick", { game: "link", ms: 3_600_000 });
    await screen.result();
    await screen.tap(way);
    await screen.text("36 tiles left");
    assert.doesNotMatch(await screen.textOf(".sentence"), /bar/);
    assert.equal(await screen.textOf(".gauge"), "36 tiles left");
    if (way === "No timers") await screen.text("Relaxed is on");
    assert.equal((await invoke("home")).settings.relaxed, way === "No timers");
  }
});

test("on a board that is turned on its side, the drift is named as it is seen", async () => {
  await round(app, "link", { level: 21 });
  assert.equal(await screen.textOf(".drift"), "Slide left");
  await resize(app, 1100, 500);
  await app.page.locator(".drift", { hasText: "Tiles rise" }).waitFor();
  assert.equal(await screen.textOf(".sentence"), "After each link, the tiles rise.");
});

test("a level's combo drains, and then goes", async () => {
  await screen.stopTime();
  await round(app, "link", { level: 4 }, 2);
  const filled = () =>
    app.page
      .locator(".combo .drain")
      .evaluate((drain) => drain.offsetWidth && drain.getBoundingClientRect().width / drain.offsetWidth);
  assert.ok((await filled()) > 0.95);
  await screen.wait(1500);
  await eventually(async () => assert.ok(Math.abs((await filled()) - 0.5) < 0.05));
  await screen.wait(1500);
  await app.page.locator(".combo").waitFor({ state: "detached" });
});
