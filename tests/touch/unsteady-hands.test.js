// Seeded taps with tremor, pinches at every angle and a resting palm make no stray move, and lose none.

import assert from "node:assert/strict";
import { test } from "node:test";

import { go, round, settled } from "../support/screens.js";
import {
  cellSize,
  centreOf,
  eventually,
  expectView,
  middleOf,
  sentBy,
  sharedApp,
  shifted,
  tapsBy,
  thumbs,
  viewOf,
} from "../support/touch.js";
import { chance } from "../support/wanderer/chance.js";

const app = sharedApp({ reducedMotion: "reduce" });
const SEED = process.env.SEED ?? 1;
const WIDE = { custom: { cols: 30, rows: 16, kinds: 20 } };
/** The gap is in the middle, at cell 4. */
const SLIDE = { code: "slide:3x3:8,6,7,2,0,4,3,5,1" };
const PALM = 9;

const polar = (length, turns) => [Math.cos, Math.sin].map((part) => length * part(2 * Math.PI * turns));

/** Presses near `middle`, shakes within `reach` of it for up to 0.9 s, and lifts. */
async function shakyTap(hand, luck, middle, reach) {
  const somewhere = () => shifted(middle, ...polar(reach * (0.5 + luck.fraction() / 2), luck.fraction()));
  let at = somewhere();
  await hand.down(0, at);
  for (let shakes = 1 + luck.below(2); shakes > 0; shakes--) {
    const to = somewhere();
    hand.wait(luck.below(450));
    await hand.move([0, to.x - at.x, to.y - at.y]);
    at = to;
  }
  await hand.up(0);
}

/** Runs `play` with or without a palm, which shifts a little whenever `play` calls its argument. */
async function withPalm(hand, luck, point, play) {
  if (!point) return play(() => {});
  await hand.down(PALM, point);
  hand.wait(700);
  await play(() => hand.move([PALM, ...polar(5, luck.fraction())]));
  await hand.up(PALM);
}

for (const hasPalm of [false, true]) {
  const beside = hasPalm ? ", beside a resting palm" : "";

  test(`every tap with tremor counts once${beside}`, async () => {
    const [hand, luck] = [await thumbs(app), chance(SEED, "tremor", hasPalm)];
    for (const [game, setup, cells, corner] of [
      ["flip", { level: 4 }, [5, 0, 5, 10, 3, 0, 10, 3], 15],
      ["link", { custom: { cols: 4, rows: 4, kinds: 4 } }, [0, 5, 10, 3, 6, 9], 15],
      ["slide", SLIDE, [3, 0, 1, 4, 5, 2, 1, 4], 7],
    ]) {
      await round(app, game, setup);
      await settled(app);
      const reach = 0.45 * (await cellSize(app));
      const taps = await tapsBy(app, () =>
        middleOf(app, corner).then((point) =>
          withPalm(hand, luck, hasPalm && point, async (shift) => {
            for (const cell of cells) {
              // A piece that is pulled half a cell and put back stays, so Slide's tremor is smaller.
              await shakyTap(hand, luck, await middleOf(app, cell), game === "slide" ? reach / 2 : reach);
              await shift();
            }
          }),
        ),
      );
      assert.deepEqual(taps, cells, game);
    }
  });

  test(`a pinch at any angle taps nothing, and zooms what can be zoomed${beside}`, async () => {
    const [hand, luck] = [await thumbs(app), chance(SEED, "pinch", hasPalm)];
    for (const [game, setup, zooms] of [
      ["link", WIDE, true],
      ["flip", { level: 30 }, true],
      ["flip", { level: 3 }, false],
    ]) {
      await round(app, game, setup);
      await settled(app);
      const middle = await centreOf(app.page.locator(".board canvas"));
      for (let nth = 0; nth < 8; nth++) {
        if (zooms) await app.page.keyboard.press("0");
        if (zooms && nth % 3 > 0) await app.page.keyboard.press("+");
        const [lie, way] = [luck.fraction(), (nth + luck.fraction()) / 8];
        const [gap, stroke] = [polar(100, lie), polar(36 + luck.below(30), lie + way)];
        // The thumb lies still in half of them.
        const share = luck.pick([0, 0, 0.5, 1]);
        const before = await cellSize(app);
        const taps = await tapsBy(app, () =>
          withPalm(hand, luck, hasPalm && shifted(middle, 140, 140), async (shift) => {
            await hand.down(0, shifted(middle, -gap[0] / 2, -gap[1] / 2));
            hand.wait(luck.below(150));
            await hand.down(1, shifted(middle, gap[0] / 2, gap[1] / 2));
            await hand.move([0, -share * stroke[0], -share * stroke[1]], [1, ...stroke]);
            await shift();
            await hand.up(...(luck.oneIn(2) ? [0, 1] : [1, 0]));
          }),
        );
        const which = `${game}, pinch ${nth}`;
        assert.deepEqual(taps, [], which);
        const factor = Math.hypot(...gap.map((side, axis) => side + (1 + share) * stroke[axis])) / 100;
        if (zooms && factor > 1.15) assert.ok((await cellSize(app)) > before, which);
      }
    }
  });
}

