// Two thumbs, and sweeps of distance and duration: every touch is a tap, a swipe or a pinch, and counts once.

import assert from "node:assert/strict";
import { test } from "node:test";

import { go, round, settled } from "../support/screens.js";
import {
  cellSize,
  centreOf,
  expectView,
  holdCommands,
  middleOf,
  sentBy,
  sharedApp,
  shifted,
  tapsBy,
  thumbs,
} from "../support/touch.js";

const app = sharedApp({ reducedMotion: "reduce" });
/** The gap is in the middle, at cell 4. */
const SLIDE = { code: "slide:3x3:8,6,7,2,0,4,3,5,1" };

const buttonAt = (name) => centreOf(app.page.getByRole("button", { name }));

test("a finger alone taps however long it is held, if it lifts on its cell", async () => {
  await round(app, "flip", { level: 3 });
  const [hand, point, size] = [await thumbs(app), await middleOf(app, 4), await cellSize(app)];
  for (const ms of [0, 400, 2000]) {
    for (const [out, back] of [
      [0, 0],
      [14, 0],
      [0.45 * size, 0],
      [size, 0],
      [size, size],
    ]) {
      const taps = await tapsBy(app, async () => {
        await hand.down(0, point);
        hand.wait(ms);
        await hand.move([0, out, 0]);
        await hand.move([0, -back, 0]);
        await hand.up(0);
      });
      assert.deepEqual(taps, out - back < size / 2 ? [4] : [], `${out} px and ${back} back, in ${ms} ms`);
    }
  }
});

test("a piece slides for a flick of any length or speed, straight or askew", async () => {
  await round(app, "slide", SLIDE);
  const hand = await thumbs(app);
  const places = { 3: await middleOf(app, 3), 4: await middleOf(app, 4) };
  const lengths = [0, 6, 10, 12, 14, 16, 18, 20, 22, 24, 26, 40, 90, 180];
  const flicks = [
    ...lengths.map((travel) => [travel, 0, 0]),
    ...[10, 14, 18].flatMap((travel) => [
      [travel, travel, 0],
      [travel, 0, 1500],
    ]),
  ];
  for (const [nth, [travel, aside, ms]] of flicks.entries()) {
    const [cell, way] = nth % 2 ? [4, -1] : [3, 1];
    const taps = await tapsBy(app, async () => {
      await hand.down(0, places[cell]);
      hand.wait(ms);
      await hand.move([0, way * travel, aside]);
      await hand.up(0);
    });
    assert.deepEqual(taps, [cell], `${travel} px and ${aside} px aside, in ${ms} ms`);
  }
});

test("a piece that is dragged out and back stays", async () => {
  await round(app, "slide", SLIDE);
  const hand = await thumbs(app);
  const taps = await tapsBy(app, async () => {
    await hand.down(0, await middleOf(app, 3));
    await hand.move([0, 80, 0]);
    await hand.move([0, -72, 0]);
    await hand.up(0);
  });
  assert.deepEqual(taps, []);
});

test("two fingers tap twice, unless they pinch by however little, or rest", async () => {
  const hand = await thumbs(app);
  for (const [game, setup, cells] of [
    ["flip", { level: 5 }, [11, 13]],
    ["slide", SLIDE, [3, 5]],
  ]) {
    await round(app, game, setup);
    const [left, right] = await Promise.all(cells.map((cell) => middleOf(app, cell)));
    for (const [each, ms] of [
      ...[-30, -14, -10, -7, 7, 10, 14, 30].map((each) => [each, 0]),
      ...[600, 1000, 3000, 400, 0].map((ms) => [0, ms]),
      [3, 0],
    ]) {
      const taps = await tapsBy(app, async () => {
        await hand.down(0, left);
        await hand.down(1, right);
        await hand.move([0, -each, 0], [1, each, 0]);
        hand.wait(ms);
        await hand.up(0, 1);
      });
      assert.deepEqual(taps, Math.abs(each) < 6 && ms < 500 ? cells : [], `${game}: ${each} px, ${ms} ms`);
    }
  }
});

test("a pinch zooms from its first 10 px, and when only one finger moves", async () => {
  await round(app, "flip", { level: 30 });
  const [hand, middle] = [await thumbs(app), await middleOf(app, 465)];
  for (const [left, right] of [
    [10, 10],
    [0, 40],
  ]) {
    const before = await cellSize(app);
    const taps = await tapsBy(app, async () => {
      await hand.down(0, shifted(middle, -30, 0));
      await hand.down(1, shifted(middle, 30, 0));
      await hand.move([0, -left, 0], [1, right, 0]);
      await hand.up(0, 1);
    });
    assert.deepEqual(taps, []);
    assert.ok((await cellSize(app)) > before * 1.2);
  }
});

test("one thumb taps while the other pans, or lies still", async () => {
  const hand = await thumbs(app);
  for (const travel of [40, 0]) {
    await round(app, "flip", { level: 30 });
    for (let presses = 0; presses < 3; presses++) await app.page.keyboard.press("+");
    const before = await middleOf(app, 465);
    const taps = await tapsBy(app, async () => {
      await hand.down(0, shifted(before, -150, 0));
      await hand.move([0, travel, 0]);
      hand.wait(1000);
      await hand.down(1, shifted(before, travel, 0));
      await hand.move([0, travel, 0]);
      await hand.up(1);
      hand.wait(1000);
      await hand.up(0);
    });
    assert.deepEqual(taps, [465]);
    assert.ok(Math.abs((await middleOf(app, 465)).x - before.x - 2 * travel) < 2);
  }
});

