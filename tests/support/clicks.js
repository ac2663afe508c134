// Plays the real app with the mouse.

import { cellMiddle } from "./play.js";

/** Clicks the canvas in the middle of a cell. */
export async function clickCell(app, cell) {
  const [{ x, y }, canvas] = [await app.evaluate(cellMiddle, cell), await app.box(".board canvas")];
  await app.click(".board canvas", [x - canvas.x, y - canvas.y]);
}

/** Clicks the button, on the topmost layer, whose text begins with `name`. */
export async function clickButton(app, name) {
  await app.waitFor((name) => {
    const layer = [...document.querySelectorAll("main, .sheet")].pop();
    const found = [...layer.querySelectorAll("button")].findLast((button) =>
      button.textContent.startsWith(name),
    );
    document.querySelector("[data-wanted]")?.removeAttribute("data-wanted");
    // A sheet that is still rising would move from under the click.
    return layer.getAnimations({ subtree: true }).length === 0 && found?.toggleAttribute("data-wanted");
  }, name);
  await app.click("[data-wanted]");
}

export const waitForText = (app, selector, text) =>
  app.waitFor(
    (selector, text) => document.querySelector(selector)?.textContent.includes(text),
    selector,
    text,
  );

/** Closes the sheet of new rules, if the round on screen has opened with one. */
export const skipNewRules = (app) =>
  app.evaluate(() => document.querySelector(".new-rules + .primary")?.click());

/** Shows a screen by the page's own `go`, as a button would. */
export const go = (app, way, ...args) =>
  app.evaluate(async (way, args) => (await import("/core/go.js")).go[way](...args), way, args);
