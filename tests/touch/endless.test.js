// Endless: its card in the menu, the way from one level to the next, and the way to it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { showGallery } from "../support/gallery.js";
import { layoutFaults } from "../support/layout.js";
import { file, pieceColours, png } from "../support/pictures.js";
import { followHints } from "../support/play.js";
import { newPlayerApp, playPuzzle, screenOf } from "../support/player.js";
import { go, round, skipNewRules } from "../support/screens.js";
import { eventually } from "../support/touch.js";

const app = newPlayerApp();
const screen = screenOf(app);
const number = () => app.page.getByRole("textbox", { name: "Level" });
const current = (game) => app.invoke("tick", { game, ms: 0 });

test("a portion is chosen on the card, and the next level keeps to it after a kill", async () => {
  await go(app, "menu", "flip");
  await screen.tap("Endless");
  await screen.tap("Small");
  await screen.tap("Endless 1");
  await screen.heading("New here");
  await skipNewRules(app);
  while ((await current("flip")).status === "playing") {
    const { hint, moves } = await app.invoke("hint", { game: "flip" });
    await screen.tapCell(hint.cells[0]);
    await eventually(async () => assert.equal((await current("flip")).moves, moves + 1));
  }
  await screen.result();
  await screen.tap("Next");
  await screen.heading("Endless 2");

  await followHints(app.invoke, "flip", 1);
  await app.invoke("flush");
  await app.relaunch({ kill: true });
  await screen.heading("Endless 2");
  const { portion, moves } = await current("flip");
  assert.deepEqual({ portion, moves }, { portion: "small", moves: 1 });

  await go(app, "menu", "flip");
  await screen.button(/^Endless 2 · Small/).waitFor();
  await go(app, "records");
  await screen.text("Flip · Endless");
});

test("an earlier level shows its stars and can be played again, and a later one is locked", async () => {
  await playPuzzle(app.invoke, "link", { pack: "endless", level: 40, portion: "small" });
  await go(app, "menu", "link");
  assert.equal(await number().inputValue(), "41");
  assert.equal(await screen.button("Small").getAttribute("aria-pressed"), "true");
  assert.equal(await screen.count(".level"), 0);

  await number().fill("44");
  await screen.text("Win a level to open");
  assert.ok(await screen.button("Endless 44").isDisabled());
  assert.deepEqual(await app.page.evaluate(layoutFaults), []);
  await number().fill("100000");
  await screen.text("There is no such level.");

  await number().fill("４０");
  await app.page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  await number().press("Enter");
  await screen.heading("Endless 40");
});

test("Continue leads to it once the other levels are won", async () => {
  await playPuzzle(app.invoke, "slide", { level: 60 });
  await go(app, "home");
  await screen.tap(app.page.locator(".continue", { hasText: "Endless 1" }));
  await screen.heading("Endless 1");
});

test("Slide takes the player's photos in turn once asked to, even in a level that is played again", async () => {
  await app.page.evaluate(showGallery);
  const plain = (colour) => file(`${colour}.png`, png(60, 60, [colour], 1));
  await app.page.setInputFiles("[type=file]", [plain("red"), plain("green")]);
  await app.page.getByRole("button", { name: "Photo 2", pressed: true }).waitFor();
  const setup = (level) => ({ pack: "endless", level, portion: "small" });
  await playPuzzle(app.invoke, "slide", setup(1));
  const shows = (colour) =>
    eventually(async () => {
      const { cells } = await current("slide");
      assert.deepEqual(await pieceColours(app.page, cells), Array(3).fill(colour));
    });

  await round(app, "slide", setup(1));
  await screen.tap("Pause");
  await screen.tap(app.page.getByRole("switch", { name: "My photos" }));
  await shows("green");
  await screen.heading("Endless 1");
  await round(app, "slide", setup(2));
  await shows("red");
});
