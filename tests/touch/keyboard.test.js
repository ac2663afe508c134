// Playing with no pointer: by keys, and by the names and announcements that a screen reader uses.

import assert from "node:assert/strict";
import { test } from "node:test";

import { go, round } from "../support/screens.js";
import { eventually, expectView, sentBy, sharedApp } from "../support/touch.js";

const app = sharedApp({ viewport: { width: 1000, height: 700 }, hasTouch: false, isMobile: false });

async function type(...keys) {
  for (const key of keys) await app.page.keyboard.press(key);
}
const focused = () =>
  app.page.evaluate(
    () => document.activeElement.getAttribute("aria-label") ?? document.activeElement.innerText,
  );
const announced = (pattern) =>
  eventually(async () => assert.match(await app.page.textContent("#announcer"), pattern));

async function tabTo(pattern) {
  for (let presses = 0; presses < 40; presses++) {
    if (pattern.test(await focused())) return;
    await type("Tab");
  }
  assert.fail(`Tab never reaches ${pattern}`);
}

test("Tab and Enter lead from home into a game, with the focus visible", async () => {
  await tabTo(/^Flip/);
  assert.equal(await app.page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), "solid");
  await type("Enter");
  await app.page.getByRole("heading", { name: "The Climb" }).waitFor();
  await tabTo(/^Level 1/);
  await type("Enter");
  await app.page.getByRole("grid").waitFor();
  await tabTo(/Orange sun/);
  await type("Enter");
  await app.page.getByRole("heading", { name: "Level 2" }).waitFor();
});

test("Link is won by arrows and Enter, and says what happens", async () => {
  await round(app, "link", { code: "link:2x2:none:aabb" });
  await type("ArrowRight");
  assert.equal(await focused(), "Apple, row 1, column 1");
  await type("Enter");
  await announced(/Apple selected/);
  await type("ArrowRight", "Enter");
  await announced(/Linked. 2 tiles left/);
  await type("ArrowDown", " ", "ArrowLeft", " ");
  await announced(/3 of 3 stars/);
  assert.match(await focused(), /Levels/);
});

test("arrows slide pieces, and the usual keys undo and redo", async () => {
  await round(app, "slide", { code: "slide:3x3:0,1,2,4,5,3,7,8,6" });
  await type("ArrowLeft");
  await app.page.getByRole("gridcell", { name: "Piece 1, in place" }).waitFor();
  for (const [key, moves] of [
    ["Control+z", 0],
    ["Control+y", 1],
    ["Meta+z", 0],
    ["Control+Shift+Z", 1],
    ["z", 0],
    ["y", 1],
  ]) {
    await type(key);
    await expectView(app, "slide", { moves });
  }
  await type("h");
  await announced(/^Get the gap .* Marked: Piece 2, row 1, column 3; .* Show me costs a star.$/);
  await type("m");
  await announced(/ Tap: /);
  await type("b");
  await announced(/Hint: Piece 2, row 1, column 3. 3 moves to go/);
  // Quicker than Rust answers: each key must still see the gap where the one before left it.
  await app.page.evaluate(() => {
    for (const key of ["ArrowLeft", "ArrowUp", "ArrowUp"])
      document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await expectView(app, "slide", { status: "won", moves: 4 });
});

test("holding Escape pauses, and stays paused", async () => {
  await round(app, "flip", { level: 3 });
  for (let repeats = 0; repeats < 2; repeats++) await app.page.keyboard.down("Escape");
  await app.page.keyboard.up("Escape");
  assert.equal(await app.page.getByRole("dialog").count(), 1);
});

test("the wait for a result holds up no key on the next screen", async () => {
  const isStillWaiting = await app.page.evaluate(async () => {
    const [{ go }, settling] = await Promise.all([import("/core/go.js"), import("/core/settling.js")]);
    settling.ignoreInputBriefly();
    await go.settings();
    return settling.isSettling();
  });
  assert.equal(isStillWaiting, false);
});

test("a sheet keeps the focus, closes on Escape, and gives the focus back", async () => {
  await go(app, "home");
  await tabTo(/^Rules/);
  await type("Enter");
  await app.page.getByRole("dialog").waitFor();
  for (let presses = 0; presses < 10; presses++) {
    await type("Tab");
    assert.ok(await app.page.evaluate(() => Boolean(document.activeElement.closest(".sheet"))));
  }
  await type("Escape");
  assert.equal(await focused(), "Rules");
});

test("letters go by what the key says, or by its place where that is not Latin", async () => {
  await round(app, "flip", { level: 5 });
  for (const [layout, event, command, times] of [
    ["Russian", { key: "я", code: "KeyZ", ctrlKey: true }, "undo", 1],
    ["Russian", { key: "Я", code: "KeyZ", ctrlKey: true, shiftKey: true }, "redo", 1],
    ["Greek", { key: "υ", code: "KeyY" }, "redo", 1],
    ["German", { key: "z", code: "KeyY" }, "undo", 1],
    ["French", { key: "w", code: "KeyZ" }, "undo", 0],
    ["Bépo", { key: "à", code: "KeyZ" }, "undo", 0],
    ["Dvorak", { key: ";", code: "KeyZ" }, "undo", 0],
    ["Pinyin", { key: "Process", code: "KeyH" }, "advise", 1],
  ]) {
    await app.page.getByRole("gridcell").first().dispatchEvent("click");
    if (command === "redo") await type("z");
    await sentBy(app, "tap", () => {});
    const sent = await sentBy(app, command, () => app.page.dispatchEvent("body", "keydown", event));
    assert.equal(sent.length, times, `${layout}: ${event.key}`);
  }
});

test("with an input method on, arrows still move and Enter still taps", async () => {
  await round(app, "flip", { level: 3 });
  for (const code of ["ArrowDown", "ArrowDown", "Enter"])
    await app.page.dispatchEvent(":focus", "keydown", { key: "Process", code });
  assert.match(await focused(), /row 2, column 1/);
  await expectView(app, "flip", { moves: 1 });
});