test("a swipe and the other thumb's tap or swipe both count, in order, even before Rust answers", async () => {
  const hand = await thumbs(app);
  for (const travel of [0, 40]) {
    await round(app, "slide", SLIDE);
    const [first, second] = [await middleOf(app, 3), await middleOf(app, 0)];
    const release = await holdCommands(app);
    await hand.down(0, first);
    await hand.move([0, 40, 0]);
    await hand.down(1, second);
    await hand.move([1, 0, travel]);
    await hand.up(1, 0);
    await release();
    await expectView(app, "slide", { cells: [0, 6, 7, 8, 2, 4, 3, 5, 1] });
  }
});

test("a swipe counts while the other thumb is already down", async () => {
  await round(app, "slide", SLIDE);
  const hand = await thumbs(app);
  await hand.down(0, await middleOf(app, 2));
  await hand.down(1, await middleOf(app, 3));
  await hand.move([1, 40, 0]);
  await hand.up(1, 0);
  await expectView(app, "slide", { moves: 1 });
});

test("a button is pressed once, by a touch of any length, with or without another finger down", async () => {
  await round(app, "flip", { level: 5 });
  for (let cell = 0; cell < 20; cell++) await app.invoke("tap", { game: "flip", cell });
  await go(app, "open", "flip");
  const [hand, undo] = [await thumbs(app), await buttonAt("Undo")];
  const rests = { nowhere: null, "the board": await middleOf(app, 12), "the title": { x: 190, y: 30 } };
  for (const [where, rest] of Object.entries(rests)) {
    for (const [ms, travel] of [
      [0, 0],
      [280, 10],
      [320, 0],
      [2000, 10],
    ]) {
      const undos = await sentBy(app, "undo", async () => {
        if (rest) await hand.down(0, rest);
        await hand.down(1, undo);
        hand.wait(ms);
        await hand.move([1, travel, 0]);
        await hand.up(1);
        hand.wait(600);
        if (rest) await hand.up(0);
      });
      assert.equal(undos.length, 1, `${ms} ms and ${travel} px, with a finger on ${where}`);
    }
  }
});

test("a thumb that rests on a button, or slides off it, presses nothing", async () => {
  const [hand, undo, cell] = [await thumbs(app), await buttonAt("Undo"), await middleOf(app, 12)];
  for (const [travel, ms] of [
    [0, 2000],
    [-80, 0],
  ]) {
    const undos = await sentBy(app, "undo", async () => {
      await hand.down(0, undo);
      await hand.tap(1, cell);
      hand.wait(ms);
      await hand.move([0, 0, travel]);
      await hand.up(0);
    });
    assert.deepEqual(undos, []);
  }
});

test("every button of every kind of screen takes a second thumb, once", async () => {
  const hand = await thumbs(app);
  const paused = async () => {
    await round(app, "link", { level: 1 });
    await app.page.keyboard.press("Escape");
    await app.page.getByRole("dialog").waitFor();
  };
  for (const show of [
    () => go(app, "home"),
    () => go(app, "settings"),
    () => go(app, "menu", "guard"),
    () => round(app, "slide", SLIDE),
    paused,
  ]) {
    await show();
    await settled(app);
    // Clicks are counted and stopped, so that the screen stays for its next button.
    const points = await app.page.evaluate(() => {
      const buttons = [...document.querySelectorAll("button")];
      window.clicked = [];
      window.count = (event) => {
        event.stopPropagation();
        window.clicked.push(buttons.indexOf(event.target.closest("button")));
      };
      window.addEventListener("click", window.count, true);
      return buttons.flatMap((button, nth) => {
        const { left, top, width, height } = button.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        return button.contains(document.elementFromPoint(x, y)) ? [{ nth, at: { x, y } }] : [];
      });
    });
    await hand.down(0, { x: 2, y: 2 });
    for (const { at } of points) await hand.tap(1, at);
    await hand.up(0);
    const clicked = await app.page.evaluate(() => {
      window.removeEventListener("click", window.count, true);
      return window.clicked;
    });
    assert.ok(points.length > 3);
    assert.deepEqual(
      clicked,
      points.map(({ nth }) => nth),
    );
  }
});

test("a button takes the tap that follows a flick", async () => {
  const hand = await thumbs(app);
  for (const [game, setup] of [
    ["slide", SLIDE],
    ["guard", { custom: { walkers: 3 } }],
  ]) {
    await round(app, game, setup);
    await settled(app);
    const pause = await buttonAt("Pause");
    await hand.down(0, await centreOf(app.page.locator("canvas").last()));
    await hand.move([0, -75, -40]);
    await hand.up(0);
    await hand.tap(0, pause);
    await app.page.getByRole("dialog", { name: "Paused" }).waitFor({ timeout: 10_000 });
  }
});
