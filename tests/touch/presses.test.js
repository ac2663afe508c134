// Presses that come too soon or twice.

import assert from "node:assert/strict";
import { test } from "node:test";

import { followHints, loseGuard, playUnaided } from "../support/play.js";
import { TODAY, newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { go, round, tapCell } from "../support/screens.js";
import {
  centreOf,
  eventually,
  expectView,
  holdCommands,
  middleOf,
  reload,
  sentBy,
  thumbs,
  viewOf,
} from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;
const result = () => app.page.locator(".result");

const buttonAt = (name) => centreOf(screen.button(name));

test("a touch or key meant for the tools does not press the panel that replaces them", async () => {
  await round(app, "link", { level: 11 });
  const hand = await thumbs(app);
  const tools = await Promise.all(["Pause", "Undo", "Hint"].map(buttonAt));
  await screen.stopTime();
  await app.page.keyboard.down("Enter");
  await invoke("tick", { game: "link", ms: 3_600_000 });
  await eventually(async () => {
    await screen.wait(100);
    assert.equal(await result().count(), 1);
  });
  const primary = await centreOf(result().locator(".primary"));
  for (const point of [...tools, primary]) await hand.tap(0, point);
  for (const key of ["Escape", "z"]) await app.page.keyboard.press(key);

  // A finger and a key that went down too soon stay ignored after the moment is over.
  await hand.down(0, primary);
  await app.page.keyboard.down("Enter");
  await screen.result();
  await hand.up(0);
  await app.page.keyboard.down("Enter");
  await app.page.keyboard.up("Enter");
  await sentBy(app, "tick", () => {});
  await expectView(app, "link", { status: "lost" });
  assert.equal(await result().count(), 1);

  await hand.tap(0, primary);
  await expectView(app, "link", { status: "playing" });
});

test("Esc between a win and its result does not skip the result", async () => {
  await go(app, "home");
  const [last] = await playUnaided(invoke, "slide", { level: 2 }, 1);
  await go(app, "open", "slide");
  await screen.stopTime();
  await sentBy(app, "tap", () => tapCell(app, last));
  await sentBy(app, "home", () => app.page.keyboard.press("Escape"));
  await app.page.clock.resume();
  assert.equal(await app.page.locator(".play").count(), 1);
  await screen.result();
});

test("Again, double-tapped while Rust is slow, starts one run", async () => {
  await go(app, "home");
  await invoke("start", { game: "guard", setup: { pack: "classic", level: 1 } });
  await loseGuard(invoke);
  await screen.show("guard");
  await screen.result();
  const [hand, again] = [await thumbs(app), await centreOf(result().locator(".primary"))];
  const retries = await sentBy(app, "retry", async () => {
    const release = await holdCommands(app);
    await hand.tap(0, again);
    await hand.tap(0, again);
    await release();
  });
  assert.equal(retries.length, 1);
});

test("Undo counts every quick tap while Rust is slow", async () => {
  await round(app, "flip", { level: 5 }, 4);
  const [hand, undo] = [await thumbs(app), await buttonAt("Undo")];
  const release = await holdCommands(app);
  for (let taps = 0; taps < 3; taps++) await hand.tap(0, undo);
  await release();
  await expectView(app, "flip", { moves: 1 });
});

test("a sheet that is asked for together with another screen never opens over that screen", async () => {
  await playPuzzle(invoke, "flip", { daily: TODAY });
  await playPuzzle(invoke, "flip", { level: 1 });
  const press = (name) => app.page.getByRole("button", { name }).last().elementHandle();
  for (const [way, sheet, leave] of [
    [["home"], /^Flip Done/, /^Continue/],
    [["records"], /^Flip · Classic/, /^Back/],
    [["menu", "link"], /^Custom/, /^Back/],
  ]) {
    for (const order of ["sheet first", "screen first"]) {
      await go(app, ...way);
      const [before, buttons] = [
        await app.page.locator("main").elementHandle(),
        [await press(sheet), await press(leave)],
      ];
      const release = await holdCommands(app);
      if (order === "screen first") buttons.reverse();
      await app.page.evaluate((buttons) => buttons.forEach((button) => button.click()), buttons);
      await release();
      await before.waitForElementState("hidden");
      await sentBy(app, "home", () => {});
      assert.equal(await screen.count(".sheet"), 0, `${sheet}, ${order}`);
    }
  }
});

test("a round that is slow to open does not pull the player out of Settings", async () => {
  await invoke("start", { game: "flip", setup: { daily: "2027-12-13" } });
  await followHints(invoke, "flip", 1);
  for (const [name, command] of [
    [/^Continue/, "open"],
    ["Flip Play", "start"],
  ]) {
    await go(app, "home");
    const release = await holdCommands(app, command);
    await screen.tap(name);
    await screen.tap("Settings");
    await screen.heading("Settings");
    await release();
    await app.page.evaluate(async () => {
      await (await import("/api.js")).api.home();
      await new Promise((resolve) => setTimeout(resolve, 500));
    });
    assert.deepEqual([await screen.textOf("h1"), await screen.count(".sheet")], ["Settings", 0]);
  }
});

test("of two rounds that are asked for at once, the one on screen is the one in play", async () => {
  for (const setup of [{ daily: TODAY }, { level: 3 }]) {
    await invoke("start", { game: "slide", setup });
    await followHints(invoke, "slide", 1);
  }
  for (const second of [/^Level 3 · /, /^Level 3$/]) {
    await go(app, "menu", "slide");
    const find = (name) => app.page.getByRole("button", { name }).last().elementHandle();
    const buttons = [await find(/daily · /), await find(second)];
    await app.page.evaluate((buttons) => buttons.forEach((button) => button.click()), buttons);
    await app.page.getByRole("grid").waitFor();
    await app.page.evaluate(async () => (await import("/api.js")).api.home());
    assert.match(await screen.textOf("h1"), /daily/);
    assert.equal((await viewOf(app, "slide")).daily, TODAY);
  }
});

test("the screen behind a sheet is dead in a webview that has no inert", async () => {
  await round(app, "flip", { level: 5 }, 2);
  await app.page.evaluate(() => {
    const { toggleAttribute } = Element.prototype;
    Element.prototype.toggleAttribute = function (name, on) {
      return name !== "inert" && toggleAttribute.call(this, name, on);
    };
  });
  const hand = await thumbs(app);
  await hand.down(0, await middleOf(app, 12));
  await app.page.keyboard.press("Escape");
  await app.page.getByRole("dialog").waitFor();
  assert.equal(await screen.count("[inert]"), 0);
  await hand.up(0);

  for (const key of ["Tab", "Shift+Tab"]) {
    // The focus is lost when its button goes, and then Tab starts from the page.
    await app.page.evaluate(() => document.querySelector("main h1").focus());
    await app.page.evaluate(() => document.activeElement.blur());
    for (let presses = 0; presses < 12; presses++) {
      await app.page.keyboard.press(key);
      assert.equal(await screen.count("main :focus"), 0);
    }
  }
  await app.page.locator(".tools button", { hasText: "Undo" }).focus();
  await sentBy(app, "undo", () => app.page.keyboard.press("Enter"));
  assert.equal((await viewOf(app, "flip")).moves, 2);
  await reload(app);
});
