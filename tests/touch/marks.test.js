// The marks of advice can be told from the board under them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { press, round } from "../support/screens.js";
import {
  cellSize,
  colourAt,
  eventually,
  middleOf,
  resize,
  sharedApp,
  shifted,
  untilStill,
  viewOf,
} from "../support/touch.js";

const app = sharedApp({ reducedMotion: "reduce" });
const isRed = ([red, green]) => red > 200 && green < 100;
const isDark = ([red, green, blue]) => red + green + blue < 200;

async function hint(game) {
  await press(app, "tool.hint");
  const advice = await eventually(async () => (await viewOf(app, game)).advice ?? assert.fail("no advice"));
  await untilStill(app);
  return advice;
}

test("a ring on one of Flip’s suns is red, where gold would be lost", async () => {
  await round(app, "flip", { code: "flip:4x4:1011000110111111" });
  await hint("flip");
  const [middle, size] = [await middleOf(app, 1), await cellSize(app)];
  let longest = 0;
  for (let run = 0, x = 0.3 * size; x < 0.48 * size; x++) {
    run = isRed(await colourAt(app, shifted(middle, x, 0))) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  assert.ok(longest >= 4, `${longest} px of red`);
});

test("on the smallest 8×8, a piece’s number and the dashed cell’s are both whole", async () => {
  await resize(app, 320, 568);
  // Piece 1 is far from home, so the cell that it is to reach has another piece in it.
  const cells = Array.from({ length: 64 }, (_, at) => (at + 1) % 64);
  [cells[0], cells[27], cells[28]] = [28, 29, 1];
  await round(app, "slide", { code: `slide:8x8:${cells}` });
  await app.page.evaluate(async () => {
    await (await import("/core/settings.js")).configure({ numbers: true });
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    window.written = [];
    prototype.fillText = function (text, x, y) {
      if (this.canvas.isConnected) window.written.push({ text, x, y });
      return fillText.call(this, text, x, y);
    };
  });
  await hint("slide");
  const number = await app.page.evaluate(() => window.written.findLast(({ text }) => text === "1"));
  // Text is placed by its baseline, which is 4 px below the middle of its disc.
  const canvas = await app.page.locator(".board canvas").boundingBox();
  for (const angle of [1, 2, 3, 4, 5, 6, 7, 8].map((eighth) => (eighth * Math.PI) / 4)) {
    const rim = shifted(canvas, number.x + 7 * Math.cos(angle), number.y - 4 + 7 * Math.sin(angle));
    assert.ok(isDark(await colourAt(app, rim)), `its disc is covered at ${angle}`);
  }
});
