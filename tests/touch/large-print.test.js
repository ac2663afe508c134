// Large print: its switch, its offer, and what it does to Link's tiles.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";

import { SCREENS, configure, go, press, round, settled, tapCell, word } from "../support/screens.js";
import { cellSize, colourAt, middleOf, relaunch, sharedApp, untilStill, viewOf } from "../support/touch.js";

const app = sharedApp({ reducedMotion: "reduce" });
afterEach(() => configure(app, { largePrint: false }));

const isOn = async () => (await app.invoke("home")).settings.largePrint;

test("the switch makes text larger, and lasts", async () => {
  const textSize = () =>
    app.page.locator("main").evaluate((main) => parseFloat(getComputedStyle(main).fontSize));
  await SCREENS.settings(app);
  const usual = await textSize();
  await app.page.getByRole("switch", { name: "Large print" }).tap();
  await app.page.locator("[data-large-print]").waitFor();
  await relaunch(app);
  assert.equal(await textSize(), usual * 1.25);
});

const offer = () => app.page.locator(".large-print-offer");

async function homeWithText(size) {
  await app.page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
  await go(app, "home");
}

for (const [answer, turnsOn] of [
  ["largePrint.offer", true],
  ["largePrint.decline", false],
  [null, false],
]) {
  test(`it is offered once where the system's text is large, and ${answer ?? "no answer"} ends that`, async () => {
    await app.page.evaluate(() => localStorage.clear());
    await homeWithText("");
    assert.equal(await offer().count(), 0);
    await homeWithText("130%");
    assert.equal(await offer().count(), 1);
    if (answer) await press(app, answer).then(() => offer().waitFor({ state: "detached" }));
    await relaunch(app);
    await homeWithText("130%");
    assert.deepEqual([await offer().count(), await isOn()], [0, turnsOn]);
    await homeWithText("");
  });
}

const LOOK_ALIKES = {
  "": ["peach", "bokchoy", "pepper", "gourd", "ginger", "radish"],
  "tea:": ["pipa", "har-gow", "wok", "siu-mai"],
};

for (const [set, alike] of Object.entries(LOOK_ALIKES)) {
  test(`a board of all thirty ${set ? "tea" : "fruit"} kinds keeps its cells, and loses its look-alikes`, async () => {
    const kinds = [..."abcdefghijklmnopqrstuvwxyz0123"];
    const code = `link:6x10:${set && set + "0".repeat(60) + ":"}none:${kinds.map((kind) => kind + kind).join("")}`;
    const names = () =>
      app.page.getByRole("gridcell").evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(",")[0]));
    await round(app, "link", { code });
    const [usual, { cells }] = [await names(), await viewOf(app, "link")];
    await configure(app, { largePrint: true });
    await round(app, "link", { code });
    const large = await names();
    assert.deepEqual((await viewOf(app, "link")).cells, cells);
    assert.equal(new Set(large).size, 30);
    const gone = await Promise.all(alike.map((kind) => word(app, `tile.${kind}`)));
    assert.deepEqual(new Set(usual.filter((name) => !large.includes(name))), new Set(gone));
  });
}

test("a stand-in is drawn, read out and hinted at as one thing", async () => {
  await configure(app, { largePrint: true });
  // Kind 27 is the pink peach, and its stand-in is the blue teapot.
  await round(app, "link", { code: "link:2x1:none:00" });
  await untilStill(app);
  const { x, y } = await middleOf(app, 0);
  const [red, , blue] = await colourAt(app, { x: x - (await cellSize(app)) * 0.17, y: y + 4 });
  assert.ok(blue > red + 60, `the tile's red is ${red}, and its blue ${blue}`);
  assert.equal(await app.page.getByRole("gridcell", { name: "Teapot" }).count(), 2);
  await press(app, "tool.hint");
  await app.page.locator(".status", { hasText: /teapot/i }).waitFor();
});

test("the backdrop is plain, and a selected tile's frame is thicker", async () => {
  async function look() {
    await round(app, "link", { level: 1 });
    await tapCell(app, 0);
    await settled(app);
    await untilStill(app);
    return app.page.locator(".board canvas").evaluate((canvas) => {
      const pixels = new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      const aboveTiles = pixels.slice(30 * canvas.width, 80 * canvas.width);
      const middle = aboveTiles.filter((_, at) => Math.abs((at % canvas.width) - canvas.width / 2) < 100);
      return { colours: new Set(middle).size, frame: pixels.filter((pixel) => pixel === 0xff2a32e8).length };
    });
  }
  const usual = await look();
  await configure(app, { largePrint: true });
  const large = await look();
  assert.deepEqual([usual.colours > 1, large.colours], [true, 1]);
  assert.ok(large.frame > usual.frame * 1.4, `${usual.frame} red pixels became ${large.frame}`);
});
