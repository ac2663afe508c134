// The solar terms on a set clock: their dishes, each year's table, the usual result, and the plots of Records.

import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { root } from "../support/paths.js";
import { daysAfter } from "../support/play.js";
import { TODAY, newPlayerApp, playPuzzle, screenOf, winOnScreen } from "../support/player.js";
import { configure, go, settled } from "../support/screens.js";
import { solveSpeed } from "../support/speed.js";
import { resize } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;

const daysFrom = (first, length) => Array.from({ length }, (_, at) => daysAfter(first, at));
const picture = (name) => app.page.getByRole("img", { name, exact: true }).waitFor();
const seasonCards = () => app.page.locator(".reward-title", { hasNotText: "Jasmine tea" }).allTextContents();

async function wakeOn(day) {
  await app.page.clock.setSystemTime(`${day}T12:00:00Z`);
  await go(app, "home");
}

/** Launches on the real save of format 2, with more of Flip's dailies in it, each with its moves. */
async function openFormat2(moves) {
  function meanwhile() {
    rmSync(app.dataDir, { recursive: true });
    cpSync(path.join(root, "tests/saves/v2"), app.dataDir, { recursive: true });
    const file = path.join(app.dataDir, "flip-daily-records.json");
    const save = JSON.parse(readFileSync(file, "utf8"));
    for (const [daily, n] of moves) save.dailies[daily] = { stars: 1, moves: n, ms: 30_000 };
    writeFileSync(file, JSON.stringify(save));
  }
  await app.relaunch({ meanwhile });
  await app.page.locator("main").waitFor();
  await configure(app, { language: "en" });
  await wakeOn(TODAY);
}

async function winFlips(days) {
  for (const daily of days) await playPuzzle(invoke, "flip", { daily });
  await invoke("dish_seen", { dish: "mango-pudding" });
}

test("the fifth day serves a term's dish, and the next term begins a new year's table", async () => {
  await wakeOn("2028-02-03");
  await winFlips(daysFrom("2028-01-30", 4));
  await go(app, "home");
  await screen.text("Major Cold");
  await picture("Eight-treasure rice, 4 of 5 days");
  assert.equal(await screen.count("[data-art='winter/sprig']"), 1);

  await winOnScreen(app, "flip", { daily: "2028-02-03" });
  assert.deepEqual(await seasonCards(), ["Now serving: Eight-treasure rice"]);
  await screen.button("Next: Guard").waitFor();
  await winOnScreen(app, "flip", { daily: "2028-02-03" });
  assert.deepEqual(await seasonCards(), [], "a replay serves it again");

  await screen.tap("Home");
  await picture("Eight-treasure rice, served, 5 of 12 days for gold");
  await screen.wait(13 * 3_600_000);
  await screen.text("Spring Begins");
  await picture("Spring pancakes, 0 of 5 days");
  assert.equal(await screen.count("[data-art='spring/sprig']"), 1);

  await app.relaunch({ kill: true });
  await app.page.locator("main").waitFor();
  await wakeOn("2028-02-04");
  await screen.tap("Records");
  await screen.heading("Seasons 2028–29");
  assert.equal(await screen.count(".year-table .waiting"), 24);
  await screen.tap("Earlier year");
  await screen.heading("Seasons 2027–28");
  await screen.button(/^Major Cold, Eight-treasure rice, served/).waitFor();
  for (const name of [/^Minor Cold/, "Play a missed day", "Back"]) await screen.tap(name);
  await screen.heading("Seasons 2027–28");
  await screen.tap("Later year");
  await screen.heading("Seasons 2028–29");
});

test("a term keeps its days over New Year, and the twelfth gilds its dish", async () => {
  await wakeOn("2028-01-02");
  await winFlips(daysFrom("2027-12-22", 11));
  await winOnScreen(app, "flip", { daily: "2028-01-02" });
  assert.ok((await seasonCards()).includes("Now in gold: Tangyuan"));
  await screen.tap("Home");
  await picture("Tangyuan, Served in gold");
  for (const name of [/^Today’s basket/, "Previous month"]) await screen.tap(name);
  await screen.heading("December 2027");
  await screen.heading("Tangyuan");
});

