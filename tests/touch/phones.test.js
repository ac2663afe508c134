// What the page asks of a phone, and what it does where there is nobody to ask.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";

import { file, png } from "../support/pictures.js";
import { playUnaided } from "../support/play.js";
import { SCREENS, go, press, round, tapCell } from "../support/screens.js";
import { eventually, setHidden, sharedApp } from "../support/touch.js";

const app = sharedApp({ deviceScaleFactor: 2 });

/** Runs in the page before its own scripts. It gives it what `system` has, and notes each call in `asked`. */
function standIn(system) {
  window.asked = [];
  const noting = (...names) =>
    Object.fromEntries(
      names.map((name) => [name, async (...args) => void window.asked.push([name, ...args])]),
    );
  window.__TAURI__.clipboardManager = noting("writeText");
  if (system === "old") CSS.supports = () => false;
  if (system === "android") {
    Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (Linux; Android 14)" });
    window.dimsumAndroid = noting("colourBars", "share", "buzz", "claimEdges");
    window.__TAURI__.app = {
      async onBackButtonPress(handler) {
        window.pressBack = handler;
        return { unregister: async () => delete window.pressBack };
      },
    };
  }
  if (system !== "android" && system !== "ios") return;
  const request = async () => (
    window.asked.push(["awake", true]),
    { release: () => window.asked.push(["awake", false]) }
  );
  Object.defineProperty(navigator, "wakeLock", { value: system === "android" ? { request } : undefined });
  if (system === "android") return;
  window.__TAURI__.haptics = noting("impactFeedback", "notificationFeedback");
  Object.assign(navigator, noting("share"));
  const { supports } = CSS;
  CSS.supports = (...query) => query[1] === "-apple-system-body" || supports(...query);
}

/** Opens the app as a new player's on `system`. */
async function openOn(system) {
  // The saves go while no page is open, since one that was still resuming its round would open it in the new saves.
  await app.relaunch({
    meanwhile: () => rmSync(app.dataDir, { recursive: true, force: true }),
    beforeLoad: (page) => page.addInitScript(standIn, system),
  });
  if (system !== "old") await app.page.locator("main").waitFor();
}

const asked = (name) =>
  app.page.evaluate(
    (name) => window.asked.filter(([each]) => each === name).map(([, ...args]) => args),
    name,
  );
const expectLast = (name, args) => eventually(async () => assert.deepEqual((await asked(name)).at(-1), args));

test("a webview that is too old asks for an update in every language, and a newer one does not", async () => {
  await openOn("old");
  assert.match(
    await app.page.locator("body").innerText(),
    /^Dim Sum needs a newer.*\s+点心需要更新.*\s+點心需要較新.*$/,
  );
  await openOn("desktop");
  assert.equal(await app.page.getByText("needs a newer").count(), 0);
});

test("Android's bars take the colour of each game and theme", async () => {
  await openOn("android");
  await expectLast("colourBars", ["#fbf3e4", false]);
  await round(app, "flip", { level: 4 });
  await expectLast("colourBars", ["#dcdbf8", false]);
  await app.page.emulateMedia({ colorScheme: "dark" });
  await expectLast("colourBars", ["#1d1921", true]);
  await app.page.emulateMedia({ colorScheme: "light" });
  await go(app, "home");
  await expectLast("colourBars", ["#fbf3e4", false]);
});

async function shareADeal() {
  await SCREENS["link-pause"](app);
  await press(app, "share");
}

test("sharing opens a phone's share sheet, and elsewhere copies", async () => {
  for (const [system, way, other] of [
    ["android", "share", "writeText"],
    ["ios", "share", "writeText"],
    ["desktop", "writeText", "share"],
  ]) {
    await openOn(system);
    await shareADeal();
    await eventually(async () => assert.match(JSON.stringify(await asked(way)), /Dim Sum · Link/));
    assert.deepEqual(await asked(other), []);
  }
});

test("a share sheet that fails copies instead, and one that the player closes does not", async () => {
  await openOn("ios");
  const copiesAfter = (name) =>
    app.page.evaluate(async (name) => {
      navigator.share = () => Promise.reject(new DOMException("", name));
      await (await import("/screens/share.js")).shareText("a code");
      return window.asked.filter(([each]) => each === "writeText").length;
    }, name);
  assert.equal(await copiesAfter("AbortError"), 0);
  assert.equal(await copiesAfter("NotAllowedError"), 1);
});

test("only Android has a button for the camera, whose photo goes on to be cropped", async () => {
  const take = () => app.page.getByRole("button", { name: "Take a photo" });
  await openOn("ios");
  await SCREENS["slide-gallery"](app);
  await app.page.locator(".add-photo").waitFor();
  assert.equal(await take().count(), 0);

  await openOn("android");
  await SCREENS["slide-gallery"](app);
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), take().tap()]);
  assert.equal(await chooser.element().getAttribute("capture"), "environment");
  await chooser.setFiles(file("photo.png", png(400, 300)));
  await app.page.locator(".crop").waitFor();
});

