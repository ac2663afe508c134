// Each button does what it says, and none discards play unannounced. Results' buttons are in endings.test.js.

import assert from "node:assert/strict";
import { test } from "node:test";

import { defend } from "../support/guard.js";
import { followHints, loseGuard } from "../support/play.js";
import { TODAY, newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { go, round } from "../support/screens.js";
import { eventually, expectView, viewOf } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const invoke = (command, args) => app.invoke(command, args);
const question = () => screen.textOf(".sheet > p");
const isPaused = () => app.page.getByRole("dialog", { name: "Paused" }).isVisible();
const FEAST = { pack: "feast", level: 1 };

test("after an early level is won again, Continue offers the one after the highest", async () => {
  for (const game of ["slide", "flip"]) {
    await playPuzzle(invoke, game, { level: 5 });
    const [last] = await playPuzzle(invoke, game, { level: 1 }, { short: 1 });
    await screen.show(game);
    await screen.tapCell(last);
    await screen.result();
    await screen.tap("Home");
    await screen.tap(/^Continue .* · Level 6$/);
    await screen.heading("Level 6");
  }
});

test("Undo with seconds left, or switching Relaxed off late, does not end the round", async () => {
  await round(app, "link", { level: 11 }, 6);
  await screen.leave();
  const { timer } = await viewOf(app, "link");
  await invoke("tick", { game: "link", ms: timer.leftMs - 3000 });
  await screen.stopTime();
  await screen.show("link");
  for (let undone = 0; undone < 6; undone++) await screen.button("Undo").tap();
  await expectView(app, "link", { status: "playing", moves: 0 });

  await screen.tap("Pause");
  await app.page.getByRole("switch", { name: "Relaxed" }).tap();
  await expectView(app, "link", { timer: null });
  await invoke("tick", { game: "link", ms: 600_000 });
  await app.page.getByRole("switch", { name: "Relaxed" }).tap();
  await screen.text("The time bar is back from your next round");
  await expectView(app, "link", { status: "playing", timer: null });
});

test("after help, the level's button and the pause sheet both offer a fresh attempt", async () => {
  const FRESH = { level: 2, stars: 3, assisted: false, moves: 0 };
  await round(app, "link", { level: 2 }, 1);
  await go(app, "menu", "link");
  await screen.tap(app.page.locator(".level[aria-current]"));
  assert.match(await question(), /Help has capped this attempt at two stars/);
  await screen.tap("Resume");
  await screen.heading("Level 2");
  await expectView(app, "link", { stars: 2, moves: 1 });

  await screen.tap("Pause");
  await screen.tap("Start afresh");
  await screen.heading("Start Level 2 afresh?");
  await screen.tap("Start afresh");
  await expectView(app, "link", FRESH);

  await screen.tap("Shuffle");
  await expectView(app, "link", { stars: 2 });
  await go(app, "menu", "link");
  await screen.tap(app.page.locator("footer .primary"));
  await screen.tap("Start afresh");
  await screen.heading("Level 2");
  await expectView(app, "link", FRESH);
});

test("a won daily's Done shows its result, and starts no round until Replay is pressed", async () => {
  const daily = { daily: TODAY };
  await playPuzzle(invoke, "flip", daily, { ms: 61_500 });
  const { id, moves } = await viewOf(app, "flip");
  await go(app, "home");
  await screen.tap("Flip Done");
  await screen.heading("Flip · Dec 17 daily");
  await app.page.locator(".sheet").getByLabel("3 of 3 stars").waitFor();
  assert.equal(await screen.textOf(".sheet .figures"), `Moves${moves}Time1:02`);
  await screen.tap("Share");
  await eventually(async () => assert.match(await screen.copied(), /⭐⭐⭐.*\nflip:daily:2027-12-17$/));
  await expectView(app, "flip", { id, status: "won" });

  await screen.tap("Replay");
  await screen.heading("Dec 17 daily");
  await screen.tapCell(0);
  await go(app, "calendar");
  await screen.tap("Flip Done");
  await screen.tap("Resume replay");
  await screen.heading("Dec 17 daily");
  await expectView(app, "flip", { ...daily, moves: 1 });
});

test("Start from wave 1 starts there, after naming the run that it ends", async () => {
  await invoke("start", { game: "guard", setup: FEAST });
  const { id, score } = await defend(invoke, ({ wave }) => wave.number === 2);
  await go(app, "menu", "guard");
  await screen.tap("Start from wave 1");
  assert.match(await question(), new RegExp(`“Guard · Feast · Wave 2 · ${score} points”`));
  await screen.tap("Cancel");
  await screen.tap("Resume Feast");
  await screen.heading("Wave 2");
  await expectView(app, "guard", { id });

  await go(app, "menu", "guard");
  await screen.tap("Start from wave 1");
  await screen.tap("Start the new one");
  await screen.heading("Wave 1");
  assert.notEqual((await viewOf(app, "guard")).id, id);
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

test("a question about discarding a round names that round", async () => {
  await round(app, "flip", { level: 4 }, 1);
  const { left } = await viewOf(app, "flip");
  await screen.tap("New game");
  assert.match(await question(), /^Your moves in Level 4 are discarded/);
  await go(app, "menu", "flip");
  await screen.tap(/^Level 2\b/);
  assert.match(await question(), new RegExp(`“Flip · Level 4 · ${left} suns left”`));

  await round(app, "link", { code: "link:level:9" }, 1);
  await go(app, "home");
  await screen.tap("Code");
  await app.page.getByRole("textbox").fill("link:2x1:none:aa");
  await screen.tap("Play");
  await screen.heading("Replace your round?");
  assert.match(await question(), /“Link · Level 9, shared · 40 tiles left”/);
});

test("the code of the round in play, and the button of a level that is out of time, simply open", async () => {
  const code = "flip:3x3:000000000";
  await round(app, "flip", { code }, 1);
  await go(app, "home");
  await screen.tap("Code");
  await app.page.getByRole("textbox").fill(code);
  await screen.tap("Play");
  await screen.heading("Shared deal");
  await expectView(app, "flip", { moves: 1 });

  await round(app, "link", { level: 11 }, 1);
  await go(app, "home");
  await invoke("tick", { game: "link", ms: 3_600_000 });
  await go(app, "menu", "link");
  await screen.tap(app.page.locator(".level[aria-current]"));
  await screen.heading("Time’s up");
  await expectView(app, "link", { moves: 1 });
});

test("a round stays paused through Share deal, and through a Restart that is cancelled", async () => {
  await round(app, "link", { level: 11 });
  await screen.tap("Pause");
  await screen.tap("Share deal");
  await eventually(async () => assert.match(await screen.copied(), /\nlink:level:11$/));
  const { elapsedMs } = await viewOf(app, "link");
  await screen.wait(3000);
  assert.ok(await isPaused());
  await expectView(app, "link", { elapsedMs });
  await screen.tap("Restart");
  await screen.button("Hint").waitFor();

  await round(app, "flip", { level: 4 }, 1);
  await screen.tap("Pause");
  await screen.tap("Restart");
  await screen.tap("Cancel");
  assert.ok(await isPaused());

  await invoke("start", { game: "guard", setup: FEAST });
  await defend(invoke, ({ score }) => score > 0);
  await screen.show("guard");
  await screen.tap("Pause");
  await screen.tap("Restart");
  await screen.tap("Cancel");
  assert.ok(await isPaused());
  assert.equal(await screen.count(".guard[data-phase=paused]"), 1);
});

test("a round that is slow to open does not pull the player out of Settings", async () => {
  await invoke("start", { game: "flip", setup: { daily: "2027-12-13" } });
  await followHints(invoke, "flip", 1);
  for (const [name, command] of [
    [/^Continue/, "open"],
    ["Flip Play", "start"],
  ]) {
    await go(app, "home");
    await app.page.evaluate((slow) => {
      const { core } = window.__TAURI__;
      const { invoke } = core;
      const held = new Promise((resolve) => (window.release = resolve));
      core.invoke = (command, args) =>
        command === slow ? held.then(() => invoke(command, args)) : invoke(command, args);
    }, command);
    await screen.tap(name);
    await screen.tap("Settings");
    await screen.heading("Settings");
    await app.page.evaluate(async () => {
      window.release();
      await (await import("/api.js")).api.home();
      await new Promise((resolve) => setTimeout(resolve, 500));
    });
    assert.deepEqual([await screen.textOf("h1"), await screen.count(".sheet")], ["Settings", 0]);
  }
});

test("Practice starts on Enter, with its number typed as the sheet writes it", async () => {
  await go(app, "menu", "guard");
  await screen.tap(/^Practice/);
  await app.page.getByRole("textbox").fill("1,001");
  await screen.text("Mice: choose from 1 to 1,000.");
  await app.page.getByRole("textbox").fill("1,000");
  await app.page.keyboard.press("Enter");
  await expectView(app, "guard", { custom: { walkers: 1000 } });
});

test("a finger on its way to Hint presses nothing on the panel that takes its place", async () => {
  await round(app, "link", { level: 11 }, 1);
  const { x, y, width, height } = await screen.button("Hint").boundingBox();
  await screen.stopTime();
  const { id } = await invoke("tick", { game: "link", ms: 3_600_000 });
  await eventually(async () => {
    await screen.wait(100);
    assert.equal(await screen.count(".result"), 1);
  });
  await app.page.touchscreen.tap(x + width / 2, y + height / 2);
  await app.page.keyboard.press("Enter");
  await app.page.clock.resume();
  await screen.result();
  await expectView(app, "link", { id, status: "lost" });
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
