// Starting a round, from a menu or a code. None discards play without asking first.

import assert from "node:assert/strict";
import { test } from "node:test";

import { defend } from "../support/guard.js";
import { newPlayerApp, screenOf, winOnScreen } from "../support/player.js";
import { go, round } from "../support/screens.js";
import { expectView, viewOf } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;
const question = () => screen.textOf(".sheet > p");
const FEAST = { pack: "feast", level: 1 };

test("Start from wave 1 starts there, after naming the run that it ends", async () => {
  await invoke("start", { game: "guard", setup: FEAST });
  const { id, score } = await defend(invoke, ({ wave }) => wave.number === 2);
  await go(app, "menu", "guard");
  await screen.tap("Start from wave 1");
  assert.match(await question(), new RegExp(`“Guard · Feast · Wave 2 · ${score} points”`));
  await screen.tap("Cancel");
  await screen.tap("Resume Feast");
  await screen.heading("Wave 2/15");
  await expectView(app, "guard", { id });

  await go(app, "menu", "guard");
  await screen.tap("Start from wave 1");
  await screen.tap("Start the new one");
  await screen.heading("Wave 1/15");
  assert.notEqual((await viewOf(app, "guard")).id, id);
});

test("a question about discarding a round names that round", async () => {
  await round(app, "flip", { level: 4 }, 1);
  const { left } = await viewOf(app, "flip");
  for (const name of ["Pause", "New game"]) await screen.tap(name);
  assert.match(await question(), /your moves in Level 4 go/);
  await go(app, "menu", "flip");
  await screen.tap(/^Level 2\b/);
  assert.match(await question(), new RegExp(`“Flip · Level 4 · ${left} suns left”`));

  await round(app, "link", { code: "link:level:9" }, 1);
  await screen.paste("link:2x1:none:aa");
  await screen.heading("Start a new round?");
  assert.match(await question(), /“Link · Level 9, shared · 40 tiles left”/);
});

test("the button of a level that is out of time simply opens it", async () => {
  await round(app, "link", { level: 11 }, 1);
  await go(app, "home");
  await invoke("tick", { game: "link", ms: 3_600_000 });
  await go(app, "menu", "link");
  await screen.tap(app.page.locator(".level[aria-current]"));
  await screen.heading("Time’s up");
  await expectView(app, "link", { moves: 1 });
});

test("a level replaces another only after a yes, and a shared deal can be gone back to", async () => {
  await round(app, "flip", { code: "flip:3x3:000000000" }, 1);
  await round(app, "flip", { level: 3 }, 1);
  await go(app, "menu", "flip");
  for (const name of [/^Level 2\b/, "Cancel"]) await screen.tap(name);
  await expectView(app, "flip", { level: 3, moves: 1 });
  await screen.tap(/^Shared deal/);
  await screen.heading("Shared deal");
  await expectView(app, "flip", { level: null, moves: 1 });
  await go(app, "menu", "flip");
  await screen.tap(/^Level 60/);
  await screen.text("Win a level to open");
  for (const name of [/^Level 2\b/, "Start the new one"]) await screen.tap(name);
  await screen.heading("Level 2");
});

test("why a level is locked is not said on the next screen", async () => {
  await go(app, "menu", "flip");
  await screen.tap(/^Level 60/);
  await screen.text("Win a level to open");
  await go(app, "home");
  assert.equal(await app.page.locator(".toast").count(), 0);
});

test("Flip asks before a reset or a new game", async () => {
  await round(app, "flip", { level: 4 });
  for (const cell of [0, 1]) await screen.tapCell(cell);
  for (const name of [/^Reset/, "Cancel"]) await screen.tap(name);
  await expectView(app, "flip", { moves: 2 });
  for (const name of [/^Reset/, /^Reset/]) await screen.tap(name);
  await expectView(app, "flip", { moves: 0, canUndo: true });
  for (const name of ["Pause", "New game", "New game"]) await screen.tap(name);
  await screen.heading("Level 1");
});

test("a shared result opens the same level, and a bad code keeps the round", async () => {
  await winOnScreen(app, "flip", { level: 9, pack: "puzzles" });
  await screen.share();
  await screen.text("Copied");
  const message = await screen.copies(/Flip · Puzzle 9\n⭐⭐⭐/);
  const { code } = await viewOf(app, "flip");

  await screen.paste("<img src=x> ｆｌｉｐ：３×３：0101");
  await screen.text("The code is cut short");
  await expectView(app, "flip", { level: 9 });
  await screen.paste(`快来试试！${message}。`);
  await screen.heading("Your friend challenges you");
  await screen.tap("Play");
  await screen.heading("Puzzle 9");
  await expectView(app, "flip", { code, level: 9, moves: 0 });
});
