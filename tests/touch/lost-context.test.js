// Whatever is drawn on a canvas comes back whole after the GPU's memory is lost, as it may be on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PNG } from "pngjs";

import { SCREENS, configure, round, settled } from "../support/screens.js";
import { eventually, setHidden, sharedApp, untilStill } from "../support/touch.js";

const app = sharedApp({ gpu: true, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

/** Ends the GPU's process, and waits until a canvas of the test's own has been emptied by that and restored. */
async function loseContext() {
  await app.page.evaluate(async () => {
    const ctx = (window.witness = document.createElement("canvas").getContext("2d"));
    ctx.fillRect(0, 0, 300, 150);
    await createImageBitmap(ctx.canvas);
    window.restored = new Promise((done) => ctx.canvas.addEventListener("contextrestored", done));
  });
  const session = await app.page.context().browser().newBrowserCDPSession();
  await session.send("Browser.crashGpuProcess");
  const alpha = await app.page.evaluate(async () => {
    await window.restored;
    return window.witness.getImageData(0, 0, 1, 1).data[3];
  });
  assert.equal(alpha, 0);
}

/** The last canvas on the page. It is read through a copy, since reading a canvas moves it off the GPU. */
async function picture() {
  const url = await app.page.evaluate(() => {
    const canvas = [...document.querySelectorAll("canvas")].pop();
    const { width, height } = canvas;
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    copy.getContext("2d").drawImage(canvas, 0, 0);
    return copy.toDataURL();
  });
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64")).data;
}

async function expectToComeBack(lose) {
  await settled(app);
  await untilStill(app, 300);
  const before = await picture();
  assert.ok(before.some((byte) => byte > 0));
  await lose();
  await eventually(async () => {
    const after = await picture();
    const apart = before.filter((byte, at) => Math.abs(byte - after[at]) > 24).length;
    assert.ok(apart < before.length / 2000, `${apart} of ${before.length} bytes differ`);
  });
}

const untimed = (game, setup) => async () => {
  await app.invoke("configure", { changes: { relaxed: true } });
  await round(app, game, setup, 2);
};

for (const [name, show] of Object.entries({
  Link: untimed("link", { level: 24 }),
  Slide: untimed("slide", { level: 33 }),
  Flip: untimed("flip", { level: 5 }),
  Guard: () => SCREENS["guard-pause"](app),
  "the crop screen": () => SCREENS["slide-crop"](app),
  "a lesson": () => SCREENS.lesson(app),
  "Flip's menu of shapes": () => SCREENS["flip-shapes-menu"](app),
})) {
  test(`${name} comes back whole`, async () => {
    await show();
    await expectToComeBack(loseContext);
  });
}

test("faces, and the one under the board, come back whole", async () => {
  await SCREENS["link-faces"](app);
  await configure(app, { tiles: "faces" });
  await untimed("link", { level: 24 })();
  await expectToComeBack(loseContext);
  await configure(app, { tiles: "level" });
});

test("sprites that were lost while no board showed are painted again", async () => {
  const show = untimed("flip", { level: 5 });
  await show();
  await expectToComeBack(() => SCREENS.home(app).then(loseContext).then(show));
});

test("a timed round pauses while it cannot be drawn", async () => {
  await SCREENS.guard(app);
  await app.page.locator("[data-phase=playing]").waitFor();
  await loseContext();
  await app.page.getByRole("button", { name: "Resume" }).waitFor();
});

test("a loss that the webview does not report is mended on the return to the app", async () => {
  await app.page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = new Set();
    HTMLCanvasElement.prototype.getContext = function (...args) {
      window.contexts.add(getContext.apply(this, args));
      return getContext.apply(this, args);
    };
  });
  await untimed("link", { level: 100 })();
  await expectToComeBack(async () => {
    await setHidden(app, true);
    await app.page.evaluate(() => window.contexts.forEach((ctx) => ctx.reset()));
    await setHidden(app, false);
  });
});
