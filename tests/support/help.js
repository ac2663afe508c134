// What help says and marks on the screen, for the tests that follow it.

import assert from "node:assert/strict";

import { screenOf } from "./player.js";
import { eventually } from "./touch.js";

export function helpOf(app) {
  const screen = screenOf(app);
  const line = () => screen.textOf(".help-line");
  const says = (text) => eventually(async () => assert.match(await line(), text));
  const heard = (text) => eventually(async () => assert.match(await screen.textOf("#announcer"), text));
  const tools = () => app.page.locator(".tools .label").allTextContents();
  const cellsNamed = (name) =>
    app.page
      .getByRole("grid")
      .last()
      .getByRole("gridcell", { name })
      .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));

  /** Taps the first suggested cell of the topmost board, and waits for the board to change. */
  async function tapSuggested() {
    const names = () => app.page.getByRole("grid").last().ariaSnapshot();
    const before = await names();
    const [cell] = await cellsNamed(/suggested/);
    await app.page.locator(`[data-cell="${cell}"]`).last().dispatchEvent("click");
    await eventually(async () => assert.notEqual(await names(), before));
  }

  return { line, says, heard, tools, cellsNamed, tapSuggested };
}
