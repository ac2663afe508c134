// What the sweep of sizes cannot see in one still screen: the board staying put during play, what a large
// window gains, toasts off the screen of a round, and Link's two gauges.

import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";

import { PNG } from "pngjs";

import { LANGUAGES } from "../support/looks.js";
import { outlastDoubleTap, playUnaided } from "../support/play.js";
import { showHint, stopClocks } from "../support/rounds.js";
import { SCREENS, configure, go, round, settled, tapCell, word } from "../support/screens.js";
import { cellSize, expectView, sharedApp } from "../support/touch.js";
import { WORDS } from "../support/words.js";

const app = sharedApp({ reducedMotion: "reduce" });

async function resize(width, height, text = "") {
  await app.page.setViewportSize({ width, height });
  await app.page.evaluate((text) => (document.documentElement.style.fontSize = text), text);
  await settled(app);
}
beforeEach(() => app.page.evaluate(stopClocks));
afterEach(() => app.page.evaluate(() => (document.documentElement.style.fontSize = "")));

const boardBox = () => settled(app).then(() => app.page.locator(".board").boundingBox());

const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844, "200%"],
  [1180, 820],
];

for (const size of SIZES) {
  test(`a hint's line does not move the board, at ${size.join(" ")}`, async () => {
    await resize(...size);
    await round(app, "slide", { custom: { cols: 6, rows: 6 } });
    await app.page.locator(".goal", { hasText: "moves" }).waitFor();
    const before = await boardBox();
    await showHint(app);
    assert.deepEqual(await boardBox(), before);
  });

  test(`a combo, a growing score and a lost star do not move the board, at ${size.join(" ")}`, async () => {
    await resize(...size);
    const setup = { daily: "2026-09-30", fresh: true };
    await go(app, "home");
    const taps = await playUnaided(app.invoke, "link", setup, Infinity);
    await go(app, "open", "link");
    const before = await boardBox();
    for (const cell of taps.slice(0, 14)) await tapCell(app, cell);
    await expectView(app, "link", { moves: 7 });
    await app.page.locator(".combo").waitFor();
    assert.deepEqual(await boardBox(), before);
    await app.page.keyboard.press("s");
    await app.page.locator(".sheet").waitFor().then(outlastDoubleTap);
    await app.page.locator(".sheet").getByRole("button", { name: "Shuffle" }).click();
    await app.page.locator(".goal [src$='empty.svg']").waitFor();
    assert.deepEqual(await boardBox(), before);
  });
}

test("large text leaves a phone's cells their size, and is itself larger", async () => {
  const labelSize = () =>
    app.page
      .locator(".figure span")
      .first()
      .evaluate((label) => parseFloat(getComputedStyle(label).fontSize));
  for (const [game, setup, text, leastLabel] of [
    ["flip", { level: 4 }, "200%", 18],
    ["slide", { custom: { cols: 8, rows: 8 } }, "130%", 16],
  ]) {
    await resize(390, 844);
    await round(app, game, setup);
    const usual = await cellSize(app);
    await resize(390, 844, text);
    assert.ok((await cellSize(app)) >= usual * 0.95, `${game}'s cells were ${usual} px`);
    assert.ok((await labelSize()) >= leastLabel);
  }
});

/** Runs in the page: shows each text in the line, and gives those that move the board or do not fit. */
function sentencesThatSpill(texts) {
  const [sentence, status, board] = [".sentence", ".status", ".board"].map((each) =>
    document.querySelector(each),
  );
  const place = () => JSON.stringify(board.getBoundingClientRect());
  const before = place();
  return texts.filter((text) => {
    sentence.textContent = text;
    const chips = document.querySelector(".chips");
    const tooLarge = (part) => part.scrollWidth > part.clientWidth + 4;
    const lowest = Math.max(...[sentence, chips].map((part) => part.getBoundingClientRect().bottom));
    return place() !== before || [status, sentence, chips].some(tooLarge) || lowest > innerHeight;
  });
}

for (const [game, setup] of [
  ["link", { level: 100 }],
  ["slide", { level: 33 }],
  ["flip", { level: 5 }],
]) {
  test(`every hint of ${game} fits the line beside its buttons, in every language`, async () => {
    for (const language of LANGUAGES) {
      await configure(app, { language });
      // One move by a hint takes the cap, which brings the most buttons.
      await round(app, game, setup, 1);
      await showHint(app);
      const { "advice.flip.columns": columns, "tile.dragonfruit": name } = WORDS[language];
      const values = { name, others: "1, 2, 4", last: 5 };
      const filled = (text) => text.replace(/\{(\w+)[^}]*\}/g, (_, key) => values[key] ?? 15);
      values.columns = filled(columns);
      const hints = Object.keys(WORDS[language]).filter((key) => key.startsWith(`advice.${game}.`));
      const texts = hints.map((key) => filled(WORDS[language][key]));
      for (const size of SIZES) {
        await resize(...size);
        assert.deepEqual(await app.page.evaluate(sentencesThatSpill, texts), [], size.join(" "));
        await app.page.locator(".sentence").evaluate((sentence) => (sentence.textContent = ""));
      }
    }
    await configure(app, { language: "en" });
  });
}

