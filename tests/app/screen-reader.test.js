// The real app as a screen reader plays it: by roles, names and actions, with no pointer, key or script.

import assert from "node:assert/strict";
import { test } from "node:test";

import { launchForScreenReader } from "../support/atspi.js";

const names = (holder, role) => holder.all(role).map((it) => it.name);

test("a screen reader opens Flip, reads the board, wins and reads the result", async (t) => {
  const page = await launchForScreenReader(t);

  await page.activate("button", "Flip Level 1");
  await page.activate("button", "Level 1");
  await page.activate("cell", "Orange sun, suggested, row 1, column 1");

  // The first levels go straight on to the next, and leave a button for the result.
  const board = await page.find("table", "Board, 2 columns by 2 rows");
  await page.find("heading", "Level 2");
  assert.deepEqual(names(board, "cell"), [
    "Orange sun, row 1, column 1",
    "Orange sun, row 1, column 2",
    "Orange sun, row 2, column 1",
    "Orange sun, row 2, column 2",
  ]);

  await board.activate("cell", "Orange sun, row 1, column 1");
  await page.read("status", "1 sun still awake");
  assert.deepEqual(names(board, "cell"), [
    "Blue moon, row 1, column 1",
    "Blue moon, row 1, column 2",
    "Blue moon, row 2, column 1",
    "Orange sun, row 2, column 2",
  ]);

  await board.activate("cell", "Blue moon, row 1, column 2");
  await page.read("status", "2 suns still awake");
  await board.activate("cell", "Blue moon, row 2, column 1");
  await page.read("status", "3 suns still awake");
  await board.activate("cell", "Orange sun, row 2, column 2");

  await page.find("heading", "Level 3");
  await page.activate("button", "Pause");
  await page.activate("button", "Last result");
  const result = await page.find("dialog", "Level 2");
  await result.find("image", "3 of 3 stars");
  // The result shows the won board, and level 3's is out of reach behind it.
  assert.deepEqual(names(page, "cell"), [
    "Blue moon, row 1, column 1",
    "Blue moon, row 1, column 2",
    "Blue moon, row 2, column 1",
    "Blue moon, row 2, column 2",
  ]);
});
