// Challenges, between two phones that share nothing but a message.

import assert from "node:assert/strict";
import { test } from "node:test";

import { KINDS, challengeOf } from "../support/challenges.js";
import { layoutFaults } from "../support/layout.js";
import { followHints } from "../support/play.js";
import { newPlayerApp, screenOf, winOnScreen } from "../support/player.js";
import { configure, go, round } from "../support/screens.js";
import { eventually, expectView, holdCommands, relaunch, resize, viewOf } from "../support/touch.js";

const [app, friend] = [newPlayerApp(), newPlayerApp()];
const screen = screenOf(app);
const { invoke } = app;

const LINK = KINDS["a level of Link"];
const CHALLENGE = /“From a friend”\.\n\S+=vs=\w+=$/;

/** Pastes a challenge, reads whose it is, and leaves its round to be played by commands. */
async function accept(phone, message, name) {
  const screen = screenOf(phone);
  await screen.paste(message);
  await screen.heading(`${name} challenges you`);
  await screen.tap(/^(Play|Go!)$/);
  await screen.leave();
}

/** Gives the result's heading and its two columns. */
async function resultOn(phone, game) {
  await screenOf(phone).show(game);
  await screenOf(phone).result();
  return phone.page.locator(".result h2, .side-by-side b").allTextContents();
}

for (const [nth, [kind, { game, begin }]] of Object.entries(KINDS).entries()) {
  const friendWins = nth % 2 === 0;
  test(`${kind} goes there and back, through a kill, and both phones name the same winner`, async () => {
    const theirs = screenOf(friend);
    await Promise.all([configure(app, { name: "Mei" }), configure(friend, { name: "Bo" })]);
    const play = await begin(invoke);
    const playAsMei = () => play.first(invoke, !friendWins).then(() => play.rest(invoke, !friendWins));
    await playAsMei();
    await resultOn(app, game);
    await screen.tap("Share");

    await accept(friend, await screen.copies(CHALLENGE), "Mei");
    await play.first(friend.invoke, friendWins);
    await friend.invoke("flush");
    await relaunch(friend, { kill: true });
    assert.equal(await friend.page.locator("main bdi").first().textContent(), "Mei");
    assert.equal(await theirs.count(".challenge-card"), 0);
    await theirs.leave();
    await play.rest(friend.invoke, friendWins);
    const [heading, bos, meis] = await resultOn(friend, game);
    assert.equal(heading, friendWins ? "You win!" : "Mei wins");
    await theirs.tap("Send back");
    const reply = await theirs.copies(CHALLENGE);
    assert.match(reply, new RegExp(`\n${friendWins ? "I" : "You"} win! Me: ${bos}.* You: ${meis}`));

    await accept(app, reply, "Bo");
    await playAsMei();
    const [verdict, , figure] = await resultOn(app, game);
    assert.deepEqual([verdict, figure], [friendWins ? "Bo wins" : "You win!", bos]);
    // The next test must not find these on a clipboard.
    for (const { page } of [app, friend]) await page.evaluate(() => navigator.clipboard.writeText(""));
  });
}

test("a name is asked for once, is sent with no wait for Rust, and can be changed in Settings", async () => {
  const nameIn = async (code) => (await friend.invoke("start", { setup: { code } })).rival.name;
  // This win goes straight on, so its round is no longer the current one.
  await round(app, "flip", { level: 1 });
  await screen.tapCell(0);
  await screen.heading("Level 2");
  for (const name of ["Pause", "Last result", "Share"]) await screen.tap(name);
  await app.page.getByRole("textbox", { name: "Your name" }).fill(" 小美 ");
  await eventually(() => assert.equal(app.calls.at(-1).args.name, " 小美 "));
  await invoke("flush");
  const release = await holdCommands(app);
  await app.page.keyboard.press("Enter");
  assert.equal(await nameIn(await screen.copies(/\nflip:level:1=vs=/)), "小美");
  await release();

  await go(app, "settings");
  const field = app.page.getByRole("textbox", { name: "Your name" });
  await field.fill("abcdefghijklmnopqrstuvwxyz");
  await field.blur();
  await eventually(async () => assert.equal(await field.inputValue(), "abcdefghijklmnop"));
  await field.fill("");
  await winOnScreen(app, "slide", { level: 1 });
  await screen.tap("Share");
  assert.equal(await nameIn(await screen.copies(/\nslide:level:1=vs=/)), null);
});

