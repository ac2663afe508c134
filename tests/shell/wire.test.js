// Every release must still give the answers that the first one (commit 301d1eb) gave to `wire/script.js`.
//
// `wire/recording.txt` was recorded from that commit's `examples/bridge`. After a change to the script, build that
// commit, and record again:
//
//     RECORD_WIRE=1 DIMSUM_BIN_DIR=ITS_CHECKOUT/target/debug node --test tests/shell/wire.test.js
//
// A line is `call => answer`. A view lists only the fields that differ from the game's view before it.
// `wire/patterns.js` says how an answer may differ from its recording.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { differences, patternOf } from "./wire/patterns.js";
import { SCENES, runScene } from "./wire/script.js";

const RECORDING = new URL("wire/recording.txt", import.meta.url);

function writeScene(name, steps) {
  const views = {};
  const lines = steps.map(({ call, answer, loose }) => {
    const pattern = patternOf(answer, loose);
    if (!pattern?.events) return `${call} => ${JSON.stringify(pattern)}`;
    const before = views[pattern.game] ?? {};
    views[pattern.game] = pattern;
    const changed = Object.entries(pattern).filter(([key, value]) => !isDeepStrictEqual(value, before[key]));
    return `${call} => ${JSON.stringify({ view: pattern.game, ...Object.fromEntries(changed) })}`;
  });
  return [`# ${name}`, ...lines].join("\n");
}

function readScene(name) {
  const scenes = readFileSync(RECORDING, "utf8").trim().split("\n\n");
  const [, ...lines] = scenes.find((scene) => scene.startsWith(`# ${name}\n`)).split("\n");
  const views = {};
  return lines.map((line) => {
    const [call, json] = line.split(" => ");
    const pattern = JSON.parse(json);
    if (!pattern?.view) return { call, pattern };
    const { view, ...changed } = pattern;
    views[view] = { ...views[view], ...changed };
    return { call, pattern: views[view] };
  });
}

if (process.env.RECORD_WIRE) {
  const scenes = [];
  for (const name of Object.keys(SCENES)) scenes.push(writeScene(name, await runScene(name)));
  writeFileSync(RECORDING, `${scenes.join("\n\n")}\n`);
}

for (const name of Object.keys(SCENES)) {
  test(`the first release's answers stand: ${name}`, async () => {
    const [recorded, steps] = [readScene(name), await runScene(name)];
    const calls = (list) => list.map(({ call }) => call);
    assert.deepEqual(calls(steps), calls(recorded));
    const found = recorded.flatMap(({ call, pattern }, at) =>
      differences(pattern, steps[at].answer).map((difference) => `step ${at + 1}, ${call}: ${difference}`),
    );
    assert.deepEqual(found, []);
  });
}

test("a recording allows added fields and new tuning, and nothing else", () => {
  const pattern = patternOf({ moves: 1, stars: 3, cells: [0, 1], packs: [{ pack: "classic" }] }, []);
  const later = { moves: 1, stars: 2, cells: [0, 1], packs: [{ pack: "other" }, { pack: "classic" }], id: 7 };
  assert.deepEqual(differences(pattern, later), []);
  for (const change of [{ moves: 2 }, { moves: undefined }, { stars: "3" }, { cells: [0] }, { packs: [] }]) {
    assert.equal(differences(pattern, { ...later, ...change }).length, 1, JSON.stringify(change));
  }
});
