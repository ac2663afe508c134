// Help: its two steps, what they cost and say, and looking back.

import assert from "node:assert/strict";
import { test } from "node:test";

import { helpOf } from "../support/help.js";
import { followHints } from "../support/play.js";
import { TODAY, newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { configure, go, round } from "../support/screens.js";
import { eventually, expectView, holdCommands, middleOf, resize, thumbs, viewOf } from "../support/touch.js";
import { GAME_WORDS } from "../support/words.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { line, says, heard, tools, chips, cellsNamed } = helpOf(app);

/** Linking the first two tiles leaves the other two of their kind crossed with another pair. */
const TRAP = "link:4x4:none:aaab##ba####ccdd";

test("a nudge is free, stays through its step, and Show me says its cost before it is taken", async () => {
  await round(app, "slide", { level: 4 });
  await screen.tap("Hint");
  await says(/^Bring 1 to the dashed cell/);
  assert.deepEqual(await tools(), ["Pause", "Preview", "Undo", "Redo", "Hint"]);
  assert.deepEqual(await chips(), ["Show meM−1", "LessonL", "Put the hint awayX"]);
  assert.deepEqual([await cellsNamed(/marked/), await cellsNamed(/suggested/)], [[0, 1], []]);
  await screen.tapCell(8);
  await expectView(app, "slide", { moves: 1, stars: 3, assisted: false });
  await says(/^Bring 1/);

  await screen.tap("Show me");
  await heard(/^Bring 1 .* Tap: row/);
  const { advice } = await expectView(app, "slide", { stars: 2, assisted: true });
  assert.equal(await screen.count(".cost:visible"), 0);
  for (const cell of advice.taps) {
    await eventually(async () => assert.deepEqual(await cellsNamed(/suggested/), [cell]));
    await screen.tapCell(cell);
  }
  await says(/^Tap a piece beside the gap/);
  assert.deepEqual(await chips(), ["ShortestB"]);
});

test("no key but M costs a star, and X puts a nudge away", async () => {
  await round(app, "slide", { level: 4 });
  for (const key of ["m", "b", "h"]) await app.page.keyboard.press(key);
  await says(/^Bring 1/);
  // Hint takes no press until its last one has been answered, which is when it is announced.
  await heard(/^Bring 1/);
  await app.page.locator("#announcer").evaluate((announcer) => announcer.replaceChildren());
  for (const key of ["h", "b"]) await app.page.keyboard.press(key);
  await heard(/^Bring 1/);
  await screen.button("Lesson").focus();
  await app.page.keyboard.press("x");
  await says(/^Tap a piece beside the gap/);
  await expectView(app, "slide", { advice: null, stars: 3 });
  assert.equal(await screen.count("[role=gridcell]:focus"), 1);
  await app.page.keyboard.press("h");
  await says(/^Bring 1/);
  await app.page.keyboard.press("m");
  await expectView(app, "slide", { stars: 2 });
});

test("a hint shows at once over a rule and a toast, and the rule comes back", async () => {
  await round(app, "flip", { level: 1 });
  await screen.tap("Hint");
  await says(/^Tap this sun/);
  assert.equal(await screen.button("Show me").count(), 0);
  await screen.tapCell(0);
  await screen.text("Level 1 done");
  await screen.heading("Level 2");
  await screen.text("A tap turns its neighbours");

  await round(app, "link", { code: "link:2x2:none:abba" });
  await screen.tapCell(0);
  await screen.text("Undo wins the star back");
  await screen.tap("Hint");
  await says(/^Try the (apple|banana)/);
  assert.deepEqual([await screen.count(".toast"), await screen.count(".sentence:visible")], [0, 1]);
});

test("a nudge that would lead past the target says so, while there is a star to lose", async () => {
  await round(app, "flip", { level: 5 });
  await screen.tap("Hint");
  await says(/may cost a star.$/);
  await screen.tap("Show me");
  await says(/each marked sun.$/);
});

test("Shuffle shows its cost, and offers the free hint first", async () => {
  await round(app, "link", { level: 20 });
  assert.equal(await screen.textOf(".tools .cost"), "−1");
  await app.page.keyboard.press("s");
  await screen.text("Hints are free. Shuffle costs a star.");
  await app.page.keyboard.press("Escape");
  await screen.tap("Shuffle");
  await screen.tap("Hint");
  await says(/^Try the/);
  await expectView(app, "link", { stars: 3 });
  for (let presses = 0; presses < 2; presses++) await screen.tap("Shuffle");
  await expectView(app, "link", { stars: 2 });
  await screen.tap("Shuffle");
  assert.equal(await screen.count(".sheet, .cost:visible"), 0);
});

test("whatever would end a first try says so, and no is an answer", async () => {
  await round(app, "slide", { daily: TODAY });
  const { cells, cols } = await viewOf(app, "slide");
  const gap = cells.indexOf(0);
  await screen.tapCell(gap < cols ? gap + cols : gap - cols);
  for (const way of [
    ["Hint", "Show me"],
    ["Pause", "Restart"],
  ]) {
    for (const name of way) await screen.tap(name);
    await screen.text(new RegExp(`^${way[1]} .*first-try badge`));
    await screen.tap("Cancel");
  }
  await screen.leave();
  go(app, "start", "slide", { daily: "2027-12-16" });
  await screen.text(/first-try badge/);
  await screen.tap("Cancel");
  await expectView(app, "slide", { moves: 1, firstTry: true });
});

test("after help, Restart asks, and gives the third star back", async () => {
  await round(app, "slide", { level: 4 }, 1);
  for (const name of ["Pause", "Restart"]) await screen.tap(name);
  await screen.text("you can earn 3 stars again");
  await screen.tap("Restart");
  await expectView(app, "slide", { moves: 0, stars: 3 });
});

test("a daily's new rules are shown before its clock runs, and only until a move is made", async () => {
  await screen.tap(app.page.locator(".daily[data-game=link]"));
  await screen.heading("New here");
  const { newRules } = await viewOf(app, "link");
  assert.ok(newRules.length > 2 && newRules.length === (await screen.count(".new-rules li")));
  await screen.wait(3000);
  await expectView(app, "link", { elapsedMs: 0 });
  await screen.tap("Play");
  await followHints(app.invoke, "link", 1);
  await screen.leave();
  await go(app, "retry", "link");
  assert.equal(await screen.count(".sheet"), 0);
});

test("Relaxed says at once when its goal has gone", async () => {
  await configure(app, { relaxed: true });
  await round(app, "link", { level: 20 });
  assert.deepEqual([await screen.textOf(".goal"), await screen.count(".time")], ["with no shuffle", 0]);
  await round(app, "link", { code: "link:3x2:none:abcbac" });
  for (const cell of [2, 5]) await screen.tapCell(cell);
  await screen.text("Undo wins the star back");
  assert.equal(await screen.textOf(".goal"), "shuffled");
});

test("what a screen reader was told goes with its screen, or with its toast", async () => {
  await round(app, "link", { code: "link:2x2:none:abba" });
  await screen.tapCell(0);
  await screen.text("No pairs left");
  await screen.tap("Hint");
  await heard(/Marked: /);
  await screen.leave();
  await screen.wait(30_000);
  assert.deepEqual(await app.page.locator("#announcer, #toast-announcer").allTextContents(), ["", ""]);
});

test("a double tap on Hint takes no star", async () => {
  await round(app, "slide", { level: 8 });
  const { x, y } = await screen.button("Hint").boundingBox();
  const hand = await thumbs(app);
  await screen.stopTime();
  await hand.tap(0, { x: x + 20, y: y + 20 });
  await screen.button("Show me").waitFor();
  await hand.tap(0, { x: x + 20, y: y + 20 });
  await app.page.clock.resume();
  await screen.tapCell(2);
  await expectView(app, "slide", { moves: 1, assisted: false });
});

test("a slow hint says that it is thinking only until its answer is on the board", async () => {
  await round(app, "flip", { code: "flip:4x4:1011000110111111" });
  const release = await holdCommands(app, "advise");
  await screen.tap("Hint");
  await says(/^Thinking/);
  // Rust has the advice, and a tick of the clock brings it before the question's own answer does.
  await app.invoke("advise", { game: "flip", reveal: false });
  await screen.button("Put the hint away").waitFor();
  const sentence = await line();
  await release();
  assert.match(sentence, /^Tap the middle of this cross/);
});

test("Link's nudge lights a kind, and leaves the clock, the bar and its mark in view", async () => {
  await round(app, "link", { level: 20 });
  await screen.tap("Hint");
  await says(/^Try the/);
  const { advice } = await expectView(app, "link", { stars: 3 });
  assert.deepEqual(await cellsNamed(/marked/), advice.cells);
  assert.equal(await screen.count(":is(.time, .bar, .marked i):visible"), 3);
  assert.equal(await screen.textOf(".goal"), "before the mark");
  await screen.tap("Show me");
  await screen.text("before time’s up");
  assert.equal(await screen.count(".marked"), 0);
});

test("going back in Link marks the link that lost the board, and one that keeps it", async () => {
  await round(app, "link", { code: TRAP });
  for (const cell of [0, 1]) await screen.tapCell(cell);
  await expectView(app, "link", { moves: 1 });
  await screen.tap("Hint");
  await screen.heading("No way to win from here");
  assert.equal(await screen.textOf(".sheet > p"), "Undo is free. Find my slip costs a star.");
  assert.equal(await screen.textOf(".sheet .primary"), "Undo");
  await screen.wait(1000);
  await screen.tap("Find my slip");
  await says(/^Not the crosses/);
  await heard(/Not the crosses.* Tap: /);
  const { advice } = await expectView(app, "link", { moves: 0 });
  assert.deepEqual([advice.cells, await cellsNamed(/suggested/)], [[0, 1], advice.taps]);
});

test("a long press or F lights a kind for nothing, and a blocked pair is told from a wrong one", async () => {
  await round(app, "link", { code: "link:4x3:none:abbacddc.ee." });
  const hand = await thumbs(app);
  await hand.down(0, await middleOf(app, 4));
  await heard(/^Marked: .*row 2, column 1; .*row 2, column 4.$/);
  await hand.up(0);
  await expectView(app, "link", { selected: 4, stars: 3, assisted: false });
  await heard(/selected/);
  await app.page.keyboard.press("f");
  await heard(/^Marked: .*row 1, column 1; .*row 1, column 4.$/);

  await round(app, "link", { code: "link:4x3:none:bccbdaeadffe" });
  for (const cell of [5, 7]) await screen.tapCell(cell);
  await heard(/^They match, but the line is blocked by/);
  await screen.tapCell(0);
  await heard(/^No link/);
});

test("a player who gets no nearer is offered a nudge, until they have tried one", async () => {
  await round(app, "slide", { level: 20 });
  await app.invoke("tick", { game: "slide", ms: 50_000 });
  await says(/^Stuck/);
  await heard(/^Stuck/);
  await screen.tap("Hint");
  await says(/^Bring/);
  await screen.tap("Put the hint away");
  await says(/^Tap a piece beside the gap/);
});

test("Slide's advice says so when its pairs turn from rows to columns", async () => {
  await round(app, "slide", { code: "slide:3x3:1,2,3,5,6,4,7,8,0" });
  await screen.tap("Hint");
  await says(/^4 and 7 go in as a column/);
});

test("after a win above par, the best way is played a step at a time or by itself", async () => {
  await screen.leave();
  await playPuzzle(app.invoke, "slide", { level: 2 }, { waste: 2 });
  await screen.show("slide");
  await screen.result();
  await screen.tap("See the best way");
  await screen.text("Move 0 of 5");
  assert.deepEqual(await cellsNamed(/suggested/), (await viewOf(app, "slide")).solution.slice(0, 1));
  for (const [name, move] of [
    ["Step", 1],
    ["Step", 2],
    ["Back", 1],
  ]) {
    await screen.tap(name);
    await screen.text(`Move ${move} of 5`);
  }
  await screen.tap("Play");
  await screen.text("Move 5 of 5");
  assert.equal((await cellsNamed(/in place/)).length, 8);
  await screen.tap("Close");
  await screen.button("Next").waitFor();
  await expectView(app, "slide", { status: "won", moves: 7 });

  await screen.tap("See the best way");
  await screen.text("Move 0 of 5");
  await app.page.keyboard.press("Escape");
  await screen.button("Next").waitFor();
});

test("no sentence of advice outgrows its two lines on a small phone", async () => {
  await resize(app, 320, 568);
  for (const [game, level] of [
    ["link", 20],
    ["slide", 8],
    ["flip", 7],
  ]) {
    await round(app, game, { level });
    await screen.tap("Hint");
    await screen.button("Show me").waitFor();
    const texts = Object.values(GAME_WORDS[game])
      .flatMap(Object.entries)
      .filter(([key]) => key.startsWith("advice."))
      .map(([, text]) => text.replace("{name}", "Dragon fruit").replace(/\{.*?\}/g, "58"));
    assert.ok(texts.length >= 6);
    const tooLong = await app.page.evaluate((texts) => {
      const [help, board] = [".sentence", ".board"].map((selector) => document.querySelector(selector));
      const place = () => JSON.stringify(board.getBoundingClientRect());
      const before = place();
      return texts.filter((text) => ((help.textContent = text), place() !== before));
    }, texts);
    assert.deepEqual(tooLong, []);
  }
});

test("a hint with no proof promises only the most moves that are left", async () => {
  await round(app, "slide", { level: 48 });
  for (const name of ["Hint", "Show me", "Shortest"]) await screen.tap(name);
  await screen.text("to go, at most");
});

test("a hint that finds nothing promises no win, and costs no star", async () => {
  await round(app, "link", { code: "link:5x3:none:######a#a######" });
  await screen.tap("Hint");
  await screen.heading("No way to win from here");
  assert.match(await screen.textOf(".sheet > p"), /Shuffle costs a star.$/);
  await expectView(app, "link", { assisted: false, stars: 3 });
});