test("a still thumb and a finger that moves askew zoom, however long the thumb was down first", async () => {
  const hand = await thumbs(app);
  for (const ms of [0, 400, 1000]) {
    await round(app, "link", WIDE);
    await settled(app);
    const [middle, before] = [await centreOf(app.page.locator(".board canvas")), await cellSize(app)];
    const taps = await tapsBy(app, async () => {
      await hand.down(0, shifted(middle, -60, 0));
      hand.wait(ms);
      await hand.down(1, shifted(middle, 60, 0));
      await hand.move([1, -42, -44]);
      await hand.up(1, 0);
    });
    assert.deepEqual(taps, []);
    assert.ok((await cellSize(app)) < before, `after ${ms} ms`);
  }
});

test("holding the selected tile lights its kind, and leaves it selected", async () => {
  await round(app, "link", { level: 3 });
  const cell = (await viewOf(app, "link")).cells.findIndex((kind) => kind > 0);
  const [hand, point] = [await thumbs(app), await middleOf(app, cell)];
  await tapsBy(app, () => hand.tap(0, point));
  const taps = await tapsBy(app, async () => {
    await hand.down(0, point);
    await app.page.locator("#announcer", { hasText: /Marked/i }).waitFor();
    await hand.up(0);
  });
  assert.deepEqual(taps, []);
  await expectView(app, "link", { selected: cell });
});

test("a wide Link board opens on an upright phone with tiles that can be tapped, and 0 shows it whole", async () => {
  await round(app, "link", WIDE);
  await eventually(async () => assert.ok((await cellSize(app)) >= 32));
  await (await thumbs(app)).tap(0, await middleOf(app, 0));
  await expectView(app, "link", { selected: 0 });
  await app.page.keyboard.press("0");
  assert.ok((await middleOf(app, 29)).x < 390);
});

test("a button takes every tap with tremor once, with or without a palm", async () => {
  const [hand, luck] = [await thumbs(app), chance(SEED, "buttons")];
  await round(app, "flip", { level: 5 });
  for (let cell = 0; cell < 20; cell++) await app.invoke("tap", { game: "flip", cell });
  await go(app, "open", "flip");
  await settled(app);
  const undo = await centreOf(app.page.getByRole("button", { name: "Undo" }));
  for (const palm of [null, { x: 190, y: 30 }]) {
    const undos = await sentBy(app, "undo", () =>
      withPalm(hand, luck, palm, async () => {
        for (let taps = 0; taps < 8; taps++) await shakyTap(hand, luck, undo, 24);
      }),
    );
    assert.equal(undos.length, 8);
  }
});

test("a finger that scrolls a list, or pinches on two buttons, presses nothing", async () => {
  const hand = await thumbs(app);
  await app.page.setViewportSize({ width: 390, height: 500 });
  await go(app, "menu", "slide");
  await app.page.getByRole("button", { name: /photo/i }).last().click();
  const pictures = app.page.locator("button.picture");
  await pictures.first().waitFor();
  await settled(app);
  await app.page.evaluate(() => {
    window.clicks = 0;
    window.addEventListener("click", () => window.clicks++, true);
  });
  await pictures.nth(1).scrollIntoViewIfNeeded();
  const [left, right] = [await centreOf(pictures.nth(0)), await centreOf(pictures.nth(1))];
  for (const travel of [20, 0]) {
    await hand.down(0, left);
    await hand.down(1, right);
    await hand.move([0, travel, 0], [1, -36, 0]);
    await hand.up(1, 0);
  }
  await hand.down(0, right);
  await hand.move([0, 0, -36]);
  await hand.up(0);
  await sentBy(app, "home", () => {});
  assert.equal(await app.page.evaluate(() => window.clicks), 0);
});
