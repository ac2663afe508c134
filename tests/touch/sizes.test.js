// A sweep of sizes: every game's play and result screens from 320 px up, at three sizes of text, in each
// language, in large print and under forced colours. Without `DIMSUM_SWEEP`, each gets a few looks and sizes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { layoutFaults } from "../support/layout.js";
import { LOOKS, wear } from "../support/looks.js";
import { breakpoints, roundFaults } from "../support/round-layout.js";
import { ROUNDS, stopClocks } from "../support/rounds.js";
import { settled, word } from "../support/screens.js";
import { SWEEP, sample } from "../support/sweep.js";
import { sharedApp } from "../support/touch.js";

const app = sharedApp({ reducedMotion: "reduce" });

const TEXTS = [100, 130, 200];
const SCATTERED = 8 * SWEEP;
const [LEAST, WIDEST, TALLEST] = [320, 1920, 1200];
const FIXED = [
  [320, 320],
  [320, 568],
  [568, 320],
  [640, 360],
  [375, 667],
  [667, 375],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1180, 820],
];

/** Counts the sizes made up so far, so that each screen gets others. Every run makes the same ones. */
let made = 0;

/** The next of a sequence of sizes that covers all evenly (Roberts's R2), and the small ones most densely. */
function scattered() {
  made++;
  const along = (step, most) => Math.round(LEAST * (most / LEAST) ** (((made * step) % 1) ** 1.5));
  return [along(0.7548776662, WIDEST), along(0.569840291, TALLEST)];
}

/** Both sides of each breakpoint, where a layout has least room and most, and of the turn to landscape. */
function besideBreakpoints({ widths, heights }) {
  const [side] = scattered();
  const sizes = [
    [side, side],
    [side + 1, side],
  ];
  for (const width of widths) {
    const height = Math.min(scattered()[1], Math.max(LEAST, width - 2));
    sizes.push([width - 1, height], [width, height]);
  }
  for (const height of heights) {
    const width = scattered()[0] + height - LEAST;
    sizes.push([width, height - 1], [width, height]);
  }
  return sizes;
}

/** A page that is not visible is laid out as ever, and painting it would take most of the time. */
const setPainting = (on) =>
  app.page.evaluate((on) => (document.body.style.visibility = on ? "" : "hidden"), on);

let turns = 0;
for (const [nth, [name, visit]] of Object.entries(ROUNDS).entries()) {
  for (const look of sample(LOOKS, 2, nth)) {
    const turn = turns++;
    test(`${name}, in ${look.name}`, async () => {
      await setPainting(true);
      await wear(app, look);
      await app.page.evaluate(stopClocks);
      await app.page.evaluate(`void (window.layoutFaults = ${layoutFaults})`);
      await visit(app);
      await settled(app);
      const finished = (await app.page.locator(".result").count()) > 0;
      const tip = await word(app, finished ? "share.copied" : "play.zoom");
      const sizes = [
        ...sample(FIXED, 3, turn),
        ...sample(besideBreakpoints(await app.page.evaluate(breakpoints)), 2, turn),
        ...Array.from({ length: SCATTERED }, scattered),
      ];
      const faults = [];
      await setPainting(false);
      for (const [width, height] of sizes) {
        await app.page.setViewportSize({ width, height });
        const found = await app.page.evaluate(roundFaults, { texts: TEXTS, tip });
        faults.push(...found.map((fault) => `${width}×${height} at ${fault}`));
      }
      assert.equal(faults.length, 0, faults.join("\n"));
    });
  }
}
