// The screens follow the date, and a round's clock runs only while it is being played.

import assert from "node:assert/strict";
import { test } from "node:test";

import { TODAY, newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { go, round } from "../support/screens.js";
import { eventually, setHidden, viewOf } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const invoke = (command, args) => app.invoke(command, args);
const elapsed = async (game) => (await viewOf(app, game)).elapsedMs;
const flushes = () => app.calls.filter(({ command }) => command === "flush").length;
const MINUTE = 60_000;

/** Moves the date while no timer runs, as sleep does. */
async function sleepUntil(day) {
  await setHidden(app, true);
  await app.page.clock.setSystemTime(`${day}T08:00:00Z`);
  await setHidden(app, false);
}

test("at midnight the home screen offers the new dailies at once, and an open sheet stays", async () => {
  await playPuzzle(invoke, "flip", { daily: TODAY });
  await app.page.clock.setSystemTime(`${TODAY}T23:59:00Z`);
  await go(app, "home");
  await screen.tap("Code");
  await app.page.getByRole("textbox").fill("half typed");
  await app.page.clock.pauseAt(`${TODAY}T23:59:59Z`);
  assert.equal(await screen.textOf(".daily[data-game=flip] small"), "Done");
  await screen.wait(1000);
  await app.page.locator(".daily[data-game=flip]", { hasText: "Play" }).waitFor();
  await app.page.clock.resume();
  assert.equal(await app.page.getByRole("textbox").inputValue(), "half typed");
  await screen.tap("Close");
  await screen.tap("Flip Play");
  await screen.heading("Dec 18 daily");
});

test("the calendar and the records follow the date on waking", async () => {
  await playPuzzle(invoke, "flip", { daily: TODAY });
  await go(app, "calendar");
  await screen.text("1-day streak");
  await sleepUntil("2028-01-02");
  await screen.heading("Sunday, January 2");
  await screen.text("0-day streak");
  assert.equal(await screen.textOf(".day[aria-current]:enabled"), "2");

  await sleepUntil(TODAY);
  await go(app, "records");
  const streak = (days) => app.page.locator(".figure", { hasText: new RegExp(`^Streak${days}`) }).waitFor();
  await streak(1);
  await sleepUntil("2027-12-25");
  await streak(0);
});

test("a home screen that was never shown does not send the player home after midnight", async () => {
  await app.page.evaluate(async () => {
    const { go } = await import("/core/go.js");
    await Promise.all([go.home(), go.open("flip")]);
  });
  await screen.heading("Level 1");
  app.calls.length = 0;
  await screen.wait(13 * 60 * MINUTE);
  await screen.wait(MINUTE);
  await screen.tap("Pause");
  await screen.heading("Paused");
  assert.ok(!app.calls.some(({ command }) => command === "home"));
});

test("a timed round pauses when the window loses focus, and an untimed one does not", async () => {
  const blur = () => app.page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await round(app, "link", { level: 2 });
  await blur();
  assert.equal(await screen.count(".sheet"), 0);
  await round(app, "link", { level: 11 });
  await blur();
  await screen.heading("Paused");
  await eventually(() => assert.equal(app.calls.at(-1).command, "flush"));
  const stopped = await elapsed("link");
  await screen.wait(4000);
  assert.equal(await elapsed("link"), stopped);
});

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
    await round(app, "link", { level: 11 });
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
  await round(app, "guard", { custom: { walkers: 1 } });
  const before = flushes();
  await screen.tap("Pause");
  await eventually(() => assert.ok(flushes() > before));
});