test("on a tablet's side, Link 100's tiles are at least 66 px", async () => {
  await resize(1180, 820);
  await round(app, "link", { level: 100 });
  await settled(app);
  assert.ok((await cellSize(app)) >= 66, `they are ${await cellSize(app)} px`);
});

test("no board has smaller cells on a tablet's side than upright", async () => {
  for (const [game, setup] of [
    ...[1, 24, 100].map((level) => ["link", { level }]),
    ["link", { custom: { cols: 30, rows: 16 } }],
    ["link", { rush: {} }],
    ["slide", { level: 33 }],
    ["slide", { speed: { side: 4 } }],
    ["flip", { level: 9 }],
  ]) {
    await round(app, game, setup);
    await app.page.evaluate(() => document.querySelector(".sheet .primary")?.click());
    for (const [long, short] of [
      [1180, 820],
      [1024, 768],
      [1280, 800],
    ]) {
      const upright = await resize(short, long).then(() => cellSize(app));
      const onItsSide = await resize(long, short).then(() => cellSize(app));
      assert.ok(onItsSide > upright - 0.5, `${JSON.stringify(setup)} at ${long}: ${upright} to ${onItsSide}`);
    }
  }
});

test("in a large window, the menus fill it and their text grows", async () => {
  await resize(1920, 1080);
  for (const name of ["home", "link-menu", "settings", "records"]) {
    await SCREENS[name](app);
    const { width, text } = await app.page.locator("main").evaluate((main) => {
      const boxes = [...main.querySelectorAll("button")].map((button) => button.getBoundingClientRect());
      const width = Math.max(...boxes.map(({ right }) => right)) - Math.min(...boxes.map(({ left }) => left));
      return { width, text: parseFloat(getComputedStyle(main).fontSize) };
    });
    assert.ok(width > 1920 * 0.85 && text > 24, `${name} is ${width} px wide, in text of ${text} px`);
  }
});

async function assertInView(locator, size) {
  const { y, height } = await locator.boundingBox();
  assert.ok(y >= 0 && y + height <= size[1], `at ${size.join(" ")}, it ends at ${y + height}`);
}

test("Home's main button is in view at every size of text", async () => {
  await go(app, "home");
  for (const text of ["", "110%", "125%", "150%", "200%"]) {
    for (const window of [
      [390, 844],
      [320, 568],
      [568, 320],
    ]) {
      await resize(...window, text);
      await assertInView(app.page.locator(".continue"), [...window, text]);
    }
  }
});

test("See the best way is in view on the smallest phone, either way up", async () => {
  await SCREENS["slide-long-win"](app);
  for (const size of SIZES.slice(0, 2)) {
    await resize(...size);
    await assertInView(app.page.getByRole("button", { name: await word(app, "best.see") }), size);
  }
});

/** Runs in the page: the names of the titles and controls that can be seen under the toast. */
function underToast() {
  const toast = document.querySelector(".toast");
  const { left, top, right, bottom } = toast.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight || bottom === top) return ["the toast is out of view"];
  const under = new Set();
  for (let y = top + 1; y < bottom; y += 6)
    for (let x = left + 1; x < right; x += 6)
      under.add(document.elementFromPoint(x, y).closest("h1, h2, button, canvas"));
  return [...under].filter(Boolean).map((element) => element.textContent || element.tagName);
}

for (const name of ["home", "link-menu", "settings", "slide-crop", "link-pause", "link", "guard"]) {
  test(`the longest warning covers nothing on ${name}`, async () => {
    await SCREENS[name](app);
    const warning = await word(app, "notice.saveFailed");
    for (const size of [
      [390, 844],
      [320, 568],
      [844, 390],
    ]) {
      await resize(...size);
      await app.page.evaluate(
        async (text) => (await import("/parts/toast.js")).toast(text, "warning"),
        warning,
      );
      assert.deepEqual(await app.page.evaluate(underToast), [], size.join("×"));
    }
    await app.page.evaluate(() => document.querySelector(".toast")?.remove());
  });
}

test("a toast is read out, and outlives its sheet and its screen", async () => {
  await SCREENS["link-pause"](app);
  const text = "A long note, which is still being read when the player goes on to somewhere else.".repeat(3);
  await app.page.evaluate(async (text) => (await import("/parts/toast.js")).toast(text), text);
  await app.page.getByRole("status").filter({ hasText: text }).waitFor();
  await app.page.keyboard.press("Escape");
  assert.ok(await app.page.locator(".toast").isVisible());
  await go(app, "home");
  assert.ok(await app.page.locator(".toast").isVisible());
  await app.page.evaluate(() => document.querySelector(".toast").remove());
});

test("with no clock, Link's progress is a row of tiles and not a bar", async () => {
  /** How often the colour changes along the middle of the gauge. */
  async function edges() {
    await settled(app);
    const { width, height, data } = PNG.sync.read(await app.page.locator(".gauge .bar").screenshot());
    const red = (x) => data[4 * (Math.floor(height / 2) * width + x)];
    return Array.from({ length: width - 1 }, (_, x) => Math.abs(red(x) - red(x + 1)) > 15).filter(Boolean)
      .length;
  }
  await round(app, "link", { level: 24 }, 4);
  assert.ok((await edges()) < 8);
  await round(app, "link", { level: 5 }, 4);
  assert.ok((await edges()) > 20);
});
