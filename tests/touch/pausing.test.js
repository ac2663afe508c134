// A round's clock runs only while it is being played, and a pause saves it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { defend } from "../support/guard.js";
import { newPlayerApp, screenOf } from "../support/player.js";
import { go, round } from "../support/screens.js";
import { callsOf, eventually, expectView, reload, setHidden, viewOf } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;
const elapsed = async (game) => (await viewOf(app, game)).elapsedMs;
const flushes = () => callsOf(app, "flush").length;
const isPaused = () => app.page.getByRole("dialog", { name: "Paused" }).isVisible();
const MINUTE = 60_000;

for (const [what, leave] of Object.entries({
  "the window loses focus": () => app.page.evaluate(() => window.dispatchEvent(new Event("blur"))),
  "the page is hidden": () => setHidden(app, true).then(() => setHidden(app, false)),
  "the webview is reloaded": () => reload(app),
})) {
  test(`when ${what}, a timed round pauses with its board hidden, and an untimed one does not`, async () => {
    await round(app, "flip", { level: 4 }, 2);
    await leave();
    await screen.heading("Level 4");
    assert.equal(await screen.count(".sheet"), 0);

    await round(app, "link", { level: 11 }, 1);
    const before = flushes();
    await leave();
    await screen.heading("Paused");
    if (!what.endsWith("reloaded")) await eventually(() => assert.ok(flushes() > before));
    assert.equal(await screen.count(".board canvas:visible"), 0);
    const stopped = await elapsed("link");
    await screen.wait(4000);
    assert.equal(await elapsed("link"), stopped);
    await screen.tap("Resume");
    await eventually(async () => assert.ok((await elapsed("link")) > stopped));
  });
}

test("an untimed round stops counting after two idle minutes, and counts again from the next touch", async () => {
  await round(app, "flip", { level: 4 });
  await screen.stopTime();
  // Each step waits for the answer to its tick, since that is what sets the next one.
  for (let seconds = 0; seconds < 180; seconds += 4) {
    await screen.wait(4000);
    await app.page.evaluate(async () => (await import("/api.js")).api.home());
  }
  const idle = await elapsed("flip");
  assert.ok(idle > 2 * MINUTE - 5000 && idle < 2 * MINUTE + 5000, `${idle} ms`);
  await screen.tapCell(0);
  // A touch reaches the page a moment after it is sent, and time must not pass before it does.
  await app.page.locator(".figure", { hasText: "Moves1" }).waitFor();
  await screen.wait(3000);
  await eventually(async () => assert.equal(Math.round(((await elapsed("flip")) - idle) / 1000), 3));
});

test("pausing or leaving a round saves it, so that a kill turns no clock back", async () => {
  for (const leave of [() => screen.tap("Pause"), () => go(app, "home")]) {
    await round(app, "link", { level: 11 }, 1);
    await screen.wait(1500);
    const before = flushes();
    await leave();
    await eventually(() => assert.ok(flushes() > before));
    // This answer comes after the page's own flush has been answered.
    await invoke("flush");
    const left = await elapsed("link");
    await app.relaunch({ kill: true });
    await screen.heading("Paused");
    assert.ok(left > 1000 && (await elapsed("link")) === left);
  }
});

test("a round stays paused through Share, and through a Restart that is cancelled", async () => {
  await round(app, "link", { level: 11 });
  await screen.tap("Pause");
  await screen.tap("Share");
  await screen.copies(/\nlink:level:11$/);
  const { elapsedMs } = await viewOf(app, "link");
  await screen.wait(3000);
  assert.ok(await isPaused());
  await expectView(app, "link", { elapsedMs });
  await screen.tap("Restart");
  await screen.button("Hint").waitFor();

  await round(app, "flip", { level: 4 }, 1);
  await screen.tap("Pause");
  await screen.tap("Reset level");
  await screen.tap("Cancel");
  assert.ok(await isPaused());

  await invoke("start", { game: "guard", setup: { pack: "feast", level: 1 } });
  await defend(invoke, ({ score }) => score > 0);
  await screen.show("guard");
  await screen.tap("Pause");
  await screen.tap("Restart");
  await screen.tap("Cancel");
  assert.ok(await isPaused());
  assert.equal(await screen.count(".guard[data-phase=paused]"), 1);
});
