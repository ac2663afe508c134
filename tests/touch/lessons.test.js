// Teaching: the marks on a first level, and the lessons.

import assert from "node:assert/strict";
import { test } from "node:test";

import { helpOf } from "../support/help.js";
import { newPlayerApp, screenOf } from "../support/player.js";
import { round } from "../support/screens.js";
import { eventually, expectView } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;
const { line, says, cellsNamed, followMarks } = helpOf(app);

test("a new player is shown the first moves of each puzzle, at no cost in stars", async () => {
  for (const [game, setup] of [
    ["link", { level: 1 }],
    ["slide", { level: 1 }],
    ["flip", { level: 1, pack: "puzzles" }],
  ]) {
    await round(app, game, setup);
    assert.ok((await followMarks()) > 0);
    await expectView(app, game, { stars: 3, assisted: false });
  }
});

test("every lesson in Rules can be followed to its end, and leaves progress alone", async () => {
  const before = await invoke("home");
  await screen.tap("Rules");
  for (const game of ["Link", "Slide", "Flip"]) {
    await screen.tap(app.page.getByRole("group").getByRole("button", { name: game }));
    const lessons = await app.page.getByRole("button", { name: "Try it" }).all();
    assert.ok(lessons.length > 0);
    for (const lesson of lessons) {
      const hasCovers = /Lids and ice/.test(await lesson.textContent());
      await screen.tap(lesson);
      if (hasCovers)
        await eventually(async () => assert.deepEqual(await cellsNamed(/^Lid|in ice/), [5, 6, 8, 9]));
      assert.ok((await followMarks()) >= 3);
      assert.deepEqual(await cellsNamed(/sun|^Lid|in ice/), []);
      await screen.tap("Got it");
    }
  }
  assert.deepEqual(await invoke("home"), before);
});

test("each lesson is one tap from the level that needs it, and leaves that round as it was", async () => {
  for (const [game, setup, title, end] of [
    ["slide", { level: 8 }, "Finishing a row", /^Finish each row that way/],
    ["flip", { level: 4 }, "Chasing the sun", /^One chase won/],
    ["flip", { level: 5 }, "Leftovers and the top row", /^Each size has its own/],
    ["flip", { pack: "puzzles", level: 1 }, "Reading crosses", /^Every board is made of crosses/],
    ["flip", { pack: "shapes", level: 1 }, "Holes", /^A chase stops at a hole/],
  ]) {
    await round(app, game, setup);
    await screen.tap("Lesson");
    await screen.heading(title);
    await followMarks();
    assert.match(await screen.textOf(".caption"), end);
    await screen.tap("Got it");
    await expectView(app, game, { moves: 0, assisted: false });
  }
});

test("Link's lesson marks both tiles, and takes them in either order", async () => {
  const marked = app.page.getByRole("gridcell", { name: /suggested/ });
  await screen.tap("Rules");
  await screen.tap("Try it: Lines");
  await screen.text("Tap the two marked tiles");
  await eventually(async () => assert.equal(await marked.count(), 2));
  for (const cell of [5, 4]) await screen.tapCell(cell);
  await screen.text("A line may cross empty cells");
});

test("a lesson is one tap from the advice, and speaks its words", async () => {
  await round(app, "slide", { code: "slide:3x3:1,2,6,4,5,0,7,3,8" });
  await screen.tap("Hint");
  await says(/park 2/);
  await screen.tap("Lesson");
  await screen.heading("Finishing a row");
  assert.equal(await screen.textOf(".caption"), await line());
});

test("each of Slide's lessons begins with the step that leads to it", async () => {
  const lessons = await app.page.evaluate(async () => {
    const [{ advice, lessons }, { api }] = await Promise.all([
      import("/games/slide/advice.js"),
      import("/api.js"),
    ]);
    const leadsTo = (view) => advice.lesson(view.advice, view);
    return Promise.all(
      lessons().map(async ({ id, code }) => [id, leadsTo(await api.rehearse(code, [], true))]),
    );
  });
  assert.equal(lessons.length, 4);
  for (const [id, leadsTo] of lessons) assert.equal(leadsTo, id);
});