test("a missed dish is made up from the calendar", async () => {
  await winFlips(daysFrom("2027-04-05", 3));
  await screen.tap("Records");
  assert.equal(await screen.textOf(".year-table .days-bar"), "3/5");
  await screen.tap("Clear and Bright, Qingtuan, 3 of 5 days");
  await screen.text("Apr 5 – Apr 19");
  await screen.tap("Play a missed day");
  await screen.heading("Apr 8 basket");
  assert.equal(await screen.count(".day.in-term"), 15);

  await screen.tap("Flip Play");
  await screen.heading("Apr 8 daily");
  await winOnScreen(app, "flip", { daily: "2027-04-08" });
  assert.equal(await screen.textOf(".result .dish-way"), "Qingtuan · 4 of 5 days");
  await screen.tap("Next day");
  await screen.heading("Apr 9 basket");

  for (const name of [/^April 19,/, "Flip Play"]) await screen.tap(name);
  await screen.heading("Apr 19 daily");
  await winOnScreen(app, "flip", { daily: "2027-04-19" });
  assert.deepEqual(await seasonCards(), ["Now serving: Qingtuan"]);
  await screen.tap("Calendar");
  await screen.heading("Apr 19 basket");
  await screen.text("Served. Win on 7 more days for gold.");
  await screen.tap(/^April 20,/);
  await screen.heading("Toon shoot omelette");
});

test("months of dailies in a save of format 2 have served their dishes, and nothing announces them", async () => {
  await openFormat2(daysFrom("2027-08-08", 128).map((day) => [day, 20]));
  assert.equal(await screen.count(".sheet, .toast, .reward"), 0);
  await picture("Mutton hotpot, served, 7 of 12 days for gold");
  await screen.tap("Records");
  await screen.button("Autumn Equinox, Hairy crab, Served in gold").waitFor();
  assert.deepEqual(
    [await screen.count(".year-table .gilded"), await screen.count(".year-table .waiting")],
    [8, 15],
  );
  await settled(app);
  assert.equal(await screen.count(".tea-table .inline-art > svg:visible"), 24 + 12);
});

test("a daily is compared with the usual for its weekday, and Records plots the dailies", async () => {
  await winOnScreen(app, "flip", { daily: TODAY });
  assert.doesNotMatch(await screen.textOf(".result"), /usual/);

  await openFormat2(daysFrom("2027-09-08", 100).map((day, at) => [day, at < 30 ? 30 : 12]));
  await winOnScreen(app, "flip", { daily: TODAY }, { waste: 6 });
  await screen.text(/^Your usual Friday: 12 moves$/);
  await winOnScreen(app, "flip", { daily: TODAY });
  await screen.text("Better than your usual Friday (12 moves)");

  await go(app, "records");
  await picture("A plot of 100 dailies since Sep 9: about 30 moves at first, and 12 moves lately.");
});

test("Speed's times are plotted from the second solve on", async () => {
  await solveSpeed(invoke, 20_000, { today: TODAY });
  await go(app, "records");
  assert.equal(await screen.count(".plot"), 0);
  for (const ms of [9000, 12_500]) await solveSpeed(invoke, ms, { today: TODAY });
  await go(app, "records");
  await picture("Speed 3×3: a plot of 3 solves, from 20.00 to 12.50. The fastest is 9.00.");
  await screen.tap(/^Slide · Speed/);
  await app.page.locator(".sheet .plot").waitFor();
});

test("Home fits the smallest phone in every term, beside a streak of three digits", async () => {
  await openFormat2(daysFrom("2026-09-01", 530).map((day) => [day, 20]));
  const { seasons } = await invoke("year", { day: TODAY, today: TODAY });
  const overflow = () => app.page.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight);
  for (const size of [
    [320, 568],
    [568, 320],
  ]) {
    await resize(app, ...size);
    for (const { from } of seasons) {
      await wakeOn(daysAfter(from, 10));
      assert.ok((await overflow()) <= 1, `${size} in the term from ${from}`);
    }
  }
});

test("a year with no terms has dailies, a calendar and records as any other", async () => {
  await wakeOn("2101-06-01");
  assert.equal(await screen.count(".season-mark, .sprig"), 0);
  await winOnScreen(app, "flip", { daily: "2101-06-01" });
  await go(app, "basket");
  await screen.button("June 1, 1 of 4 done").waitFor();
  await go(app, "records");
  await screen.heading("Tea table");
  assert.equal(await screen.count(".year-table"), 0);
});
