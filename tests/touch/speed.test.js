// Slide's Speed. Touches and keys carry their own times here, so nothing depends on how fast the machine is.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { beforeEach, test } from "node:test";

import { outlastDoubleTap } from "../support/play.js";
import { go, settled } from "../support/screens.js";
import { dealSpeed, solveSpeed } from "../support/speed.js";
import {
  cellSize,
  eventually,
  expectView,
  holdCommands,
  middleOf,
  sentBy,
  setHidden,
  sharedApp,
  shifted,
  tapsBy,
  thumbs,
  viewOf,
} from "../support/touch.js";

const app = sharedApp({ permissions: ["clipboard-read", "clipboard-write"] });
const { invoke } = app;
const button = (name) => app.page.getByRole("button", { name }).last();
const heading = (name) => app.page.getByRole("heading", { name }).waitFor();
const result = () => app.page.locator(".result:not([data-settling])").waitFor();

/** Just over fifteen moves a second. */
const MOVE_MS = 66;
/** Comes before the last move. It is longer than a busy machine stalls, during which the page's clock would run. */
const THINK_MS = 60_005;

beforeEach(async () => {
  await go(app, "settings");
  await app.newPlayer();
});

async function open() {
  await go(app, "open", "slide");
  await settled(app);
  return viewOf(app, "slide");
}

/** A new board with its gap in `gap`. The moves that took it there have started the clock. */
async function withGapAt(side, gap) {
  const { cells } = await invoke("start", { game: "slide", setup: { speed: { side }, fresh: true } });
  await invoke("tap", { game: "slide", cell: gap - (gap % side) + (cells.indexOf(0) % side) });
  await invoke("tap", { game: "slide", cell: gap });
  await open();
  return Promise.all(cells.map((_, cell) => middleOf(app, cell)));
}

test("a click on the gap lets it follow a hovering mouse, until a click or a pause, and nothing else does", async () => {
  const points = await withGapAt(3, 4);
  const { mouse, keyboard } = app.page;
  const over = (...cells) =>
    tapsBy(app, async () => {
      for (const cell of cells) await mouse.move(points[cell].x, points[cell].y);
    });
  const session = await app.page.context().newCDPSession(app.page);
  // Clicks carry their own times, so that a busy machine cannot split a double click.
  let timestamp = Date.now() / 1000;
  const click = (cell, after = 1) =>
    tapsBy(app, async () => {
      timestamp += after;
      for (const type of ["mousePressed", "mouseReleased"])
        await session.send("Input.dispatchMouseEvent", { type, button: "left", ...points[cell], timestamp });
    });

  assert.deepEqual(await over(4, 5, 2, 1, 4), []);
  assert.deepEqual(await click(4), []);
  assert.deepEqual(await over(5, 2, 1), [5, 2, 1]);

  // Off the board and in at another tile, nothing moves until the pointer is on the gap again.
  await mouse.move(points[1].x, 1);
  assert.deepEqual(await over(6, 7, 4, 1, 0), [0]);

  await click(0);
  assert.deepEqual(await over(3, 0, 1), []);
  assert.deepEqual([await click(1), await click(1, 0.1)], [[1], []]);
  assert.deepEqual(await over(4, 1), []);

  await click(1);
  assert.deepEqual(await over(4), [4]);
  await keyboard.press("Escape");
  await app.page.getByRole("dialog").waitFor();
  await keyboard.press("Escape");
  assert.deepEqual(await over(3, 4, 5), []);
});

/** Each way to play. It is given the gap and the cell of every move, and when that is made. */
const WAYS = {
  "taps of two thumbs that overlap": (input, moves, points) => {
    const touch = (type, at, ...nths) =>
      input("Touch", at, {
        type,
        touchPoints: nths.map((nth) => ({ ...points[moves[nth].cell], id: nth % 2 })),
      });
    return [
      ...moves.flatMap(({ at }, nth) =>
        nth === 0
          ? [touch("touchStart", at, 0)]
          : [touch("touchStart", at, nth - 1, nth), touch("touchEnd", at + 20, nth - 1)],
      ),
      touch("touchEnd", moves.at(-1).at + 40),
    ];
  },
  "one drag": (input, moves, points) => [
    input("Touch", moves[0].at - 300, { type: "touchStart", touchPoints: [points[moves[0].gap]] }),
    ...moves.map(({ at, cell }) => input("Touch", at, { type: "touchMove", touchPoints: [points[cell]] })),
    input("Touch", moves.at(-1).at + 40, { type: "touchEnd", touchPoints: [] }),
  ],
  keys: (input, moves) =>
    moves.flatMap(({ at, gap, cell }) => {
      const code = { 1: "ArrowRight", [-1]: "KeyA", 4: "KeyS", [-4]: "ArrowUp" }[gap - cell];
      return ["rawKeyDown", "keyUp"].map((type) =>
        input("Key", at, { type, code, key: code.replace("Key", "") }),
      );
    }),
};

