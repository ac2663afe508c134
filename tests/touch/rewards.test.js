// Stars and what they bring: dishes, closed chapters, endings, the album and Records.

import assert from "node:assert/strict";
import { test } from "node:test";

import { defend } from "../support/guard.js";
import { followHints, loseGuard, wasteMoves } from "../support/play.js";
import { newPlayerApp, playPuzzle, screenOf, winOnScreen } from "../support/player.js";
import { go, round } from "../support/screens.js";
import { callsOf, eventually, expectView, sentBy, setHidden, viewOf } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;

const rewards = () => app.page.locator(".result .reward p").allInnerTexts();
const TEA = ["Now serving: Jasmine tea", "Tap two fingers on the table to thank whoever pours."];
const toServe = async (game) => (await viewOf(app, game)).earned.toServe;

test("a dish is served with its art and line, is read out, and one tap still goes on", async () => {
  await winOnScreen(app, "link", { level: 1 });
  assert.deepEqual(await rewards(), TEA);
  assert.ok(await app.page.locator(".reward [data-art='dishes/tea']").isVisible());
  assert.equal(await screen.count(".dish-way"), 0);
  assert.match(await screen.textOf("#announcer"), /^Delicious! 3 of 3 stars.*Jasmine tea.*pours\.$/);
  await eventually(async () => assert.equal(await toServe("link"), null));
  await screen.tap("Next");
  await screen.heading("Level 2");

  await winOnScreen(app, "link", { level: 2 });
  assert.deepEqual(await rewards(), []);
  assert.equal(await screen.textOf(".dish-way"), "2 more stars for Har gow");
});

test("a dish is not counted as seen while the app is hidden, so that a kill cannot take it away", async () => {
  await playPuzzle(invoke, "link", { level: 1 });
  await setHidden(app, true);
  const seen = await sentBy(app, "dish_seen", () => screen.show("link").then(screen.result));
  await setHidden(app, false);
  assert.deepEqual(seen, []);
  await eventually(async () => assert.equal(await toServe("link"), null));
});

test("Link's levels 1, 2, 10 and 100 each end in their own way", async () => {
  const endings = [];
  for (const level of [1, 2, 10, 100]) {
    await playPuzzle(invoke, "link", { level }, { help: level === 10 });
    await screen.show("link");
    await screen.result();
    const card = await app.page.locator("[class*=closes] .reward-title > *").allTextContents();
    endings.push([await screen.textOf(".result h2"), ...card]);
    if (level === 10) await screen.text("On to the orchard");
    await screen.tap(level < 100 ? "Next" : "Levels");
    await screen.heading({ 10: "New here", 100: "Link" }[level] ?? `Level ${level + 1}`);
    await screen.leave();
  }
  assert.deepEqual(endings, [
    ["Delicious!"],
    ["Piping hot!"],
    ["Sold out!", "Morning Market", "8 / 30"],
    ["The banquet is served!", "All 100 levels", "11 / 300"],
  ]);
});

test("two dishes that one run brings are served together, and neither comes again", async () => {
  await invoke("start", { game: "guard", setup: { pack: "feast", level: 1 } });
  await defend(invoke, ({ missionsDone }) => missionsDone.length >= 8);
  await loseGuard(invoke);
  await screen.show("guard");
  await screen.result();
  assert.equal((await rewards())[0], "Now serving: Jasmine tea + Har gow");
  await eventually(async () => assert.equal(await toServe("guard"), null));
});

test("Flip's Classic tells of a dish once no rule is in the way, and Pause has the last result", async () => {
  const hasLastResult = () => screen.tap("Pause").then(() => screen.button("Last result").isVisible());
  await go(app, "open", "flip");
  await screen.tapCell(0);
  await screen.heading("Level 2");
  assert.equal(await screen.count(".toast"), 0);
  for (const cell of [0, 1, 2, 3]) await screen.tapCell(cell);
  await app.page.locator(".toast", { hasText: TEA[0] }).waitFor();
  await screen.heading("Level 3");

  assert.ok(await hasLastResult());
  await screen.tap("Last result");
  await screen.heading("Level 2");
  await screen.tap("Replay");
  await expectView(app, "flip", { level: 2, moves: 0 });
  await eventually(async () => assert.equal(await screen.count(".sheet"), 0));
  assert.ok(!(await hasLastResult()));
});

test("the goal offers stars only while they can be had, and says what cost one", async () => {
  const goal = async () => [
    await screen.count(".goal .stars img:not([src*=empty])"),
    await screen.textOf(".goal"),
  ];
  await round(app, "slide", { level: 1 });
  assert.deepEqual(await goal(), [3, "in 6 moves"]);
  await wasteMoves(invoke, "slide", 6);
  await screen.show("slide");
  assert.deepEqual(await goal(), [2, "in 12 moves"]);

  await round(app, "link", { level: 11 });
  await invoke("tick", { game: "link", ms: 46_000 });
  await screen.show("link");
  assert.deepEqual(await goal(), [2, "before time’s up"]);

  await round(app, "link", { code: "link:2x2:none:abba" });
  assert.deepEqual(await goal(), [3, "with no shuffle"]);
  await screen.tapCell(0);
  await eventually(async () => assert.deepEqual(await goal(), [2, "shuffled"]));

  await round(app, "link", { level: 2 });
  for (const rung of ["Hint", "Show me"]) await screen.tap(rung);
  await eventually(async () => assert.deepEqual(await goal(), [2, "with help"]));
});

test("Records tells of a served dish, and keeps a solved picture in the album", async () => {
  await invoke("start", { game: "slide", setup: { level: 1 } });
  await followHints(invoke, "slide");
  await screen.tap("Records");
  await screen.tap("Jasmine tea");
  assert.match(await screen.textOf(".dish-story"), /\w+ \w+ \w+/);
  await screen.tap("Close");
  await screen.tap(/^Album ?1 of \d+ pictures/);
  await screen.heading("Album");
  await screen.tap(app.page.locator(".album button"));
  const [{ picture }] = await invoke("levels", { game: "slide" });
  assert.equal(await app.page.locator(".sheet img").getAttribute("src"), `/pictures/${picture}.svg`);
});

test("Records lists the dailies, its rows add up, and it asks for no more than it shows", async () => {
  for (const daily of ["2027-12-06", "2027-12-13"])
    await playPuzzle(invoke, "flip", { daily }, { help: true });
  await playPuzzle(invoke, "link", { daily: "2027-12-13" }, { help: true });
  await playPuzzle(invoke, "slide", { level: 1 });
  app.calls.length = 0;
  await screen.tap("Records");
  await screen.button(/^Flip · Dailies 2 won/).waitFor();
  const rows = await app.page.locator(".fields .star-count").allTextContents();
  assert.equal(await screen.textOf("header .star-count"), "9");
  assert.equal(
    rows.reduce((sum, stars) => sum + Number(stars), 0),
    9,
  );
  await app.page.locator(".figure", { hasText: "Dailies won3" }).waitFor();

  await screen.tap(/^Link · Dailies 1 won/);
  await screen.heading("December 2027");
  await screen.tap("Previous month");
  await screen.heading("November 2027");
  assert.deepEqual(
    callsOf(app, "month").map(({ day }) => day),
    ["2027-12-17", "2027-11-30"],
  );
});
