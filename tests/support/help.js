// What help says and marks on the screen, for the tests that follow it.

import assert from "node:assert/strict";

import { screenOf } from "./player.js";
import { eventually } from "./touch.js";

export function helpOf(app) {
  const screen = screenOf(app);
  const line = () => screen.textOf(".sentence");
  const says = (text) => eventually(async () => assert.match(await line(), text));
  const heard = (text) => eventually(async () => assert.match(await screen.textOf("#announcer"), text));
  const tools = () => app.page.locator(".tools .label").allTextContents();
  const chips = () => app.page.locator(".line button").allTextContents();
  const cellsNamed = (name) =>
    app.page
      .getByRole("grid")
      .last()
      .getByRole("gridcell", { name })
      .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));

  /** Taps the suggested cells of the topmost board until there is none, and gives the number of taps. */
  async function followMarks() {
    const grid = app.page.getByRole("grid").last();
    const marked = grid.locator("[aria-label*=suggested]:not([aria-label*=selected])");
    let taps = 0;
    for (await grid.waitFor(); (await marked.count()) > 0; taps++) {
      const before = await grid.innerHTML();
      await marked.first().dispatchEvent("click");
      await eventually(async () => assert.notEqual(await grid.innerHTML(), before));
    }
    return taps;
  }

  return { line, says, heard, tools, chips, cellsNamed, followMarks };
}