for (const [way, play] of Object.entries(WAYS)) {
  test(`fifteen moves a second by ${way} all land in order, and are timed by their events`, async () => {
    const taps = await dealSpeed(invoke, 4);
    const { cells } = await open();
    const points = await Promise.all(cells.map((_, cell) => middleOf(app, cell)));
    const devTools = await app.page.context().newCDPSession(app.page);
    const start = Date.now() + 1000;
    const input = (kind, at, event) =>
      devTools.send(`Input.dispatch${kind}Event`, { ...event, timestamp: (start + at) / 1000 });
    const moves = taps.map((cell, nth) => ({
      cell,
      gap: taps[nth - 1] ?? cells.indexOf(0),
      at: nth * MOVE_MS + (nth === taps.length - 1 ? THINK_MS : 0),
    }));

    // Rust answers nothing until the last move is made, which no device could be slower than.
    const release = await holdCommands(app);
    const sent = await tapsBy(app, async () => {
      await Promise.all(play(input, moves, points));
      await release();
      await result();
    });
    assert.deepEqual(sent, taps);
    const { elapsedMs, run } = await viewOf(app, "slide");
    assert.ok(Math.abs(elapsedMs - moves.at(-1).at) < 1, `${elapsedMs} ms, not ${moves.at(-1).at}`);
    await heading(`Solved in 1:${((run.result.ms - 60_000) / 1000).toFixed(2).padStart(5, "0")}`);
  });
}

test("a flick moves every tile that it passes, round a corner too, and a swipe slides its tiles once", async () => {
  const points = await withGapAt(6, 0);
  const [hand, cell] = [await thumbs(app), await cellSize(app)];
  const stroke = async (from, ways, expected) => {
    const sent = await tapsBy(app, async () => {
      await hand.down(0, from);
      for (const [across, down] of ways) await hand.move([0, across * cell, down * cell]);
      await hand.up(0);
      await eventually(async () => assert.equal((await viewOf(app, "slide")).cells[expected.at(-1)], 0));
    });
    assert.deepEqual(sent, expected);
  };
  await stroke(
    points[1],
    [
      [5, 0],
      [0, 2],
    ],
    [1, 2, 3, 4, 5, 11, 17],
  );
  await stroke(points[14], [[3, 0.7]], [14]);
  // A thumb that lands on an edge and rolls over it has only tapped.
  await stroke(shifted(points[15], 0.47 * cell, 0), [[0.25, 0]], [15]);
  await stroke(points[15], [[-0.9, -1]], [9, 8]);
});

test("a pause hides the board and stops the clock, and a kill loses neither", async () => {
  const [last] = await solveSpeed(invoke, 5000, { short: 1 });
  await open();
  await eventually(async () => assert.ok((await viewOf(app, "slide")).elapsedMs > 5000));
  const flushes = await sentBy(app, "flush", () => setHidden(app, true));
  assert.ok(flushes.length > 0);
  await heading("Paused");
  assert.equal(await app.page.locator(".board canvas").isVisible(), false);
  assert.deepEqual(await tapsBy(app, () => app.page.keyboard.press("ArrowUp")), []);
  await invoke("flush");
  const { cells, elapsedMs } = await viewOf(app, "slide");

  await app.relaunch({ kill: true });
  await heading("Paused");
  await expectView(app, "slide", { cells, elapsedMs });

  // Ten minutes under the sheet are not counted, and the minute after them is.
  const devTools = await app.page.context().newCDPSession(app.page);
  const start = Date.now() + 600_000;
  const key = (code, at) =>
    devTools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      code,
      key: code,
      timestamp: (start + at) / 1000,
    });
  await key("Escape", 0);
  await key(last - cells.indexOf(0) === 1 ? "ArrowLeft" : "ArrowUp", 60_000);
  const won = await expectView(app, "slide", { status: "won" });
  const since = won.elapsedMs - elapsedMs;
  assert.ok(since > 30_000 && since < 60_001, `${since} ms`);
});

test("a solve that is killed while its clock runs says that it does not count", async () => {
  const [last] = await solveSpeed(invoke, 3110, { short: 1 });
  await invoke("flush");
  await open();
  await eventually(async () =>
    assert.match(await readFile(`${app.dataDir}/slide-speed.json`, "utf8"), /running/),
  );
  await app.relaunch({ kill: true });
  await button("Resume").tap();
  await app.page.getByText("Interrupted, so this time doesn’t count.").waitFor();
  await settled(app);
  const { x, y } = await middleOf(app, last);
  await app.page.touchscreen.tap(x, y);
  await result();
  await app.page.locator(".result").getByText("this time doesn’t count").waitFor();
  assert.equal((await invoke("home")).games.slide.own.speed, undefined);
});

