// Fingers on the three puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { solution } from "../support/play.js";
import { go, round, settled } from "../support/screens.js";
import {
  callsOf,
  cellSize,
  colourAt,
  eventually,
  expectView,
  fingers,
  middleOf,
  resize,
  sharedApp,
  shifted,
  viewOf,
} from "../support/touch.js";

const app = sharedApp({ deviceScaleFactor: 2 });
const SLIDE = { code: "slide:4x4:1,2,3,4,5,6,7,8,9,10,12,15,13,14,11,0" };
const tapsSent = () => callsOf(app, "tap").length;

test("twenty taps a second all land, in order, while tiles vanish and fall", async () => {
  await go(app, "home");
  const dealt = await app.invoke("start", {
    game: "link",
    setup: { custom: { cols: 6, rows: 6, drift: "down" } },
  });
  const taps = await solution(app.invoke, "link", { code: dealt.code });
  await go(app, "open", "link");
  const points = await Promise.all(taps.map((cell) => middleOf(app, cell)));
  const hand = await fingers(app);
  const pending = [];
  for (const point of points) {
    pending.push(hand.down(point), hand.up());
    await sleep(50);
  }
  await Promise.all(pending);
  await expectView(app, "link", { status: "won", moves: 18 });
  await app.page.getByRole("img", { name: "3 of 3 stars" }).last().waitFor();
});

test("a swiped piece follows the finger, and moves when it is let go", async () => {
  await round(app, "slide", SLIDE);
  const [hand, from, gap] = [await fingers(app), await middleOf(app, 14), await middleOf(app, 15)];
  const empty = await colourAt(app, gap);
  await hand.stroke([from, shifted(gap, -15, 0)]);
  await eventually(async () => assert.notDeepEqual(await colourAt(app, gap), empty));
  assert.equal((await viewOf(app, "slide")).moves, 0);
  await hand.up();
  await expectView(app, "slide", { moves: 1 });
});

test("a swipe away from the gap, or of a piece out of line, moves nothing", async () => {
  await round(app, "slide", SLIDE);
  const [hand, before] = [await fingers(app), tapsSent()];
  for (const [from, to] of [
    [14, 13],
    [5, 6],
  ]) {
    await hand.stroke([await middleOf(app, from), await middleOf(app, to)]);
    await hand.up();
  }
  await hand.tap(await middleOf(app, 11));
  await expectView(app, "slide", { moves: 1 });
  assert.equal(tapsSent(), before + 1);
});

test("the wheel and keys zoom too, and a hint scrolls into view", async () => {
  await round(app, "flip", { level: 30 });
  const [whole, corner] = [await cellSize(app), await middleOf(app, 899)];
  await app.page.mouse.move(corner.x, corner.y);
  await app.page.mouse.wheel(0, -2000);
  await eventually(async () => assert.ok((await cellSize(app)) >= 32));

  await app.page.getByRole("button", { name: "Hint" }).tap();
  await eventually(async () => {
    const at = await middleOf(app, (await viewOf(app, "flip")).advice.cells[0]);
    const box = await app.page.locator(".board").boundingBox();
    assert.ok(at.x > box.x && at.x < box.x + box.width && at.y > box.y && at.y < box.y + box.height);
  });
  await app.page.keyboard.press("0");
  assert.equal(await cellSize(app), whole);
  await app.page.keyboard.press("+");
  assert.ok((await cellSize(app)) > whole);
});

test("a board with large cells does not zoom, and nor does the page", async () => {
  await round(app, "flip", { level: 4 });
  const [hand, size, middle] = [await fingers(app), await cellSize(app), await middleOf(app, 5)];
  const title = { x: 190, y: 120 };
  for (const point of [middle, title]) {
    await hand.stroke(
      [shifted(point, -20, 0), shifted(point, -100, 0)],
      [shifted(point, 20, 0), shifted(point, 100, 0)],
    );
    await hand.up();
  }
  await hand.tap(middle);
  await hand.tap(middle);
  await expectView(app, "flip", { moves: 2 });
  assert.equal(await cellSize(app), size);
  assert.equal(await app.page.evaluate(() => visualViewport.scale), 1);
});

test("a long press opens no menu and selects no text", async () => {
  await round(app, "flip", { level: 4 });
  await app.page.getByRole("heading", { level: 1 }).dblclick();
  assert.equal(await app.page.evaluate(() => String(getSelection())), "");
  const opened = await app.page
    .locator(".board canvas")
    .evaluate((canvas) =>
      canvas.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
    );
  assert.equal(opened, false);
});

test("turning the phone in mid-game keeps the position, the whole board, and sharp pixels", async () => {
  await round(app, "link", { level: 8 }, 2);
  const before = await viewOf(app, "link");
  await resize(app, 844, 390);
  await eventually(async () => {
    const [first, last] = [await middleOf(app, 0), await middleOf(app, before.cells.length - 1)];
    assert.ok(first.y > 0 && last.y < 390 && last.x < 844);
  });
  const blurs = await app.page
    .locator(".board canvas")
    .evaluateAll((all) => all.map((it) => Math.abs(it.width - it.getBoundingClientRect().width * 2)));
  assert.ok(blurs.length > 0 && blurs.every((blur) => blur <= 0.5));
  const tile = before.cells.findIndex((kind) => kind > 0);
  await (await fingers(app)).tap(await middleOf(app, tile));
  await expectView(app, "link", { cells: before.cells, selected: tile });
});

test("the second half of a double tap does not press what has appeared under it", async () => {
  await round(app, "slide", { level: 12 });
  const { x, y } = await app.page.getByRole("button", { name: "Pause" }).boundingBox();
  const session = await app.page.context().newCDPSession(app.page);
  // The events carry their own times, so that a busy machine cannot stretch the gap.
  const began = Date.now() / 1000;
  async function tap(after) {
    const send = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + after });
    await send("touchStart", [{ x: x + 30, y: y + 30 }]);
    await send("touchEnd", []);
  }
  await tap(0);
  await app.page.getByRole("dialog").waitFor();
  await settled(app);
  await tap(0.17);
  assert.equal(await app.page.getByRole("switch", { name: "Numbers" }).isChecked(), true);
  await tap(0.9);
  await app.page.getByRole("switch", { name: "Numbers", checked: false }).waitFor();
});

test("focusing a cell of a zoomed board never scrolls the canvas away", async () => {
  await round(app, "flip", { level: 30 });
  for (let presses = 0; presses < 5; presses++) await app.page.keyboard.press("+");
  await app.page
    .getByRole("gridcell")
    .last()
    .evaluate((cell) => cell.scrollIntoView());
  await eventually(async () =>
    assert.equal(await app.page.locator(".board").evaluate((it) => it.scrollTop), 0),
  );
});

test("a board with tiny cells says that it zooms, and no other does", async () => {
  await round(app, "flip", { pack: "puzzles", level: 42 }, 1);
  assert.doesNotMatch(await app.page.locator(".status").innerText(), /zoom/);
  await round(app, "flip", { level: 30 }, 1);
  await app.page.locator(".status", { hasText: "zoom" }).waitFor();
});
