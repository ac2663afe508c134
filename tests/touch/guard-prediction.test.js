// What Guard draws while Rust's answers are late. The test runs the frames, on a clock of its own.

import assert from "node:assert/strict";
import { test } from "node:test";

import { go } from "../support/screens.js";
import { sharedApp } from "../support/touch.js";

const app = sharedApp({ seed: 1 });

/** Runs in the page: a frame for each target, with each answer `late` frames after its tick. Gives what each drew. */
async function drawnFrames({ targets, late }) {
  const files = ["/api.js", "/games/guard/round/ticker.js", "/games/guard/draw/walkers.js"];
  const [{ api }, { Ticker }, { ID, STATE, placeOf, rowOf }] = await Promise.all(
    files.map((file) => import(file)),
  );
  const { guardTick, start } = api;
  await start("guard", { custom: { walkers: 20 } });
  for (let nth = 0; nth < 30; nth++) await guardTick(100, null);
  let [frame, due, deliver, answered] = [0, -1, null, null];
  api.guardTick = (...args) => {
    due = frame + late;
    const answer = guardTick(...args);
    return new Promise((done) => (deliver = () => done(answer)));
  };
  const ticker = new Ticker(await api.open("guard"), { answered: () => answered(), failed() {} });
  ticker.countFrom = 0;
  const frames = [];
  for (const target of targets) {
    const moment = ticker.frame((++frame * 1000) / 60 + 0.001, target);
    const { walkers, stride, field } = moment.view;
    const mice = [];
    for (let row = 0; row < walkers.length; row += stride) {
      const was = rowOf(moment.before.walkers, stride, walkers[row + ID]);
      if (field.states[walkers[row + STATE]] !== "flying") mice.push([...placeOf(moment, row, was)]);
    }
    frames.push({ hero: [...moment.hero], step: moment.step, mice, real: moment.view.hero });
    if (frame !== due) continue;
    await new Promise((done) => ((answered = () => setTimeout(done)), deliver()));
  }
  api.guardTick = guardTick;
  return frames;
}

const distance = ([x, y], [toX, toY]) => Math.hypot(x - toX, y - toY);
const each = (frames, target) => Array.from({ length: frames }, (_, frame) => target(frame));
const MIDDLE = [500, 800];

/** Along each of these the finger is always ahead of the shiba. */
const WAYS = {
  "a circle": each(120, (frame) => [500 + 330 * Math.sin(frame / 24), 800 + 330 * Math.cos(frame / 24)]),
  "sharp turns": each(120, (frame) => (Math.floor(frame / 13) % 2 ? [0, 1300] : [1000, 1300])),
  "the way round the dumpling": each(160, (frame) => (Math.floor(frame / 37) % 2 ? [480, 1600] : [500, 0])),
};

async function draw(targets, late) {
  await go(app, "settings");
  return app.page.evaluate(drawnFrames, { targets, late });
}

for (const [name, targets] of Object.entries(WAYS)) {
  test(`on ${name}, no frame stalls or jumps with answers up to 80 ms late`, async () => {
    for (const late of [0, 1, 3, 5]) {
      const frames = await draw(targets, late);
      for (let nth = 2; nth < frames.length; nth++) {
        const moved = distance(frames[nth].hero, frames[nth - 1].hero);
        assert.ok(moved > 1 && moved < 43, `${late} late, frame ${nth} moves ${moved}`);
        assert.ok(frames[nth].step - frames[nth - 1].step > 0.9, `${late} late, frame ${nth}`);
      }
    }
  });
}

test("nothing is drawn inside the dumpling, the shiba stays on the field, and it comes to rest where Rust has it", async () => {
  const spots = [
    MIDDLE,
    [-50, -50],
    [510, 790],
    [1100, 800],
    null,
    [440, 820],
    [500, 1700],
    [500, 700],
    [300, 1000],
  ];
  const targets = [
    ...each(360, (frame) => spots[Math.floor(frame / 7 + frame / 23) % 9]),
    ...each(40, () => null),
  ];
  for (const late of [0, 3, 9]) {
    const frames = await draw(targets, late);
    for (const { hero, mice } of frames) {
      assert.ok(distance(hero, MIDDLE) >= 150, `${hero}`);
      assert.ok(Math.abs(hero[0] - 500) <= 450 && Math.abs(hero[1] - 800) <= 750, `${hero}`);
      for (const mouse of mice) assert.ok(distance(mouse, MIDDLE) > 240, `${mouse}`);
    }
    assert.ok(distance(frames.at(-1).hero, frames.at(-1).real) < 0.1);
  }
});