test("from the menu to a result, its card, and the next board by one tap or key", async () => {
  await go(app, "menu", "slide");
  await button(/^Speed/).tap();
  await app.page
    .getByRole("img", { name: /^A finger starts in the gap/ })
    .locator("canvas")
    .waitFor();
  await app.page.locator(".speed-demo .stopwatch", { hasText: "2.10" }).waitFor();
  await button("5×5").tap();
  await heading("Speed 5×5");
  assert.equal(await app.page.getByRole("timer").textContent(), "0.00");
  assert.equal(await app.page.getByRole("button", { name: /Undo|Hint/ }).count(), 0);

  await go(app, "home");
  for (const ms of [20_000, 21_000, 22_000, 23_000, 24_000])
    await solveSpeed(invoke, ms, { today: "2026-03-04" });
  await solveSpeed(invoke, 12_345);
  const won = await viewOf(app, "slide");
  await go(app, "round", won);
  await result();
  const said = await app.page.locator("#announcer").textContent();
  assert.match(said, /^Solved in 12\.34\. A new best! 7\.66 s faster\..* Avg of 5 22\.00$/);
  await button("Share").tap();
  await outlastDoubleTap();
  await button("Send").tap();
  await app.page.locator(".toast").waitFor();
  const card = await app.page.evaluate(() => navigator.clipboard.readText());
  assert.match(
    card,
    new RegExp(`^Dim Sum · Slide · Speed 3×3\nTime 12.34 · Moves ${won.moves} [^]*\n${won.code}=vs=\\w+=$`),
  );

  await button("Times").tap();
  const rows = () => app.page.getByRole("row").allInnerTexts();
  await eventually(async () =>
    assert.match((await rows()).join("\n"), /Avg of 5\t22.00\t22.00[^]*\n2\t.*4.*\t20.00/),
  );
  await outlastDoubleTap();
  await button("Close").tap();
  await outlastDoubleTap();
  await button("Next board").tap();
  const next = await expectView(app, "slide", { status: "playing", cols: 3, moves: 0 });
  await app.page.getByText("Your first move starts the clock.").waitFor();

  // N asks about a board that has a move in it, and that move reaches the old board however slow Rust is.
  const release = await holdCommands(app);
  for (const key of [next.cells.indexOf(0) < 3 ? "ArrowUp" : "ArrowDown", "n"])
    await app.page.keyboard.press(key);
  await release();
  await heading("Give up this board?");
  await expectView(app, "slide", { id: next.id, moves: 1 });
  await app.page.keyboard.press("Enter");
  await expectView(app, "slide", { moves: 0 });
  const { moves, run } = await viewOf(app, "slide");
  assert.deepEqual([moves, run.times.latest.solves.at(-1).ms, run.times.ao5.current], [0, null, 23_000]);
});

test("the button gives up only after saying what that costs, and How to play is Speed's own", async () => {
  await go(app, "home");
  await solveSpeed(invoke, 3000, { short: 2 });
  const { id } = await viewOf(app, "slide");
  await go(app, "round", await viewOf(app, "slide"));
  const question = app.page.getByText(/will count as your slowest time/);
  const tapSoon = (name) => outlastDoubleTap().then(() => button(name).tap());
  await tapSoon(/^New$/);
  await question.waitFor();
  await tapSoon("Cancel");
  await expectView(app, "slide", { id });
  for (const name of ["Size", "4×4"]) await tapSoon(name);
  await heading("Give up this board?");
  for (const name of ["Cancel", "Close", /^New$/, "Give up"]) await tapSoon(name);
  const { run } = await expectView(app, "slide", { moves: 0 });
  assert.equal(run.times.latest.solves.at(-1).ms, null);

  await app.page.getByText("Your first move starts the clock.").waitFor();
  await tapSoon("Pause");
  await tapSoon("How to play");
  await app.page.getByText("Tap tiles, or drag through them in one go.").waitFor();
});

test("a screen reader's press on a cell slides its tile, and the count in place is announced", async () => {
  await withGapAt(3, 4);
  await app.page.getByRole("gridcell", { name: /^Piece \d.*row 1, column 2$/ }).dispatchEvent("click");
  await app.page.getByRole("gridcell", { name: "Gap, row 1, column 2" }).waitFor({ state: "attached" });
  const { left } = await viewOf(app, "slide");
  assert.equal(await app.page.locator("#announcer").textContent(), `${8 - left} of 8 in place`);
});
