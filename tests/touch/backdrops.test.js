// The backdrops of Link's chapters: each is its own, leaves the board as easy to read, and stays still.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CREAM, GOLD } from "../../ui/canvas/shapes.js";
import { configure, go, round, tapCell } from "../support/screens.js";
import { eventually, expectView, exposeBoard, resize, sharedApp, untilStill } from "../support/touch.js";

const app = sharedApp({ viewport: { width: 360, height: 780 } });

/** The first level of each chapter. */
const chapters = async (pack) =>
  (await app.invoke("levels", { game: "link", pack })).filter(
    ({ chapter }, at, levels) => chapter !== levels[at - 1]?.chapter,
  );

/** Runs in the page: the whole of the board's backdrop as the theme shows it, and the colours that lie on it. */
async function measureBackdrop([chapter, marks]) {
  const { Backdrop } = await import("/board/backdrop.js");
  const { loadImage } = await import("/canvas/sprites.js");
  const style = getComputedStyle(document.querySelector(".board"));
  const colour = (name) => style.getPropertyValue(`--${name}`).trim();
  const backdrop = new Backdrop(await loadImage(`/backdrops/${chapter}.svg`));
  backdrop.paint({ canvas: { width: 400, height: 400 }, colour }, null);
  const { data } = backdrop.canvas.getContext("2d").getImageData(0, 0, 400, 400);

  // Luminance and contrast are WCAG's.
  const linear = Array.from({ length: 256 }, (_, byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  const luminance = (r, g, b) => 0.2126 * linear[r] + 0.7152 * linear[g] + 0.0722 * linear[b];
  const ofHex = (hex) => luminance(...hex.match(/\w\w/g).map((byte) => parseInt(byte, 16)));
  const contrast = (hex, behind) => (ofHex(hex) + 0.05) / (behind + 0.05);

  const count = data.length / 4;
  let [lightest, mean, holes] = [0, 0, 0];
  const hue = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const light = luminance(data[at], data[at + 1], data[at + 2]);
    lightest = Math.max(lightest, light);
    mean += light / count;
    holes += data[at + 3] < 255;
    for (const channel of [0, 1, 2]) hue[channel] += data[at + channel] / count;
  }
  return {
    holes,
    hue,
    tileOnFelt: contrast(colour("tile"), ofHex(colour("tray"))),
    tile: contrast(colour("tile"), mean),
    tileAtWorst: contrast(colour("tile"), lightest),
    edgeAtWorst: contrast(marks.edge, lightest),
    hintAtWorst: contrast(marks.hint, lightest),
  };
}

for (const theme of ["dark", "light"]) {
  test(`in the ${theme} theme, tiles and marks stand out from every backdrop, and no two look alike`, async () => {
    await configure(app, { theme });
    await round(app, "link", { level: 4 });
    const seen = [];
    for (const { chapter } of [...(await chapters()), ...(await chapters("specials"))]) {
      // The red of the selection and of the line is edged in cream, and a hint's ring is gold.
      const found = await app.page.evaluate(measureBackdrop, [chapter, { edge: CREAM, hint: GOLD }]);
      const facts = `${chapter}: ${JSON.stringify(found)}`;
      assert.equal(found.holes, 0, facts);
      assert.ok(found.tile >= found.tileOnFelt, facts);
      assert.ok(found.tileAtWorst >= 4.5 && found.edgeAtWorst >= 4.5 && found.hintAtWorst >= 3, facts);
      for (const other of seen) {
        const apart = Math.hypot(...found.hue.map((value, channel) => value - other.hue[channel]));
        assert.ok(apart > 14, `${chapter} is ${apart} from ${other.chapter}`);
      }
      seen.push({ chapter, ...found });
    }
    assert.equal(seen.length, 13);
  });
}

/** Whether the backdrop is what shows, off the middle of each cell that is in view. */
async function backdropShows() {
  await exposeBoard(app);
  return app.page.evaluate(() => {
    const { stage, backdrop } = window.board;
    const { left, top, width, height } = stage.canvas.getBoundingClientRect();
    return [...document.querySelectorAll("[data-cell]")].flatMap((element) => {
      const box = element.getBoundingClientRect();
      const [x, y] = [box.left + box.width * 0.3 - left, box.top + box.height * 0.3 - top];
      if (x < 0 || y < 0 || x >= width || y >= height) return [];
      const [shown, picture] = [stage, backdrop].map(
        (it) => it?.canvas.getContext("2d").getImageData(x, y, 1, 1).data,
      );
      return {
        cell: Number(element.dataset.cell),
        opaque: shown[3] === 255,
        shows: String(shown) === String(picture),
      };
    });
  });
}

/** Waits until the backdrop shows through the empty cells alone. */
const expectBackdropUnder = ({ cells }) =>
  eventually(async () => {
    const found = await backdropShows();
    assert.ok(found.length > 10);
    assert.deepEqual(
      found,
      found.map(({ cell }) => ({ cell, opaque: true, shows: cells[cell] === 0 })),
    );
  });

test("a backdrop shows where tiles have gone, upright, sideways and on a desktop", async () => {
  await round(app, "link", { level: 19 }, 10);
  const view = await expectView(app, "link", { chapter: "orchard" });
  for (const [width, height] of [
    [360, 780],
    [780, 360],
    [1280, 800],
  ]) {
    await app.page.setViewportSize({ width, height });
    await expectBackdropUnder(view);
  }
});

test("a backdrop is painted for a new theme, and not for a link or while a zoomed board moves", async () => {
  await resize(app, 320, 568);
  await round(app, "link", { level: 100 });
  const { hint } = await app.invoke("hint", { game: "link" });
  await untilStill(app, 100);
  await exposeBoard(app);
  await app.page.evaluate(() => {
    const ctx = window.board.backdrop.canvas.getContext("2d");
    window.paints = 0;
    ctx.drawImage = (...args) => (
      window.paints++,
      CanvasRenderingContext2D.prototype.drawImage.apply(ctx, args)
    );
  });
  const paints = () => app.page.evaluate(() => window.paints);

  for (const cell of hint.cells) await tapCell(app, cell);
  const view = await expectView(app, "link", { moves: 1 });
  await expectBackdropUnder(view);
  assert.equal(await paints(), 0);

  for (const key of ["+", "+", "+", "Shift+ArrowDown", "Shift+ArrowLeft"]) {
    await app.page.keyboard.press(key);
    await app.page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await expectBackdropUnder(view);
  assert.equal(await paints(), 1, "once, to fill the canvas");

  await configure(app, { theme: "dark" });
  assert.equal(await paints(), 2);
});

test("a daily keeps the felt, and the level picker shows each chapter's art", async () => {
  await round(app, "link", { daily: "2026-09-28" });
  await eventually(async () =>
    assert.ok((await backdropShows()).every(({ opaque, shows }) => opaque && !shows)),
  );

  await go(app, "menu", "link", "classic");
  const headings = await app.page.locator(".heading img").all();
  const all = await chapters();
  assert.ok(headings.length > 1);
  for (const [at, image] of headings.entries()) {
    await image.scrollIntoViewIfNeeded();
    await eventually(async () =>
      assert.equal(await image.getAttribute("src"), `/backdrops/${all[at].chapter}.svg`),
    );
    await image.evaluate((image) => image.decode());
  }
});