test("one sheet tells of the rival and the new rules before any clock, and the line says who is ahead", async () => {
  const { code } = await challengeOf(friend.invoke, LINK);
  await screen.stopTime();
  await screen.paste(code);
  await screen.heading("Your friend challenges you");
  await screen.heading("New here");
  await screen.text("Beat 0:10");
  await screen.wait(5000);
  assert.deepEqual([await screen.count(".sheet"), (await viewOf(app, "link")).elapsedMs], [1, 0]);

  await screen.tap("Play");
  // A tick replaces the dumpling, so it is found and measured in one step.
  const dumplingAt = () =>
    app.page.evaluate(() => document.querySelector(".dumpling").getBoundingClientRect().x);
  const start = await dumplingAt();
  await screen.wait(2000);
  await screen.text("Your friend is ahead.");
  assert.ok((await dumplingAt()) > start);
  assert.deepEqual([await screen.count(".status .bar"), await screen.count(".goal img")], [1, 0]);
  await followHints(invoke, "link", 18);
  await screen.wait(1100);
  await screen.text("You are ahead.");
  assert.match(await screen.textOf("#announcer"), /You are ahead\.$/);
  await followHints(invoke, "link");
  await screen.wait(1100);
  await eventually(async () => {
    await screen.wait(600);
    assert.equal(await screen.count(".side-by-side"), 1);
  });
  assert.match(await screen.textOf(".winner"), /^You0:0\dwith help$/);
});

test("a level with no clock is raced by time, which its message and its race both show", async () => {
  await winOnScreen(app, "link", { level: 1 }, { ms: 83_000 });
  await screen.share();
  const theirs = screenOf(friend);
  await theirs.paste(await screen.copies(/Time 1:2\d\n/));
  await theirs.tap("Play");
  assert.match(await theirs.textOf(".status header"), /Beat 1:2\d.*Time ?0:0\d/);
  await theirs.leave();
});

test("a challenge asks before it replaces a round, and a damaged one offers its board", async () => {
  const { code } = await challengeOf(friend.invoke, KINDS["a board of Link"], "Mei");
  await invoke("start", { game: "link", setup: { custom: {} } });
  const { id } = await followHints(invoke, "link", 1);
  await screen.paste(code);
  await screen.heading("Start a new round?");
  await screen.tap("Cancel");
  await expectView(app, "link", { id, rival: null });

  await screen.paste(code.slice(0, -9));
  await screen.heading("This challenge is damaged");
  for (const name of ["Just play", "Start the new one"]) await screen.tap(name);
  await expectView(app, "link", { code: "link:4x2:none:aabbccdd", rival: null });
  await screen.paste("link:rush=vs=0k3h");
  await screen.text(/challenge is damaged/);
});

test("a challenge that is pasted on Home opens, and says that a friend's run keeps no record", async () => {
  const { code } = await challengeOf(friend.invoke, KINDS.Feast, "Mei");
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), `> ${code.toUpperCase()}`);
  await app.page.keyboard.press("Control+V");
  await screen.heading("Mei challenges you");
  await screen.text("keeps no record");
});

test("a name stays text, and breaks neither the smallest screen nor the message that is sent back", async () => {
  await resize(app, 320, 568);
  await configure(app, { name: "" });
  const kind = KINDS["a board of Link"];
  for (const name of ["<img src=x>", "﷽".repeat(16), "שלום עולם 12!", "flip:1x1:0"]) {
    const { code, play } = await challengeOf(friend.invoke, kind, name);
    const check = async () => {
      assert.equal(await screen.textOf("bdi"), name);
      assert.deepEqual(await app.page.evaluate(layoutFaults), [], name);
    };
    await screen.paste(code);
    await screen.text("The faster one wins.");
    await check();
    await screen.tap("Play");
    await check();
    await play.first(invoke, false);
    await play.rest(invoke, false);
    await resultOn(app, "link");
    await check();
    await screen.tap("Send back");
    assert.ok(!(await screen.copies(/You win!/)).includes(name));
  }
});
