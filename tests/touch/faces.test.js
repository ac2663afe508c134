// Link with the player's own faces: cutting them, playing with them, and losing them.

import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { addFaces } from "../support/faces.js";
import { scratch } from "../support/paths.js";
import { colourName, file, jpeg, png } from "../support/pictures.js";
import { playUnaided, solution } from "../support/play.js";
import { newPlayerApp, screenOf } from "../support/player.js";
import { configure, go, round } from "../support/screens.js";
import {
  centreOf,
  colourAt,
  eventually,
  expectView,
  fingers,
  middleOf,
  relaunch,
  shifted,
  viewOf,
} from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);

const SIX = ["red", "green", "blue", "yellow", "white", "black"];
const [RED, GREEN, BLUE] = [
  [220, 30, 30],
  [30, 180, 30],
  [30, 30, 220],
];
const group = file("group.png", png(900, 600, SIX, 3));

const names = () =>
  app.page.locator("[role=gridcell]").evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(",")[0]));
const colourOf = async (cell) => colourName(await colourAt(app, await middleOf(app, cell)));
const colours = (cells) => Promise.all(cells.map(colourOf));
const kept = (count) => eventually(async () => assert.equal(await screen.count(".crop .faces li"), count));

/** The colour in the middle of each kept face, oldest first. */
async function faceColours() {
  const ids = (await app.invoke("faces")).reverse();
  const urls = await Promise.all(ids.map((id) => app.invoke("face", { id })));
  const middleOf = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const ctx = document.createElement("canvas").getContext("2d");
    ctx.drawImage(image, 0, 0, 9, 9);
    return [...ctx.getImageData(4, 4, 1, 1).data];
  };
  return (await Promise.all(urls.map((url) => app.page.evaluate(middleOf, url)))).map(colourName);
}

/** With no face yet, choosing faces leads straight to their sheet. */
async function beginCutting() {
  await app.page.getByRole("combobox", { name: /Link.s tiles/ }).selectOption({ label: "Faces" });
  const chooser = app.page.waitForEvent("filechooser");
  await screen.text("Cut faces from your photos");
  await screen.wait(500);
  await screen.tap("Add from a photo");
  await (await chooser).setFiles(group);
  await screen.heading("Cut out faces");
  await screen.wait(500);
}

async function withFaces(faceColours, setup) {
  const ids = await app.page.evaluate(addFaces, faceColours);
  await configure(app, { tiles: "faces" });
  if (setup) await round(app, "link", setup);
  return ids;
}

test("six faces are tapped out of one photo, and win a level on a second phone after a restore", async () => {
  await go(app, "settings");
  await beginCutting();
  const finder = app.page.locator(".viewfinder");
  const [hand, middle, { width }] = [await fingers(app), await centreOf(finder), await finder.boundingBox()];
  for (const at of SIX.keys()) {
    await hand.tap(shifted(middle, (((at % 3) - 1) * width) / 3.2, ((at < 3 ? -1 : 1) * width) / 6.4));
    await screen.tap("Keep");
    await kept(at + 1);
  }
  await screen.tap("Keep");
  await screen.text("That one is kept");
  const zoom = () => app.page.getByRole("slider").inputValue().then(Number);
  const before = await zoom();
  await hand.stroke(...[-1, 1].map((side) => [shifted(middle, side * 30, 0), shifted(middle, side * 90, 0)]));
  await hand.up();
  assert.ok((await zoom()) > before);
  assert.deepEqual(await faceColours(), SIX);
  assert.deepEqual(await app.invoke("photos"), []);
  await screen.tap("Done");
  const backup = path.join(scratch(), "backup.json");
  app.choose(backup);
  await screen.tap("Back up");
  await screen.text("Backed up");

  await app.newPlayer();
  await relaunch(app);
  assert.deepEqual(await app.invoke("faces"), []);
  await go(app, "settings");
  app.choose(backup);
  await screen.tap("Restore");
  await screen.text("Restored");
  await screen.leave();
  for (const level of [1, 2, 3]) await playUnaided(app.invoke, "link", { level });
  const taps = await solution(app.invoke, "link", { level: 4 });
  await screen.show("link");
  const { cells, kinds } = await viewOf(app, "link");
  const firsts = kinds.slice(0, 6).map((kind) => cells.indexOf(kind));
  await eventually(async () => assert.deepEqual((await colours(firsts)).sort(), [...SIX].sort()));
  assert.equal(new Set((await names()).filter((name) => name.startsWith("Face in"))).size, 6);
  for (const cell of taps) await screen.tapCell(cell);
  await screen.result();
  await expectView(app, "link", { status: "won", level: 4 });
});

