// Link's Rush, played by touch and keys.

import assert from "node:assert/strict";
import { test } from "node:test";

import { TODAY, newPlayerApp, screenOf } from "../support/player.js";
import { pairIn, playRush, runOut } from "../support/rush.js";
import { go } from "../support/screens.js";
import { eventually, expectView, setHidden, viewOf } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;
const view = () => viewOf(app, "link");
const said = (text) => app.page.locator("#announcer", { hasText: text }).waitFor({ state: "attached" });

const SHARED = "Dim Sum · Link · Rush\nScore 20 · Boards 0 · Time 1:01";

/** Shows a run after some links, with the page's time stopped. */
async function showRun(links) {
  await screen.stopTime();
  const shown = await playRush(invoke, links, { today: TODAY });
  await screen.show("link");
  return shown;
}

async function link() {
  const before = await view();
  for (const cell of pairIn(before)) await screen.tapCell(cell);
  return expectView(app, "link", { moves: before.moves + 1 });
}

test("a first run is introduced with its clock stopped, and its score is kept, dated and shared", async () => {
  await invoke("configure", { changes: { relaxed: true } });
  await go(app, "menu", "link");
  await screen.stopTime();
  await screen.tap(/^Rush/);
  await screen.heading("How Rush works");
  await screen.wait(5000);
  assert.equal((await view()).elapsedMs, 0);
  await screen.tap("Go!");
  await link();
  await eventually(async () => assert.equal(await screen.textOf(".added"), "+1 s"));

  await runOut(invoke);
  await screen.wait(1100);
  await screen.result();
  await screen.share();
  await screen.copies(new RegExp(`^${SHARED}\n[^]*\nlink:rush=vs=\\w+=$`));
  await screen.tap("Top ten");
  assert.equal(await screen.textOf(".bests [aria-current]"), "1Dec 17020");
  await screen.tap("Close");

  await screen.tap("Again");
  await screen.text("Best 20");
  assert.equal(await screen.count(".sheet"), 0);
  await link();
  await link();
  await screen.text("A new best!");
});

test("a shared score, pasted, is not taken for a message that was cut short", async () => {
  await screen.paste(SHARED);
  await screen.text("That message has no code, so there is no board to open.");
});

test("lighting a firecracker says what to do at once, whatever was being said", async () => {
  await showRun(12);
  await app.page.evaluate(async () => (await import("/parts/toast.js")).toast("The tiles were shuffled."));
  await screen.tap("Firecracker 1 held");
  await screen.text("Tap a tile to clear all like it.");
  assert.equal(await screen.count(".toast"), 0);
});

test("the next board takes taps before a single frame of it is drawn", async () => {
  await showRun(9);
  assert.equal((await link()).run.boards, 1);
  await said("Cleared. Board 2");
  await eventually(async () => assert.equal(await screen.textOf(".added"), "+9 s"));
  assert.equal((await link()).left, 28);
});

test("a firecracker is earned, lit, put out, and set off, by touch and by keys", async () => {
  await showRun(11);
  await screen.tap("Firecracker 0 held");
  await screen.text("A combo of 12 links earns a firecracker.");
  const { cells } = await link();
  await said("You have earned a firecracker.");
  const lit = (pressed) => app.page.getByRole("button", { name: "Firecracker 1 held", pressed }).waitFor();
  await screen.tap("Firecracker 1 held");
  await lit(true);
  await app.page.keyboard.press("c");
  await lit(false);
  await app.page.keyboard.press("c");
  await lit(true);

  const cell = cells.findIndex(Boolean);
  await app.page.getByRole("gridcell").nth(cell).focus();
  await app.page.keyboard.press("Enter");
  await said(`The firecracker cleared ${cells.filter((kind) => kind === cells[cell]).length} tiles.`);
  assert.ok(!(await view()).cells.includes(cells[cell]));
  await screen.button("Firecracker 0 held").waitFor();
});

test("a run pauses when hidden, and asks before a new one replaces it", async () => {
  const { id } = await showRun(3);
  await setHidden(app, true);
  await setHidden(app, false);
  await screen.heading("Paused");
  const { timer } = await view();
  await screen.wait(4000);
  await screen.tap("New run");
  await screen.heading("End this run?");
  await screen.text(/^Its score counts as it stands/);
  await screen.tap("Cancel");
  await expectView(app, "link", { id, timer });
  await screen.tap("Resume");
  await screen.wait(1100);
  await eventually(async () => assert.ok((await view()).timer.leftMs < timer.leftMs));
});

test("a killed run comes back paused, as it stood", async () => {
  await showRun(13);
  const { id, cells, score, run } = await link();
  await invoke("flush");
  await app.relaunch({ kill: true });
  await screen.heading("Paused");
  await expectView(app, "link", { id, cells, score, run });
});
