// Link's Specials on screen: when they open, how lids and ice answer, and that nothing tells what a lid hides.

import assert from "node:assert/strict";
import { test } from "node:test";

import { helpOf } from "../support/help.js";
import { newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { go, round, settled } from "../support/screens.js";
import { eventually, expectView, untilStill } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { says, heard, cellsNamed } = helpOf(app);

async function pressOn(cell, key) {
  await app.page.locator(`[data-cell="${cell}"]`).focus();
  await app.page.keyboard.press(key);
}

async function stillPicture() {
  await settled(app);
  await untilStill(app, 60);
  return app.page.evaluate(() => document.querySelector(".board canvas").toDataURL());
}

test("the menu says what opens the pack and leads there, and winning that level opens it", async () => {
  await playPuzzle(app.invoke, "link", { level: 9 });
  await go(app, "menu", "link", "specials");
  await screen.text("Win level 10 of Classic first.");
  assert.equal(await screen.count(".level.locked"), 10);
  await screen.tap("Classic · Level 10");
  await screen.heading("Level 10");

  await screen.leave();
  await playPuzzle(app.invoke, "link", { level: 10 });
  await go(app, "menu", "link", "specials");
  assert.deepEqual([await screen.count(".level.locked"), await screen.count(".page-body .note")], [17, 0]);
  await screen.tap(app.page.locator(".level").first());
  await screen.text("Link a tile beside a lid to lift it.");
  for (const cell of await cellsNamed(/suggested/)) await screen.tapCell(cell);
  await heard(/Uncovered: Lantern, Egg tart\./);
});

test("the packs and Rush stay in view when the menu opens at a later level", async () => {
  await app.invoke("start", { game: "link", setup: { level: 41 } });
  await go(app, "menu", "link");
  const { height } = app.page.viewportSize();
  for (const button of [
    screen.button("Specials"),
    screen.button(/^Rush/),
    app.page.locator("[aria-current]"),
  ]) {
    const box = await button.boundingBox();
    assert.ok(box.y > 0 && box.y + box.height < height, `${button} is at ${box.y}`);
  }
});

test("a covered tile says how it opens, by touch and by keys, and undo covers it again", async () => {
  await round(app, "link", { code: "link:4x3:tea:000002201100:none:a..abcbcddee" });
  await screen.tapCell(8);
  await screen.text("Link a tile beside a lid to lift it.");
  await pressOn(5, "Enter");
  await screen.text("Ice thaws when a line runs beside it.");
  await expectView(app, "link", { selected: null });

  for (const cell of [0, 3]) await screen.tapCell(cell);
  await heard(/Thawed: Egg tart, Lantern\./);
  assert.deepEqual([await cellsNamed(/in ice/), await cellsNamed(/^Lid/)], [[], [8, 9]]);
  await screen.tap("Undo");
  await eventually(async () => assert.deepEqual(await cellsNamed(/in ice/), [5, 6]));
});

test("two boards that differ only under their lids look, light and read the same", async () => {
  async function allThatIsTold(cells) {
    await round(app, "link", { code: `link:4x3:tea:000001100000:none:${cells}` });
    const told = [];
    async function note(words) {
      await words;
      const pixels = await stillPicture();
      told.push([pixels, await app.page.getByRole("grid").ariaSnapshot(), await screen.textOf("#announcer")]);
    }
    await note(pressOn(0, "f").then(() => heard(/^Marked/)));
    await note(pressOn(5, "f"));
    await pressOn(4, "Enter");
    await note(pressOn(7, "Enter").then(() => heard(/blocked by: Lid, Lid/)));
    await note(screen.tap("Hint").then(() => says(/^Try the teapot/)));
    await pressOn(5, "Enter");
    return [told, await screen.textOf(".toast")];
  }
  assert.deepEqual(await allThatIsTold("aaddcaacbbee"), await allThatIsTold("aaddcbbcbbee"));
});

test("holding a lid puts out the lit kind at once", async () => {
  await round(app, "link", { code: "link:4x3:tea:000001100000:none:aaddcaacbbee" });
  await pressOn(0, "f");
  // Moving the focus redraws the board too, so it is over before the hold.
  await app.page.locator('[data-cell="5"]').focus();
  const lit = await stillPicture();
  await app.page.keyboard.press("f");
  assert.ok((await stillPicture()) !== lit, "the light is out");
});
