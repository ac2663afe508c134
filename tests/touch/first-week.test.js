// One player's first seven days, on a set clock.

import assert from "node:assert/strict";
import { test } from "node:test";

import { defend } from "../support/guard.js";
import { newPlayerApp, playPuzzle, screenOf, winOnScreen } from "../support/player.js";
import { go } from "../support/screens.js";

const app = newPlayerApp();
const screen = screenOf(app);
const invoke = (command, args) => app.invoke(command, args);

/** The week begins on Monday, 6 December 2027. */
const dateOf = (day) => `2027-12-${String(5 + day).padStart(2, "0")}`;

async function wakeOn(day) {
  await app.page.clock.setSystemTime(`${dateOf(day)}T09:00:00Z`);
  await screen.leave();
}

const cards = () => app.page.locator(".result .reward-title").allTextContents();

async function aDishSurvivesAKill() {
  await playPuzzle(invoke, "link", { level: 1 });
  // With the page's time stopped, the kill falls within the celebration however busy the machine is.
  await screen.stopTime();
  await screen.show("link");
  await screen.text("Now serving: Jasmine tea");
  const { clock } = app.page.context();
  await app.relaunch({ kill: true, meanwhile: () => clock.resume() });

  await screen.tap("Records");
  await screen.text("Jasmine tea");
  assert.equal(await screen.count(".tea-table li:not(.waiting)"), 1);
  await winOnScreen(app, "link", { level: 2 });
  assert.deepEqual(await cards(), ["Now serving: Jasmine tea"]);
  await screen.tap("Next");
  await screen.heading("Level 3");
  await winOnScreen(app, "link", { level: 3 });
  assert.deepEqual(await cards(), ["Now serving: Har gow"]);
  await winOnScreen(app, "link", { level: 4 });
  assert.deepEqual(await cards(), []);
}

async function aChapterCloses() {
  for (let level = 5; level < 10; level++) await playPuzzle(invoke, "link", { level }, { help: level === 7 });
  await winOnScreen(app, "link", { level: 10 });
  await screen.heading("Sold out!");
  await app.page.getByRole("img", { name: "29 of 30 stars" }).waitFor();
  await screen.text("On to the orchard");
  await screen.tap("Next");
  await screen.heading("Level 11");
}

async function aBestIsBeaten() {
  await winOnScreen(app, "slide", { level: 1 }, { waste: 10 });
  await screen.text("New in your album");
  assert.equal(await screen.count(".new-best"), 0);
  await winOnScreen(app, "slide", { level: 1 }, { waste: 2 });
  await screen.text("A new best!");
  await screen.text("8 moves fewer");
}

/** Wins a puzzle's daily, and gives what its result says of the basket. */
async function winDaily(game, day) {
  await winOnScreen(app, game, { daily: dateOf(day) });
  return screen.textOf(".result .basket-note");
}

async function theBasketFills() {
  await invoke("start", { game: "guard", setup: { daily: dateOf(1) } });
  await defend(invoke);
  assert.equal(await winDaily("link", 1), "2 of 4 done. 1-day streak");
  await screen.tap("Next: Slide");
  await winDaily("slide", 1);
  assert.equal(await winDaily("flip", 1), "A full basket!1-day streak");
}

async function aDayIsForgiven() {
  assert.equal(await winDaily("flip", 7), "1 of 4 done. 6-day streak");
  await go(app, "calendar");
  await screen.text("1 stamp");
  assert.deepEqual([await screen.textOf(".day.stamped"), await screen.textOf(".day.forgiven")], ["6", "11"]);
}

test("a first week: a kill, a dish, a full basket, a chapter, a best and a forgiven day", async () => {
  await wakeOn(1);
  await aDishSurvivesAKill();
  await theBasketFills();
  for (const [day, alsoToday] of [[2, aChapterCloses], [3, aBestIsBeaten], [4], [5]]) {
    await wakeOn(day);
    await alsoToday?.();
    await winDaily("flip", day);
  }
  await wakeOn(7);
  await aDayIsForgiven();
});
