// What a player does around the boards: setups, codes, dailies, endings, lessons and settings.

import assert from "node:assert/strict";
import { test } from "node:test";

import { followHints, playUnaided } from "../support/play.js";
import { go, press, round, tapCell } from "../support/screens.js";
import { eventually, expectView, sharedApp, viewOf } from "../support/touch.js";

const app = sharedApp({ permissions: ["clipboard-read", "clipboard-write"] });
const button = (name) => app.page.getByRole("button", { name }).last();
const heading = (name) => app.page.getByRole("heading", { name }).waitFor();
const text = (pattern) => app.page.getByText(pattern).first().waitFor();

/** Taps the cells that are marked for a new player, until none is. */
async function followMarks() {
  const marked = app.page
    .getByRole("grid")
    .last()
    .getByRole("gridcell", { name: /suggested/ });
  const names = () =>
    app.page
      .getByRole("grid")
      .last()
      .evaluate((grid) => grid.outerHTML);
  let taps = 0;
  for (; (await marked.count()) > 0; taps++) {
    const before = await names();
    const box = await marked.and(app.page.locator(":not([aria-label*=selected])")).first().boundingBox();
    await app.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await eventually(async () => assert.notEqual(await names(), before));
  }
  return taps;
}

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

test("every lesson can be followed to its end, and leaves progress alone", async () => {
  const before = await app.invoke("home");
  for (const game of ["Link", "Slide", "Flip"]) {
    await go(app, "home");
    await press(app, "help.short");
    await app.page.getByRole("group").getByRole("button", { name: game }).click();
    const lessons = await app.page.getByRole("button", { name: "Try it" }).all();
    assert.ok(lessons.length > 0);
    for (const lesson of lessons) {
      await lesson.click();
      await app.page.getByRole("grid").waitFor();
      assert.ok((await followMarks()) >= 3);
      await press(app, "lesson.done");
    }
  }
  assert.deepEqual(await app.invoke("home"), before);
});

test("an impossible Link setup says what to change, and a possible one starts", async () => {
  await go(app, "menu", "link");
  await press(app, "custom.title");
  for (const name of ["Columns", "Rows"]) await app.page.getByRole("textbox", { name }).fill("５");
  await button("Play").click();
  await text("Make the columns or the rows an even number");
  await button("Rows: more").click();
  await app.page.getByLabel("Drift").selectOption("Tiles fall");
  await button("Play").click();
  await heading("Custom");
  await expectView(app, "link", { cols: 5, rows: 6, drift: "down" });
});

test("a shared result opens the same level, and a bad code keeps the round", async () => {
  await go(app, "home");
  const [last] = await playUnaided(app.invoke, "flip", { level: 9, pack: "puzzles" }, 1);
  await go(app, "open", "flip");
  await tapCell(app, last);
  await press(app, "share");
  await text("Copied");
  const message = await app.page.evaluate(() => navigator.clipboard.readText());
  const { code } = await viewOf(app, "flip");
  assert.match(message, /Flip · Puzzle 9\n⭐⭐⭐/);

  await go(app, "home");
  await press(app, "code.short");
  await app.page.getByRole("textbox").fill("<img src=x> ｆｌｉｐ：３×３：0101");
  await button("Play").click();
  await text("The code is cut short");
  await expectView(app, "flip", { level: 9 });
  await app.page.getByRole("textbox").fill(`快来试试！${message}。`);
  await button("Play").click();
  await heading("Puzzle 9");
  await expectView(app, "flip", { code, level: 9, moves: 0 });
});

test("replacing a round asks first, and a custom one can be gone back to", async () => {
  await round(app, "flip", { code: "flip:3x3:000000000" }, 1);
  await round(app, "flip", { level: 3 }, 1);
  await go(app, "menu", "flip");
  await button(/^Level 2\b/).click();
  await press(app, "cancel");
  await expectView(app, "flip", { level: 3, moves: 1 });
  await button(/^Shared deal/).click();
  await heading("Shared deal");
  await expectView(app, "flip", { level: null, moves: 1 });
  await go(app, "menu", "flip");
  await button(/^Level 60/).click();
  await text("Win a level to open");
  await button(/^Level 2\b/).click();
  await press(app, "replace.yes");
  await heading("Level 2");
});