test("the display stays lit over a board, until a pause, another screen or five idle minutes", async () => {
  await openOn("android");
  await round(app, "flip", { level: 4 });
  await expectLast("awake", [true]);
  await press(app, "tool.pause");
  await expectLast("awake", [false]);
  await round(app, "flip", { level: 4 });
  await expectLast("awake", [true]);
  await go(app, "home");
  await expectLast("awake", [false]);

  await app.page.evaluate(() => {
    const { setTimeout: real } = window;
    window.setTimeout = (work, ms) => (ms === 300_000 ? void (window.idle = work) : real(work, ms));
  });
  await round(app, "flip", { level: 4 });
  await expectLast("awake", [true]);
  await app.page.evaluate(() => window.idle());
  await expectLast("awake", [false]);
});

test("a move, a win and a loss each have their own feel, on a phone with no wake lock too", async () => {
  await openOn("ios");
  await round(app, "flip", { level: 4 });
  await tapCell(app, 0);
  await expectLast("impactFeedback", ["light"]);

  await go(app, "home");
  const [last] = await playUnaided(app.invoke, "slide", { level: 2 }, 1);
  await go(app, "open", "slide");
  await tapCell(app, last);
  await expectLast("notificationFeedback", ["success"]);

  await round(app, "link", { level: 24 });
  await app.invoke("tick", { game: "link", ms: 3_600_000 });
  await expectLast("notificationFeedback", ["error"]);
});

test("Android is asked for its own haptics, unless they are off", async () => {
  await openOn("android");
  await round(app, "flip", { level: 4 });
  await tapCell(app, 0);
  await expectLast("buzz", ["light"]);

  await go(app, "settings");
  await app.page.getByRole("switch", { name: "Haptics" }).tap();
  await round(app, "flip", { level: 4 });
  await tapCell(app, 0);
  await app.page.getByRole("gridcell", { name: "Blue moon, row 1, column 1" }).waitFor();
  assert.deepEqual(await asked("buzz"), [["light"]]);
});

test("Android's back gesture is kept from the middle of Guard's field only while it is played", async () => {
  await openOn("android");
  await SCREENS.guard(app);
  const { y, height } = await app.page.locator(".arena").boundingBox();
  const [top, bottom] = (await asked("claimEdges")).at(-1).map((pixels) => pixels / 2);
  assert.equal(bottom - top, 200);
  assert.ok(Math.abs((top + bottom) / 2 - (y + height / 2)) < 20);
  await press(app, "tool.pause");
  await expectLast("claimEdges", [0, 0]);
});

test("text follows the size set in iOS, up to double, and is left to Android's webview", async () => {
  async function rootSizeWith(systemPx) {
    await app.page.evaluate((px) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`.system-text { font-size: ${px}px }`);
      document.adoptedStyleSheets = [sheet];
    }, systemPx);
    await setHidden(app, false);
    return app.page.evaluate(() => getComputedStyle(document.documentElement).fontSize);
  }
  await openOn("ios");
  await eventually(async () => assert.equal(await rootSizeWith(25.5), "24px"));
  assert.equal(await rootSizeWith(53), "32px");
  assert.equal(await rootSizeWith(17), "16px");
  await openOn("android");
  await expectLast("colourBars", ["#fbf3e4", false]);
  assert.equal(await rootSizeWith(25.5), "16px");
});

test("Android's Back closes the dialog, then the game, then is left to close the app", async () => {
  await openOn("android");
  await round(app, "flip", { level: 4 });
  await app.page.getByRole("button", { name: "Pause" }).tap();
  await app.page.evaluate(() => window.pressBack());
  await app.page.getByRole("dialog").waitFor({ state: "detached" });
  await app.page.getByRole("grid").waitFor();
  await app.page.evaluate(() => window.pressBack());
  await app.page.getByRole("button", { name: "Continue" }).waitFor();
  await app.page.waitForFunction(() => !window.pressBack);
});

test("controls stay inside the safe areas", async () => {
  await openOn("ios");
  const session = await app.page.context().newCDPSession(app.page);
  await session.send("Emulation.setSafeAreaInsetsOverride", {
    insets: { top: 59, bottom: 34, left: 20, right: 20 },
  });
  await round(app, "link", { level: 12 });
  for (const opening of [() => {}, () => press(app, "tool.pause")]) {
    await opening();
    await eventually(async () => {
      for (const control of await app.page.locator("button, h1").all()) {
        const { x, y, width, height } = await control.boundingBox();
        assert.ok(x >= 20 && y >= 59 && x + width <= 390 - 20 && y + height <= 844 - 34);
      }
    });
  }
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: {} });
});
