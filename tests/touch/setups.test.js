// Custom boards and pictures: their forms, what is offered again, and a picture that cannot be played.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { jpeg, png } from "../support/pictures.js";
import { newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { go, round } from "../support/screens.js";
import { eventually, expectView, relaunch, viewOf } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const { invoke } = app;
const valueOf = (name) => app.page.getByRole("textbox", { name }).inputValue();
const isChosen = async (name) => (await screen.button(name).getAttribute("aria-pressed")) === "true";
const SMALL = { cols: 2, rows: 2 };

async function openFromMenu(game, name) {
  await go(app, "menu", game);
  await screen.tap(name);
}

/** Gives the id of the last. */
async function addPhotos(count) {
  const picture = (await jpeg(app.page, png(64, 64))).toString("base64");
  let id;
  for (let added = 0; added < count; added++)
    id = await invoke("add_photo", { jpeg: picture, thumb: picture });
  return id;
}

test("custom setups, the picture and its size outlast a launch", async () => {
  await openFromMenu("link", "Custom board");
  await screen.tap("Columns: more");
  await app.page.getByLabel("Movement").selectOption("Tiles fall");
  await screen.tap("Play");
  await screen.text("After each link, the tiles fall.");
  await openFromMenu("flip", "Custom board");
  for (const name of ["Rows: less", "Hard", "Play"]) await screen.tap(name);
  await screen.heading("New here");
  await openFromMenu("guard", /^Practice/);
  for (const name of ["10 mice", "Play"]) await screen.tap(name);
  await screen.heading("Practice");
  await openFromMenu("slide", "Your photo");
  for (const name of ["Koi Pond", "4×4", "Play"]) await screen.tap(name);
  await screen.heading("Custom");

  await relaunch(app);
  await openFromMenu("link", "Custom board");
  assert.deepEqual(
    [await valueOf("Columns"), await app.page.getByLabel("Movement").inputValue()],
    ["7", "Tiles fall"],
  );
  await openFromMenu("flip", "Custom board");
  assert.deepEqual([await valueOf("Rows"), await isChosen("Hard")], ["4", true]);
  await openFromMenu("guard", /^Practice/);
  assert.equal(await valueOf("Mice"), "10");
  await openFromMenu("slide", "Your photo");
  assert.deepEqual([await isChosen("Koi Pond"), await isChosen("4×4")], [true, true]);
});

test("the gallery names the level that opens a picture, and offers it once that is won", async () => {
  // The page remembers what an earlier test chose.
  await relaunch(app);
  await openFromMenu("slide", "Your photo");
  await screen.tap(/^Lion Dance, .*Level 11$/);
  await screen.text("Win level 11 to open “Lion Dance”.");
  assert.equal(await isChosen("Red Sails"), true);
  assert.equal(await app.page.locator(".picture:not(.locked)").count(), 10);

  await playPuzzle(invoke, "slide", { level: 11 });
  await relaunch(app);
  await openFromMenu("slide", "Your photo");
  for (const name of ["Lion Dance", "Play"]) await screen.tap(name);
  await screen.heading("Custom");
  await expectView(app, "slide", { status: "playing", picture: "lion-dance" });
});

test("behind a screenful of photos, the picture that Play starts is the one marked in view", async () => {
  const newest = await addPhotos(24);
  await relaunch(app);
  for (const picture of [newest, "snow-temple"]) {
    await openFromMenu("slide", "Your photo");
    const marked = await app.page.locator(".picture[aria-pressed=true]").boundingBox();
    const body = await app.page.locator(".page-body").boundingBox();
    assert.ok(marked.y >= body.y && marked.y + marked.height <= body.y + body.height + 1);
    await screen.tap("Play");
    await expectView(app, "slide", { picture });
    await invoke("start", { game: "slide", setup: { custom: SMALL, picture: "snow-temple" } });
    await relaunch(app);
  }
});

test("a damaged photo is refused before the round under way is touched", async () => {
  const photo = await addPhotos(1);
  await writeFile(path.join(app.dataDir, "photos", `${photo}.jpg`), "no longer a picture");
  await round(app, "slide", { custom: { cols: 3, rows: 3 } }, 1);
  const { id } = await viewOf(app, "slide");
  await openFromMenu("slide", "Your photo");
  await screen.tap("Photo 1");
  await screen.tap("Play");
  await screen.text("That photo is damaged or gone");
  assert.equal(await screen.count(".sheet"), 0);
  await expectView(app, "slide", { id, moves: 1 });
});

test("a deleted photo is warned of once, and Another takes a picture that exists", async () => {
  const picture = await addPhotos(1);
  const [last] = await playPuzzle(invoke, "slide", { custom: SMALL, picture }, { short: 1 });
  await invoke("delete_photo", { id: picture });
  await screen.show("slide");
  await screen.text("another picture stands in");
  await relaunch(app);
  await app.page.getByRole("img", { name: "Red Sails" }).waitFor();
  assert.equal(await screen.count(".toast"), 0);

  await screen.tapCell(last);
  await screen.result();
  await screen.tap("Another");
  await expectView(app, "slide", { status: "playing", picture: "red-sails" });
});

test("with no room for another photo, that is said before any file is picked", async () => {
  await addPhotos(await invoke("photo_room"));
  let pickers = 0;
  app.page.on("filechooser", () => pickers++);
  await openFromMenu("slide", "Your photo");
  await screen.tap(/^Add a photo There is no room/);
  await app.page.locator(".toast", { hasText: "Delete one first" }).waitFor();
  for (const name of ["Photo 1", "Delete this photo", "Delete"]) await screen.tap(name);
  await Promise.all([app.page.waitForEvent("filechooser"), screen.tap(/^Add a photo It stays/)]);
  assert.equal(pickers, 1);
});

test("Link's form keeps the kinds within the board, and names the true limit of what is typed", async () => {
  const field = (name) => app.page.getByRole("textbox", { name });
  const holds = (name, value) => eventually(async () => assert.equal(await field(name).inputValue(), value));
  await openFromMenu("link", "Custom board");
  for (const side of ["Columns", "Columns", "Rows", "Rows"]) await screen.tap(`${side}: less`);
  await holds("Kinds", "8");
  await screen.tap("Rows: more");
  await holds("Kinds", "9");
  await screen.tap("Rows: less");
  await holds("Kinds", "8");

  await field("Kinds").fill("9");
  await screen.text("Kinds of tile: choose from 1 to 8.");
  await screen.tap("Play");
  await assert.rejects(viewOf(app, "link"), { kind: "noRound" });

  await field("Columns").fill("1");
  await field("Rows").fill("1");
  await holds("Columns", "2");
  await screen.tap("Play");
  await screen.heading("Custom");
  await expectView(app, "link", { custom: { cols: 2, rows: 1, kinds: 1, drift: "none" } });
});

test("an impossible Link setup says what to change, and a possible one starts", async () => {
  await openFromMenu("link", "Custom board");
  for (const name of ["Columns", "Rows"]) await app.page.getByRole("textbox", { name }).fill("５");
  await screen.tap("Play");
  await screen.text("Make the columns or the rows an even number");
  await screen.tap("Rows: more");
  await app.page.getByLabel("Movement").selectOption("Tiles fall");
  await screen.tap("Play");
  await screen.text("After each link, the tiles fall.");
  await expectView(app, "link", { cols: 5, rows: 6, drift: "down" });
});

test("a number may be typed with commas, spaces or full-width digits, and Enter starts the round", async () => {
  for (const [typed, walkers] of Object.entries({
    "1,000": 1000,
    "１，０００": 1000,
    "1 000": 1000,
    " ２５ ": 25,
  })) {
    await openFromMenu("guard", /^Practice/);
    await app.page.getByRole("textbox").fill("1,001");
    await screen.text("Mice: choose from 1 to 1,000.");
    await app.page.getByRole("textbox").fill(typed);
    await app.page.keyboard.press("Enter");
    await app.page.locator(".guard").waitFor();
    await expectView(app, "guard", { custom: { walkers } });
  }
});