test("Flip asks before a reset or a new game, and celebrates its summit", async () => {
  await round(app, "flip", { level: 4 }, 2);
  await press(app, "flip.reset");
  await press(app, "cancel");
  await expectView(app, "flip", { moves: 2 });
  await press(app, "flip.reset");
  await press(app, "flip.reset");
  await expectView(app, "flip", { moves: 0, canUndo: true });
  await press(app, "flip.new");
  await press(app, "flip.new");
  await heading("Level 1");

  await go(app, "home");
  const [last] = await playUnaided(app.invoke, "flip", { level: 10 }, 1);
  await go(app, "open", "flip");
  await tapCell(app, last);
  await heading("You reached the summit!");
});

test("Flip's next level waits for an open sheet, and a replayed custom board stays one", async () => {
  await round(app, "flip", { level: 1 });
  await app.page.evaluate(() => {
    document.querySelector("[role=gridcell]").click();
    document.querySelector(".tools button").click();
  });
  await expectView(app, "flip", { status: "won" });
  await app.page.waitForTimeout(900);
  await press(app, "pause.resume");
  await heading("Level 2");

  await round(app, "flip", { custom: { cols: 1, rows: 1 } });
  await tapCell(app, 0);
  await press(app, "win.replay");
  await expectView(app, "flip", { status: "playing", custom: { cols: 1, rows: 1 } });
});

test("out of time, a player can try again, finish for one star, or relax", async () => {
  const runOut = async () => {
    await round(app, "link", { level: 12 }, 1);
    await app.invoke("tick", { game: "link", ms: 3_600_000 });
    await heading("Time’s up");
  };
  await runOut();
  await press(app, "loss.again");
  await expectView(app, "link", { status: "playing", moves: 0 });
  await runOut();
  await press(app, "loss.untimed");
  await expectView(app, "link", { status: "playing", moves: 1, stars: 1, timer: null });
  await runOut();
  await press(app, "loss.relax");
  await button("Shuffle").waitFor();
  assert.equal((await app.invoke("home")).settings.relaxed, true);
});

test("a dead end shuffles and says why, and only a hint says that a board is lost", async () => {
  await round(app, "link", { code: "link:2x2:none:abba" });
  await tapCell(app, 0);
  await text("No pair could be linked");

  await round(app, "link", { code: "link:4x2:none:ab.aba.a" });
  await tapCell(app, 3);
  await tapCell(app, 7);
  await text("No pair could be linked");

  await round(app, "link", { code: "link:6x2:none:ab.a.cba.a.c" });
  await tapCell(app, 3);
  await tapCell(app, 9);
  await expectView(app, "link", { moves: 1 });
  assert.equal(await app.page.getByRole("dialog").count(), 0);
  await press(app, "tool.hint");
  await press(app, "hint.rewind");
  await expectView(app, "link", { moves: 0 });
  assert.equal((await followHints(app.invoke, "link")).status, "won");
});

test("a daily feeds the streak, and an earlier one is played from the calendar", async () => {
  await go(app, "home");
  await app.page.locator(".daily[data-game=flip]").click();
  await heading(/daily/);
  await followHints(app.invoke, "flip");
  await go(app, "home");
  await button("1-day streak").click();
  await press(app, "calendar.earlier");
  await app.page.locator(".day").first().click();
  await app.page.locator(".daily[data-game=slide]").click();
  await heading(/ 1 daily/);
  assert.match((await viewOf(app, "slide")).daily, /-01$/);
});

test("language and theme follow the system until they are set, and then last", async () => {
  const theme = () => app.page.evaluate(() => document.documentElement.dataset.theme);
  await round(app, "flip", { level: 6 }, 1);
  await go(app, "settings");
  await app.page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => assert.equal(await theme(), "dark"));
  await button("简体中文").click();
  await heading("设置");
  await button("深色").click();
  await eventually(async () => assert.equal((await app.invoke("home")).settings.theme, "dark"));
  await app.relaunch();
  await heading("第 6 关");
  assert.equal(await theme(), "dark");
});
