// The dailies on a set clock: today's basket, the day's card, the calendar, and midnight.

import assert from "node:assert/strict";
import { test } from "node:test";

import { defend } from "../support/guard.js";
import { TODAY, newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { configure, go } from "../support/screens.js";
import { solveSpeed } from "../support/speed.js";
import { expectView, setHidden, viewOf } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;

/** A Monday, whose dailies are easy enough for `defend`. */
const MONDAY = "2027-12-06";
const december = (date) => `2027-12-${String(date).padStart(2, "0")}`;

async function wakeOn(day) {
  await app.page.clock.setSystemTime(`${day}T12:00:00Z`);
  await go(app, "home");
}

async function winFlips(...days) {
  for (const daily of days) await playPuzzle(invoke, "flip", { daily }, { help: true });
}

/** Wins a puzzle's daily, and gives what its result says of the basket. */
async function win(game, daily, options) {
  await screen.leave();
  await playPuzzle(invoke, game, { daily }, options);
  await screen.show(game);
  await screen.result();
  return screen.textOf(".result .basket-note");
}

/** Moves the date while no timer runs, as sleep does. */
async function sleepUntil(day) {
  await setHidden(app, true);
  await app.page.clock.setSystemTime(`${day}T08:00:00Z`);
  await setHidden(app, false);
}

test("each win leads to the next daily, and the card opens the day for a friend", async () => {
  await wakeOn(MONDAY);
  await winFlips(december(4));
  assert.equal(await win("slide", MONDAY), "1 of 4 done. 2-day streak");
  await screen.tap("Next: Flip");
  await expectView(app, "flip", { daily: MONDAY, status: "playing" });
  await win("flip", MONDAY, { help: true });
  await screen.tap("Next: Guard");
  await expectView(app, "guard", { daily: MONDAY });
  await screen.leave();
  const { stars } = await defend(invoke);
  await screen.show("guard");
  await screen.result();
  assert.equal(await screen.textOf(".result .basket-note"), "3 of 4 done. 2-day streak");
  await screen.tap("Next: Link");
  await expectView(app, "link", { daily: MONDAY });
  assert.equal(await win("link", MONDAY), "4 of 4 done. 2-day streak");

  await screen.tap("Calendar");
  await screen.heading("Today’s basket");
  await screen.tap("Share the day");
  const card = [
    "🍵 Dim Sum · Dec 6, 2027",
    "🍍 Link ⭐⭐⭐ ✨",
    "🏮 Slide ⭐⭐⭐ ✨",
    "🌙 Flip ⭐⭐",
    `🐕 Guard ${"⭐".repeat(stars)} ✨`,
    "✨ First try, no help",
    "🔥 2-day streak",
    "dimsum:daily:2027-12-06",
  ].join("\n");
  await screen.copies(card);

  await app.relaunch({ kill: true });
  await wakeOn(MONDAY);
  await screen.tap(/^Today’s basket 2-day streak/);
  await screen.button("December 6, 4 of 4 done").waitFor();
  assert.equal(await screen.textOf(".day.forgiven"), "5");
  await screen.button(/^December 5,.*forgiven/).waitFor();
  await screen.text("One missed day in seven keeps your streak.");

  await wakeOn(december(5));
  await screen.tap(/^Today’s basket 1-day streak/);
  await screen.button("December 6").waitFor();

  await app.newPlayer();
  await wakeOn(december(7));
  await screen.paste(`[07/12/2027, 08:15] Mei: ${card.replaceAll("\n", "\n> ")} 快来！`);
  await screen.heading("Dec 6 basket");
  assert.equal(await screen.button("Share the day").count(), 0);
  await screen.tap("Slide Play");
  await expectView(app, "slide", { daily: MONDAY });
});

test("a card in Chinese opens its day too, and an earlier day's claims no streak", async () => {
  await winFlips(december(16), TODAY);
  await configure(app, { language: "zh" });
  await go(app, "basket", december(16));
  await screen.tap("分享这一天");
  const card =
    "🍵 点心 · 2027年12月16日\n🍍 连连看 –\n🏮 滑块拼图 –\n🌙 翻翻乐 ⭐⭐\n🐕 保卫包子 –\ndimsum:daily:2027-12-16";
  await screen.copies(card);
  await configure(app, { language: "en" });
  await screen.paste(card);
  await screen.heading("Dec 16 basket");
});

test("a card that is cut, or for a day to come, says so", async () => {
  for (const [text, answer] of [
    ["dimsum:daily:2027-12-18", "That card is for December 18, 2027. Paste it again then."],
    ["🌙 Flip ⭐⭐\ndimsum:daily:2027-12-1", "The code is cut short."],
    ["🍵 Dim Sum · Dec 6, 2027\n🍍 Link ⭐⭐⭐ ✨", "That message has no code"],
  ]) {
    await screen.paste(text);
    await app.page.getByRole("alert").getByText(answer).waitFor();
  }
});

test("a day to come brings nothing, and its result leads to today", async () => {
  await winFlips(...[8, 9, 12, 13].map(december));
  assert.equal(await win("flip", december(18)), "This day counts once it has come.");
  assert.equal(await screen.count(".reward [data-art='winter/hotpot']"), 0);
  await screen.tap("Calendar");
  await screen.heading("Today’s basket");
  await screen.text("4/5");
});

test("each daily's button shows how hard its day is", async () => {
  await go(app, "basket");
  for (const [date, chillies, heading] of [
    [13, 1, "Monday · Easy"],
    [15, 2, "Wednesday · Medium"],
    [12, 3, "Sunday · Hard"],
  ]) {
    await screen.tap(new RegExp(`^December ${date},`));
    await screen.heading(heading);
    assert.equal(await screen.count(".daily .chillies .icon"), 4 * chillies);
    assert.equal(await screen.button("Link Play").getAttribute("title"), heading.split(" · ")[1]);
  }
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
  await screen.copies(/⭐⭐⭐.*\n.*From a friend.*\nflip:daily:2027-12-17$/);
  await expectView(app, "flip", { id, status: "won" });

  await screen.tap("Replay");
  await screen.heading("Dec 17 daily");
  await screen.tapCell(0);
  await go(app, "basket");
  await screen.tap("Flip Done");
  await screen.tap("Resume");
  await screen.heading("Dec 17 daily");
  await expectView(app, "flip", { ...daily, moves: 1 });
});

test("the calendar turns its months, Today leads back, and an earlier day can be played", async () => {
  await screen.tap(/^Today’s basket/);
  for (const name of ["Previous month", "Previous month", /^October 9,/]) await screen.tap(name);
  await screen.heading("October 2027");
  await screen.heading("Oct 9 basket");
  await screen.tap("Today");
  await screen.heading("December 2027");
  for (const name of [/^December 1,/, "Slide Play"]) await screen.tap(name);
  await screen.heading("Dec 1 daily");
});

test("Back retraces the way through Records and a basket", async () => {
  await winFlips(december(16));
  for (const name of ["Records", /^Flip · Dailies/, /^December 16,/]) await screen.tap(name);
  await screen.heading("Dec 16 basket");
  for (const heading of ["Records", "Dim Sum"]) {
    await screen.tap("Back");
    await screen.heading(heading);
  }
});

test("a daily and a basket of another year say which", async () => {
  await screen.paste("flip:daily:2026-02-11");
  // The new rules' sheet has a Play of its own.
  await app.page.getByRole("textbox").waitFor({ state: "detached" });
  await screen.tap("Play");
  await screen.heading("Feb 11, 2026 daily");
  await screen.paste("dimsum:daily:2026-02-11");
  await screen.heading("Feb 11, 2026 basket");
});

test("at midnight the home screen offers the new dailies at once, and an open sheet stays", async () => {
  await playPuzzle(invoke, "flip", { daily: TODAY });
  await app.page.clock.setSystemTime(`${TODAY}T23:59:00Z`);
  await go(app, "home");
  await screen.tap("From a friend");
  await app.page.getByRole("textbox").fill("half typed");
  await app.page.clock.pauseAt(`${TODAY}T23:59:59Z`);
  assert.equal(await screen.textOf(".daily[data-game=flip] .unseen"), "Done");
  await screen.wait(1000);
  await app.page.locator(".daily[data-game=flip]", { hasText: "Play" }).waitFor();
  await app.page.clock.resume();
  assert.equal(await app.page.getByRole("textbox").inputValue(), "half typed");
  await screen.tap("Close");
  await screen.tap("Flip Play");
  await screen.heading("Dec 18 daily");
});

test("the calendar and the records follow the date on waking", async () => {
  await playPuzzle(invoke, "flip", { daily: TODAY });
  await go(app, "basket");
  await app.page.getByRole("img", { name: "1-day streak" }).waitFor();
  await sleepUntil("2028-01-02");
  await screen.heading("Sunday · Hard");
  assert.equal(await screen.count(".streak"), 0);
  assert.equal(await screen.textOf(".day[aria-current]:enabled"), "2");

  await sleepUntil(TODAY);
  await go(app, "records");
  const streak = (days) => app.page.locator(".figure", { hasText: new RegExp(`^Streak${days}`) }).waitFor();
  await streak(1);
  await sleepUntil("2027-12-25");
  await streak(0);
});

test("a home screen that was never shown does not send the player home after midnight", async () => {
  await app.page.evaluate(async () => {
    const { go } = await import("/core/go.js");
    await Promise.all([go.home(), go.open("flip")]);
  });
  await screen.heading("Level 1");
  app.calls.length = 0;
  await screen.wait(13 * 3_600_000);
  await screen.wait(60_000);
  await screen.tap("Pause");
  await screen.heading("Paused");
  assert.ok(!app.calls.some(({ command }) => command === "basket"), "Home was built again");
});

test("a solve that is finished after midnight has the new day's date", async () => {
  // The page looks at the date every five seconds.
  await screen.wait(5000);
  const [last] = await solveSpeed(invoke, 1000, { today: TODAY, short: 1 });
  await screen.show("slide");
  await app.page.clock.setSystemTime("2027-12-18T00:00:01Z");
  await screen.wait(5000);
  await screen.tapCell(last);
  await screen.result();
  assert.equal((await invoke("home")).games.slide.own.speed[3].bests[0].date, "2027-12-18");
});
