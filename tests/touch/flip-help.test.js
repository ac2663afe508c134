// Flip's way in: its nudges, lessons and dots, and the invitation to Puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";

import { helpOf } from "../support/help.js";
import { newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { go, round } from "../support/screens.js";
import { eventually, expectView, viewOf } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { line, says, tools, cellsNamed, tapSuggested } = helpOf(app);

async function climbTo(level) {
  for (let below = 1; below < level; below++) await playPuzzle(app.invoke, "flip", { level: below });
}

/** Does what the nudge's sentence says, from its words and the suns in sight alone. */
async function doAsTold(side) {
  await screen.tap("Hint");
  await says(/./);
  const sentence = await line();
  const numbers = sentence.match(/\d+/g).map(Number);
  const taps = sentence.startsWith("Chase")
    ? (await cellsNamed(/sun/))
        .filter((cell) => Math.floor(cell / side) + 1 === numbers[0])
        .map((cell) => cell + side)
    : numbers.map((column) => column - 1);
  for (const cell of taps) await screen.tapCell(cell);
  await says(/^$/);
}

test("the words of the free nudges win Classic 5, for two stars or more", async () => {
  await climbTo(5);
  await round(app, "flip", { level: 5 });
  for (let steps = 0; steps < 9; steps++) await doAsTold(5);
  await screen.heading("Level 6");
  const { best } = (await app.invoke("levels", { game: "flip" }))[4];
  assert.ok(best.stars >= 2);
});

test("each lesson is one tap from the level that needs it, and its marked taps win its board", async () => {
  await climbTo(5);
  for (const [setup, title, end] of [
    [{ level: 4 }, "Chasing the sun", /^One chase won/],
    [{ level: 5 }, "Leftovers and the top row", /^Each size has its own/],
    [{ pack: "puzzles", level: 1 }, "Reading crosses", /^Every board is made of crosses/],
  ]) {
    await round(app, "flip", setup);
    await screen.tap("Lesson");
    await screen.heading(title);
    while ((await cellsNamed(/suggested/)).length > 0) await tapSuggested();
    assert.match(await screen.textOf(".caption"), end);
    assert.deepEqual(await cellsNamed(/sun/), []);
    await screen.tap("Got it");
    await expectView(app, "flip", { moves: 0, assisted: false });
  }
});

test("a nudge on a board of a few taps marks a cross, and Show me its middle", async () => {
  await round(app, "flip", { code: "flip:4x4:1011000110111111" });
  await screen.tap("Hint");
  await says(/^These five suns make a cross/);
  assert.deepEqual([await cellsNamed(/marked/), await cellsNamed(/suggested/)], [[1, 4, 5, 6, 9], []]);
  assert.deepEqual(await tools(), ["Pause", "Lesson", "Undo", "Shortest", "Show me"]);
  await screen.tap("Show me");
  await eventually(async () => assert.deepEqual(await cellsNamed(/suggested/), [5]));
});

test("dots are off until asked for, and a second tap takes one away", async () => {
  await round(app, "flip", { code: "flip:level:7" });
  for (const cell of [0, 8]) await screen.tapCell(cell);
  await expectView(app, "flip", { moves: 2 });
  assert.deepEqual(await cellsNamed(/dotted/), []);
  for (const dotted of [[0], []]) {
    await screen.tap("Pause");
    await screen.tap(app.page.getByRole("switch", { name: /^Dot my taps/ }));
    await screen.tap("Resume");
    await screen.tapCell(8);
    await eventually(async () => assert.deepEqual(await cellsNamed(/dotted/), dotted));
  }
});

test("a level that went straight on keeps its dots and its best way one tap away", async () => {
  await climbTo(3);
  const [last] = await playPuzzle(app.invoke, "flip", { level: 3 }, { waste: 2, short: 1 });
  await screen.show("flip");
  await screen.tapCell(last);
  await screen.heading("Level 4");
  await screen.tap(app.page.locator(".last-result"));
  await screen.text("The dots are a whole solution: 5 taps");
  assert.deepEqual(await cellsNamed(/dotted/), [0, 2, 4, 6, 8]);
  await screen.tap("See the best way");
  await screen.tap("Play");
  await screen.text("Move 5 of 5");
  assert.deepEqual(await cellsNamed(/sun/), []);
  await expectView(app, "flip", { level: 4, moves: 0 });
});

test("Classic 5 invites the player to Puzzles until it is won", async () => {
  await climbTo(5);
  await go(app, "open", "flip");
  await screen.tap("Try Puzzles");
  await screen.heading("Dusk");
  await playPuzzle(app.invoke, "flip", { level: 5 });
  await round(app, "flip", { level: 5 });
  assert.equal((await viewOf(app, "flip")).level, 5);
  assert.equal(await screen.count(".invitation"), 0);
});
