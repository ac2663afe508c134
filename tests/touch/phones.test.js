// What the page asks of a phone, and what it does where there is nobody to ask.

import assert from "node:assert/strict";
import { test } from "node:test";

import { go, round } from "../support/screens.js";
import { eventually, sharedApp } from "../support/touch.js";

const app = sharedApp();

/** Runs in the page before its own scripts. It gives it what `system` has, and notes each call in `asked`. */
function standIn(system) {
  window.asked = [];
  const noting = (...names) =>
    Object.fromEntries(
      names.map((name) => [name, async (...args) => void window.asked.push([name, ...args])]),
    );
  if (system === "old") CSS.supports = () => false;
  if (system === "android") window.dimsumAndroid = noting("colourBars");
  if (system === "android" || system === "ios") window.__TAURI__.haptics = noting("impactFeedback");
}

/** Opens the app as a new player's on `system`. */
async function openOn(system) {
  await app.relaunch();
  await app.newPlayer();
  await app.page.addInitScript(standIn, system);
  await app.page.reload();
  if (system !== "old") await app.page.locator("main").waitFor();
}

const asked = (name) =>
  app.page.evaluate(
    (name) => window.asked.filter(([each]) => each === name).map(([, ...args]) => args),
    name,
  );
const expectLast = (name, args) => eventually(async () => assert.deepEqual((await asked(name)).at(-1), args));

test("a webview that is too old asks for an update in both languages, and a newer one does not", async () => {
  await openOn("old");
  assert.match(await app.page.locator("body").innerText(), /^Dim Sum needs a newer.*\s+点心需要更新.*$/);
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
