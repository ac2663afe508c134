// The home screen: what Continue offers, and saves that arrive while the app runs.

import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { test } from "node:test";

import { startBridge } from "../support/bridge.js";
import { defend } from "../support/guard.js";
import { scratch } from "../support/paths.js";
import { followHints, loseGuard } from "../support/play.js";
import { TODAY, newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { go } from "../support/screens.js";
import { expectView, resize } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;
const FEAST = { pack: "feast", level: 1 };
const expectContinue = (line) => app.page.locator(".continue small", { hasText: line }).waitFor();

async function begin(invoke, game, setup, moves = 1) {
  await invoke("start", { game, setup });
  await followHints(invoke, game, moves);
}

test("Home asks about a round that has arrived in the data folder, until it is answered", async () => {
  const old = scratch();
  const otherDevice = startBridge(old);
  await otherDevice.invoke("configure", { changes: { theme: "dark" } });
  await begin(otherDevice.invoke, "flip", { level: 6 }, 2);
  await otherDevice.stop();
  await begin(invoke, "flip", { level: 3 });
  await invoke("flush");
  await cp(old, app.dataDir, { recursive: true });
  await invoke("flush");
  for (const answer of ["Close", /Take the one found.*Level 6.*2 moves made/]) {
    await go(app, "settings");
    await go(app, "home");
    await screen.heading("Flip: keep which round?");
    await screen.button(/Keep the latest.*Level 3.*1 move made/).waitFor();
    await screen.tap(answer);
  }
  await expectContinue("Flip · Level 6");
  assert.equal(await app.page.locator("html").getAttribute("data-theme"), "dark");
  await expectView(app, "flip", { level: 6, moves: 2 });
});

test("after a lost run, the home screen names the run that it starts", async () => {
  for (const [setup, name, starts] of [
    [{ daily: TODAY }, "Feast · From wave 1", FEAST],
    [{ ...FEAST, level: 6 }, "Feast · From wave 6", { ...FEAST, level: 6 }],
    [{ level: 1 }, "Classic", { pack: "classic" }],
  ]) {
    await screen.leave();
    await invoke("start", { game: "guard", setup });
    await loseGuard(invoke);
    await go(app, "home");
    await screen.tap(`New run Guard · ${name}`);
    await expectView(app, "guard", { ...starts, status: "playing" });
  }
});

test("Home has Continue in view on the smallest phone, and one loud button for a new player", async () => {
  const wholeInView = () =>
    app.page.evaluate(() => {
      const main = document.querySelector("main");
      return main.scrollHeight <= main.clientHeight + 1;
    });
  await resize(app, 320, 568);
  assert.deepEqual([await screen.count(".primary"), await screen.count(".star-count, .bar:visible")], [1, 0]);
  assert.ok(await wholeInView());
  // This is a Monday, whose daily is easy enough for `defend`.
  const daily = "2027-12-06";
  for (const game of ["link", "slide", "flip"]) await playPuzzle(invoke, game, { daily });
  await invoke("start", { game: "guard", setup: { daily } });
  await defend(invoke);
  await app.page.clock.setSystemTime(`${daily}T12:00:00Z`);
  await go(app, "home");
  await app.page.locator(".today .streak").waitFor();
  assert.ok(await wholeInView());
});
