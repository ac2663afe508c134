// Flip's own screens: its nudges and dots, Classic's going straight on, and Shapes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PICTURES } from "../../ui/games/flip/pictures.js";
import { helpOf } from "../support/help.js";
import { TODAY, newPlayerApp, playPuzzle, screenOf, winOnScreen } from "../support/player.js";
import { go, round } from "../support/screens.js";
import { colourAt, eventually, expectView, middleOf, viewOf } from "../support/touch.js";
import { WORDS } from "../support/words.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { line, says, cellsNamed } = helpOf(app);

async function climbTo(level) {
  for (let below = 1; below < level; below++) await playPuzzle(app.invoke, "flip", { level: below });
}

/** The colour in the middle of a cell, or null where nothing is drawn. */
async function colourOf(cell) {
  const [red, green, blue, alpha] = await colourAt(app, await middleOf(app, cell));
  return alpha === 0 ? null : `#${Buffer.from([red, green, blue]).toString("hex")}`;
}

/** Does what the nudge's sentence says, from its words and its marks alone. */
async function doAsTold(side) {
  await screen.tap("Hint");
  await screen.button("Put the hint away").waitFor();
  const sentence = await line();
  const taps = sentence.startsWith("Tap just under each marked sun")
    ? (await cellsNamed(/marked/)).map((cell) => cell + side)
    : sentence.match(/\d+/g).map((column) => column - 1);
  for (const cell of taps) await screen.tapCell(cell);
  await screen.button("Put the hint away").waitFor({ state: "detached" });
}

test("the words of the free nudges win Classic 5, for two stars or more", async () => {
  await climbTo(5);
  await round(app, "flip", { level: 5 });
  for (let steps = 0; steps < 9; steps++) await doAsTold(5);
  await screen.heading("Level 6");
  const { best } = (await app.invoke("levels", { game: "flip" }))[4];
  assert.ok(best.stars >= 2);
});

test("a nudge on a board of a few taps marks a cross, and Show me its middle", async () => {
  await round(app, "flip", { code: "flip:4x4:1011000110111111" });
  await screen.tap("Hint");
  await says(/^Tap the middle of this cross/);
  assert.deepEqual([await cellsNamed(/marked/), await cellsNamed(/suggested/)], [[1, 4, 5, 6, 9], []]);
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
  for (const name of ["Pause", "Last result"]) await screen.tap(name);
  await screen.text("Tapping only the dotted cells");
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
  assert.equal(await screen.button("Try Puzzles").count(), 0);
});

test("a level of Classic says what it earned and goes straight on, though the daily is under way", async () => {
  await round(app, "flip", { daily: TODAY }, 1);
  await round(app, "flip", { level: 1 });
  await screen.tapCell(0);
  await app.page.locator(".toast", { hasText: "Level 1 done" }).getByLabel("3 of 3 stars").waitFor();
  await screen.heading("Level 2");
});

test("the next level waits for an open sheet", async () => {
  await round(app, "flip", { level: 1 });
  await app.page.evaluate(() => {
    document.querySelector("[role=gridcell]").click();
    document.querySelector(".tools button").click();
  });
  await expectView(app, "flip", { status: "won" });
  await screen.wait(2000);
  await screen.tap("Resume");
  await screen.heading("Level 2");
});

test("each level of Shapes has a name, and a picture with the holes of its board", async () => {
  assert.equal(PICTURES.length, (await app.invoke("levels", { game: "flip", pack: "shapes" })).length);
  for (const [at, { name, cols, colours }] of PICTURES.entries()) {
    const view = await app.invoke("start", { game: "flip", setup: { pack: "shapes", level: at + 1 } });
    assert.deepEqual([cols, colours.map(Boolean)], [view.cols, view.cells.map((cell) => cell >= 0)], name);
    assert.ok(`shape.${name}` in WORDS.en, name);
  }
});

test("a hole is named and left undrawn, and neither a touch nor Enter on it is a move", async () => {
  await round(app, "flip", { code: "flip:3x3:0000x0000" });
  assert.deepEqual(await cellsNamed(/^Hole, row 2, column 2/), [4]);
  await eventually(async () => assert.notEqual(await colourOf(1), null));
  assert.equal(await colourOf(4), null);
  await screen.tapCell(4);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter", "ArrowRight", "Enter"])
    await app.page.keyboard.press(key);
  await expectView(app, "flip", { moves: 1, cells: [0, 0, 1, 0, -1, 1, 0, 0, 1] });
});

test("a nudge's region stays marked while its cells are tried, and counts the taps left in it", async () => {
  await round(app, "flip", { pack: "shapes", level: 7 });
  const advise = (reveal) => app.invoke("advise", { game: "flip", reveal });
  let advice;
  while ((advice = (await advise(true)).advice).kind !== "region")
    for (const cell of advice.taps) await app.invoke("tap", { game: "flip", cell });
  const { cells, taps } = advice;
  await screen.leave();
  await screen.show("flip");
  await says(new RegExp(`^Tap ${taps.length} of the marked cells`));
  await screen.tapCell(cells.find((cell) => !taps.includes(cell)));
  await says(new RegExp(`^Tap ${taps.length + 1} of the marked cells`));
  assert.deepEqual(await cellsNamed(/marked|suggested/), cells);
  await screen.tap("Undo");
  await says(new RegExp(`^Tap ${taps.length} of the marked cells`));
  for (const cell of taps) await screen.tapCell(cell);
  await screen.button("Put the hint away").waitFor({ state: "detached" });
});

test("a win brings out the picture, the best way takes it back, and the result is shared by its level", async () => {
  await winOnScreen(app, "flip", { pack: "shapes", level: 1 }, { waste: 2 });
  const isRed = async () => (await colourOf(12)) === PICTURES[0].colours[12];
  await eventually(async () => assert.ok(await isRed()));
  await screen.share();
  await screen.copies(/1\. Heart\n[^]*\nflip:shapes:1=vs=\w+=$/);
  await screen.tap("See the best way");
  await eventually(async () => assert.ok(!(await isRed())));
  await screen.tap("Play");
  await screen.text("Move 2 of 2");
  await eventually(async () => assert.ok(await isRed()));
  await go(app, "records");
  await screen.text("Shapes");
});
