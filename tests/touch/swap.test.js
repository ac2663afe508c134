// Swap, under the touches of a small hand.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { showGallery } from "../support/gallery.js";
import { scratch } from "../support/paths.js";
import { heic } from "../support/pictures.js";
import { outlastDoubleTap } from "../support/play.js";
import { go, round } from "../support/screens.js";
import { colourAt, eventually, expectView, middleOf, relaunch, sharedApp } from "../support/touch.js";
import { shifted, tapsBy, thumbs, viewOf } from "../support/touch.js";

const app = sharedApp({ reducedMotion: "reduce" });
const button = (name) => app.page.getByRole("button", { name }).last();
const press = (name) => button(name).tap().then(outlastDoubleTap);
const expect = (fields) => expectView(app, "slide", fields);

/** Shows a 3×3 with no piece at home, and gives the middles of its cells. */
async function jumbled() {
  await round(app, "slide", { code: "slide:3x3:swap:2,3,4,5,6,7,8,9,1" });
  await outlastDoubleTap();
  return Promise.all(Array.from({ length: 9 }, (_, cell) => middleOf(app, cell)));
}

/** Moves finger `id`, which is down, and does not lift it. */
const carry = (hand, id, from, to) => hand.move([id, to.x - from.x, to.y - from.y]);

async function dragHome(piece) {
  const { cells, moves } = await viewOf(app, "slide");
  const [from, to] = [await middleOf(app, cells.indexOf(piece)), await middleOf(app, piece - 1)];
  const hand = await thumbs(app);
  await hand.down(0, from);
  await carry(hand, 0, from, to);
  await hand.up(0);
  return expect({ moves: moves + 1 });
}

test("a 2×2 Swap is made from a HEIC and won, with a kill in the middle, and the choice is remembered", async () => {
  await app.page.evaluate(showGallery);
  await app.page.setInputFiles("[type=file]", heic("single"));
  await app.page.locator(".crop").waitFor();
  for (const name of ["Easy swap", "2×2", "Play"]) await press(name);
  await app.page.locator(".swap .board").waitFor();
  const [picture] = await app.invoke("photos");
  await expect({ type: "swap", picture, left: 4 });
  const { cells } = await dragHome(1);

  await relaunch(app, { kill: true });
  await go(app, "open", "slide");
  await outlastDoubleTap();
  let view = await expect({ cells, picture, canUndo: true });
  while (view.status === "playing") view = await dragHome(view.placed.indexOf(false) + 1);
  await app.page.getByRole("heading", { name: "You did it!" }).waitFor();
  assert.equal(await app.page.locator(".stars, .figure, .time").count(), 0);

  await app.page.evaluate(showGallery);
  const pressed = await app.page.locator(".board-choice [aria-pressed=true]").allTextContents();
  assert.deepEqual(pressed, ["Easy swap", "2×2"]);
});

test("a piece follows the finger, and loses its seams at home", async () => {
  const [at, hand] = [await jumbled(), await thumbs(app)];
  const seam = { x: (at[1].x + at[2].x) / 2, y: at[1].y };
  const [tray, piece] = [await colourAt(app, seam), await colourAt(app, at[0])];
  await hand.down(0, at[0]);
  await carry(hand, 0, at[0], seam);
  const isLike = (colour, other) => colour.every((part, at) => Math.abs(part - other[at]) < 24);
  await eventually(async () => assert.ok(isLike(await colourAt(app, seam), piece)));
  assert.ok(!isLike(piece, tray));
  await carry(hand, 0, seam, at[1]);
  await hand.up(0);
  await expect({ cells: [3, 2, 4, 5, 6, 7, 8, 9, 1] });
  await dragHome(3);
  await eventually(async () => assert.notDeepEqual(await colourAt(app, seam), tray));
});

test("a hand that rests, comes down with the finger or in mid drag, slaps or wipes makes no move of its own", async () => {
  const [at, hand] = [await jumbled(), await thumbs(app)];
  const taps = await tapsBy(app, async () => {
    // The palm lands with the finger, and more of the hand in the middle of the drag.
    await hand.down(1, at[6]);
    await hand.down(0, at[0]);
    await carry(hand, 0, at[0], at[2]);
    hand.wait(200);
    await hand.down(2, at[7]);
    await hand.move([1, 14, -9], [2, -10, 12]);
    await carry(hand, 0, at[2], at[1]);
    await hand.up(0);
    await expect({ moves: 1 });
    // The finger taps two pieces beside it, and then the hand lifts.
    for (const cell of [3, 4]) {
      hand.wait(400);
      await hand.tap(0, at[cell]);
    }
    await hand.up(1, 2);
    await expect({ moves: 2 });

    for (const [dx, dy] of [
      [0, 0],
      [0, at[3].y - at[6].y],
    ]) {
      await hand.down(0, at[6]);
      await hand.down(1, at[8]);
      await hand.move([0, dx, dy], [1, dx, dy]);
      await hand.up(0, 1);
    }
  });
  assert.deepEqual(taps, [0, 1, 3, 4]);
});

test("a drag puts down a piece that was tapped, and one that ends off the board moves nothing", async () => {
  const [at, hand] = [await jumbled(), await thumbs(app)];
  await hand.tap(0, at[4]);
  await expect({ selected: 4 });
  const offBoard = async () => {
    await hand.down(0, at[3]);
    await carry(hand, 0, at[3], shifted(at[0], 0, -180));
    await hand.up(0);
  };
  assert.deepEqual(await tapsBy(app, offBoard), []);
  assert.deepEqual((await dragHome(1)).cells, [1, 3, 4, 5, 6, 7, 8, 9, 2]);
});

test("a backup brings a round of Swap to a second phone", async () => {
  await jumbled();
  const { cells } = await dragHome(1);
  await go(app, "home");
  const backup = path.join(scratch(), "backup.json");
  for (const command of ["back_up", "restore"]) {
    if (command === "restore") await app.newPlayer();
    app.choose(backup);
    await app.invoke(command);
  }
  await go(app, "open", "slide");
  await app.page.getByRole("gridcell", { name: "Piece 1, in place" }).waitFor();
  await expect({ cells, canUndo: true });
});

test("keys swap, undo and hint, and a screen reader hears of each", async () => {
  await jumbled();
  const hears = (text) => app.page.locator("#announcer").getByText(text).waitFor({ state: "attached" });
  const keys = async (...names) => {
    for (const name of names) await app.page.keyboard.press(name);
  };
  await keys("ArrowRight", "Enter");
  await hears("Piece 2, selected");
  await keys("ArrowRight", "Enter");
  await hears("Swapped 2 and 3. 1 of 9 in place");
  await app.page.getByRole("gridcell", { name: "Piece 2, in place, row 1, column 2" }).waitFor();
  await keys("z");
  await hears("Undone.");
  await keys("h");
  await hears("Hint: Piece 1, row 3, column 3; Piece 2, row 1, column 1.");
});

test("a hint takes the place of a toast", async () => {
  await jumbled();
  await app.page.evaluate(async () => (await import("/parts/toast.js")).toast("Words. ".repeat(99)));
  await app.page.keyboard.press("h");
  await app.page.locator("#announcer").getByText("Hint").waitFor({ state: "attached" });
  assert.equal(await app.page.locator(".toast").count(), 0);
});
