// Every screen, for everyone: axe and the layout, in each language, in large print and under forced colours.
// Without `DIMSUM_SWEEP`, each screen gets two of those looks, and two sizes in each.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { layoutFaults } from "../support/layout.js";
import { LOOKS, unseenMarks, wear } from "../support/looks.js";
import { SCREENS, seedProgress, settled } from "../support/screens.js";
import { sample } from "../support/sweep.js";
import { sharedApp } from "../support/touch.js";

const app = sharedApp({ reducedMotion: "reduce", prepare: seedProgress });

/** The width, the height, and the size of text. Every screen is tried at the size that has least room. */
const TIGHTEST = [320, 568, "200%"];
const SIZES = [
  [320, 568],
  [568, 320],
  [844, 390],
  [820, 1180],
  [1180, 820],
  [1920, 1080],
  [667, 375, "130%"],
  [390, 844, "200%"],
  [390, 844],
];

async function layoutAt(sizes) {
  const faults = [];
  for (const [width, height, text = ""] of sizes) {
    await app.page.setViewportSize({ width, height });
    await app.page.evaluate((text) => (document.documentElement.style.fontSize = text), text);
    // Canvases follow a new size in the next frame.
    await settled(app);
    faults.push(
      ...(await app.page.evaluate(layoutFaults)).map((fault) => `${width}×${height} ${text}: ${fault}`),
    );
  }
  return faults;
}

/** Axe measures contrast by the stylesheets' colours, which forced colours replace. */
async function violations({ forced }) {
  if (!(await app.page.evaluate(() => "axe" in window))) await app.page.evaluate(axe.source);
  const { violations } = await app.page.evaluate((options) => window.axe.run(options), {
    resultTypes: ["violations"],
    rules: { "color-contrast": { enabled: !forced } },
  });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`);
}

const visits = Object.entries(SCREENS).map(([name, visit], turn) =>
  sample(LOOKS, 2, turn).map((look) => ({ name, visit, look })),
);

let turn = 0;
for (const pass of visits[0].keys()) {
  for (const { name, visit, look } of visits.map((each) => each[pass])) {
    const sizes = [TIGHTEST, ...sample(SIZES, 1, turn++)];
    test(`${name}, in ${look.name}`, async () => {
      await app.page.evaluate(() => (document.documentElement.style.fontSize = ""));
      await wear(app, look);
      await visit(app);
      await settled(app);
      const unseen = look.forced ? await unseenMarks(app) : [];
      assert.deepEqual([...unseen, ...(await violations(look)), ...(await layoutAt(sizes))], []);
    });
  }
}
