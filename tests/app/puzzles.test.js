// The three puzzles in the real app: reached by clicks, killed in the middle, and won by clicks on the canvas.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";

import { clickButton, clickCell, go, waitForText } from "../support/clicks.js";
import { until } from "../support/desktop.js";
import { solution } from "../support/play.js";
import { launch } from "../support/webkit.js";

let app;
before(async () => (app = await launch()));
afterEach(async () => assert.deepEqual(await app.errors(), []));
after(() => app?.close());

const invoke = (command, args) => app.invoke(command, args);
const viewOf = (game) => invoke("tick", { game, ms: 0 });
const cellNames = () =>
  app.evaluate(() => [...document.querySelectorAll("[role=gridcell]")].map((it) => it.ariaLabel));

/** Clicks a cell, and waits for the page to show what came of it. */
async function play(cell) {
  const shown = String(await cellNames());
  await clickCell(app, cell);
  await until(async () => String(await cellNames()) !== shown, `the tap on cell ${cell} to show`);
}

/** Plays `taps`, with a kill half way. The app must come back by itself to the same position. */
async function playThroughKill(game, taps) {
  for (const cell of taps.splice(0, Math.ceil(taps.length / 2))) await play(cell);
  const [{ cells, moves, selected, score }, shown] = [await viewOf(game), await cellNames()];
  assert.ok(moves > 0);
  // How soon a move is on disk is measured by scripts/kill-test, and is no matter for a test on a busy machine.
  await invoke("flush");
  await app.relaunch();
  await app.box(".board canvas");
  assert.deepEqual(await cellNames(), shown);
  const back = await viewOf(game);
  assert.deepEqual([back.cells, back.moves, back.selected, back.score], [cells, moves, selected, score]);
  for (const cell of taps) await play(cell);
}

test("Link: the default board, from the home screen to a win", async () => {
  await app.click(".game-card[data-game=link]");
  await clickButton(app, "Custom board");
  await clickButton(app, "Play");
  await waitForText(app, "h1", "Custom");
  const { cols, rows, cells, code } = await viewOf("link");
  assert.deepEqual([cols, rows, new Set(cells).size], [6, 6, 9]);

  await play(0);
  assert.equal((await viewOf("link")).selected, 0);
  await play(0);
  assert.deepEqual((await viewOf("link")).cells, cells);

  // The page's clock would otherwise show it the round in the middle of being solved.
  await go(app, "home");
  const taps = await solution(invoke, "link", { code });
  await go(app, "open", "link");
  await playThroughKill("link", taps);
  await app.box(".result [aria-label='3 of 3 stars']");
});

test("Slide: a level, with undo, redo and restart, to a win in par", async () => {
  await clickButton(app, "Home");
  const taps = await solution(invoke, "slide", { level: 3 });
  await app.click(".game-card[data-game=slide]");
  await app.click(".level[aria-label^='Level 3,']");
  await waitForText(app, "h1", "Level 3");

  await play(taps[0]);
  for (const [buttons, moves] of [
    [["Undo"], 0],
    [["Redo"], 1],
    [["Pause", "Restart"], 0],
  ]) {
    for (const name of buttons) await clickButton(app, name);
    await waitForText(app, ".status .figure", `Moves${moves}`);
  }
  await playThroughKill("slide", taps);
  await waitForText(app, ".result", "A crown!");
});

test("Flip: each level starts the next by itself", async () => {
  await go(app, "menu", "flip");
  await clickButton(app, "Level 1");
  await waitForText(app, "h1", "Level 1");
  await clickCell(app, 0);
  await waitForText(app, "h1", "Level 2");
  for (const cell of [0, 1, 2, 3]) await play(cell);
  await waitForText(app, "h1", "Level 3");
  await playThroughKill("flip", [0, 2, 4, 6, 8]);
  await waitForText(app, "h1", "Level 4");
});

test("keys play, and Share reaches the clipboard", async () => {
  await app.press("ArrowRight");
  await app.press("Enter");
  await waitForText(app, ".status .figure", "Moves1");
  await app.press("Control", "z");
  await waitForText(app, ".status .figure", "Moves0");
  await app.press("Escape");
  await clickButton(app, "Share");
  await waitForText(app, "#toasts", "Copied");
});