test("faces are cut by keys and by mouse from Pause, even with no room for a photo, and the round goes on with them", async () => {
  const picture = (await jpeg(app.page, png(16, 16))).toString("base64");
  for (let count = 0; count < 40; count++) await app.invoke("add_photo", { jpeg: picture, thumb: picture });
  await round(app, "link", { code: "link:6x1:none:aazzkk" });
  await screen.tap("Pause");
  await beginCutting();
  for (let step = 0; step < 5; step++) await app.page.keyboard.press("ArrowUp");
  await app.page.keyboard.press("Enter");
  await kept(1);
  await app.page.locator(".viewfinder").click({ position: { x: 5, y: 5 } });
  await screen.button("Keep").click();
  await kept(2);
  assert.deepEqual(await faceColours(), ["green", "red"]);
  await app.page.keyboard.press("Escape");
  await app.page.locator(".board").waitFor();
  const [a, , z, , k] = await names();
  assert.deepEqual([[a, k].sort(), z], [["Face in blue frame 1", "Face in yellow frame 2"], "Ginger"]);
  await screen.wait(500);
  await screen.tap(/^Hint/);
  await app.page.locator(".sentence", { hasText: /Try the (face in \w+ frame \d|ginger)/ }).waitFor();
});

test("boards with few kinds show every face in time, and no two frames of one colour", async () => {
  await withFaces(Array(12).fill(RED), { level: 1 });
  const boards = await app.page.evaluate(async () => {
    const { faceOf } = await import("/games/link/faces/roster.js");
    const kinds = [3, 8, 9, 14, 20];
    return [...Array(12).keys()].map((id) => kinds.map((kind) => faceOf(kind, { id, kinds }).frame));
  });
  assert.equal(new Set(boards.flat()).size, 12);
  for (const frames of boards) assert.equal(new Set(frames.map((frame) => frame % 9)).size, 5);
});

test("a face that is deleted, damaged or missing gives way to fruit, and the others stay put", async () => {
  const ids = await withFaces([RED, GREEN, BLUE, BLUE], { code: "link:8x1:none:aabbccdd" });
  const before = await names();
  const fruit = ["Apple", "Banana", "Carrot", "Grapes"];
  const without = (gone) => before.map((name, cell) => (gone.test(name) ? fruit[cell >> 1] : name));
  await screen.tap("Pause");
  await screen.tap("Your faces");
  await screen.tap("Delete: Face in yellow frame 2");
  await screen.tap("Delete");
  await eventually(async () => assert.deepEqual(await names(), without(/2/)));
  assert.equal((await app.invoke("faces")).length, 3);

  const fileOf = (id) => path.join(app.dataDir, "photos", `${id}.jpg`);
  writeFileSync(fileOf(ids[2]), "not a picture");
  rmSync(fileOf(ids[3]));
  await relaunch(app);
  await screen.show("link");
  const shown = await names();
  assert.deepEqual(
    shown.filter((name) => !fruit.includes(name)),
    Array(2).fill("Face in blue frame 1"),
  );
  await eventually(async () => assert.equal(await colourOf(shown.indexOf("Face in blue frame 1")), "red"));
});

test("a kept photo is shown within its bounds, under Link and in Slide", async () => {
  const picture = (
    await jpeg(app.page, png(400, 400, ["white", "white", "green", "blue", "white", "white"]))
  ).toString("base64");
  await app.invoke("add_photo", { jpeg: picture, thumb: picture, bounds: [0, 340, 1000, 660] });
  await withFaces([RED], { code: "link:2x2:none:bbaa" });
  for (const cell of [0, 1]) await screen.tapCell(cell);
  await eventually(async () => assert.deepEqual(await colours([0, 1, 2]), ["green", "blue", "red"]));

  await round(app, "slide", { custom: { cols: 2, rows: 2 }, picture: (await app.invoke("photos"))[0] });
  const { cells } = await viewOf(app, "slide");
  const pieces = [1, 2, 3].map((piece) => cells.indexOf(piece));
  await eventually(async () => assert.deepEqual(await colours(pieces), ["green", "blue", "green"]));
});

test("Rush shows the faces, and a kill gives no tile another one", async () => {
  await withFaces([RED, GREEN, BLUE], { rush: {} });
  await screen.tap("Go!");
  const before = await names();
  assert.equal(new Set(before.filter((name) => name.startsWith("Face in"))).size, 3);
  await app.invoke("flush");
  await relaunch(app);
  await screen.show("link");
  assert.deepEqual(await names(), before);
});

test("a photo that is dropped on the sheet of faces is opened for faces", async () => {
  await withFaces([]);
  await go(app, "settings");
  await screen.tap("Your faces");
  await screen.text("Cut faces from your photos");
  await app.page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "group.png", { type: "image/png" }));
      window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...png(40, 30)],
  );
  await screen.heading("Cut out faces");
});
