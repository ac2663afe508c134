// A seeded player wanders through the app, and every step is checked. `scripts/wander` runs more seeds.
// A sweep takes longer walks, and also shows that each check can fail.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { scratch } from "../support/paths.js";
import { SWEEP } from "../support/sweep.js";
import { startAdviser } from "../support/wanderer/adviser.js";
import { openPhone } from "../support/wanderer/phone.js";
import { wander } from "../support/wanderer/walk.js";

const SEEDS = [0, 1, 2, 3, 4, 5, 6];
const STEPS = SWEEP ? 120 : 40;
/** Their player has many rounds under way. */
const BUSY_SEEDS = [3, 10, 17, 24, 31];

let phone, adviser;
before(async () => ([phone, adviser] = [await openPhone(), startAdviser()]));
after(() => Promise.all([phone?.close(), adviser?.stop()]));

for (const seed of SEEDS) {
  test(`seed ${seed} takes ${STEPS} steps and meets no fault`, async (context) => {
    const { fault, reached } = await wander({ phone, adviser, seed, steps: STEPS });
    if (fault) assert.fail(fault.report);
    context.diagnostic(`Reached ${[...reached].sort().join("; ")}`);
  });
}

const ONLY_IN_SWEEP = { skip: !SWEEP && "set DIMSUM_SWEEP=1" };

/** For each check, a way to break the page that it must notice. Each runs in the page. */
const SABOTAGE = {
  error: () => {
    document.addEventListener("click", () => document.body.nothing.here);
  },
  "way on": () => {
    const cover = document.body.appendChild(document.createElement("div"));
    cover.style.cssText = "position: fixed; inset: 0; z-index: 999";
  },
  screen: () => {
    const { core } = window.__TAURI__;
    const { invoke } = core;
    const withWrongStars = (value) => (value?.cells ? { ...value, stars: (value.stars % 3) + 1 } : value);
    core.invoke = (command, args) => invoke(command, args).then(withWrongStars);
  },
  round: () => {
    const { core } = window.__TAURI__;
    const { invoke } = core;
    const unasked = (args) => ({ ...args, setup: { ...args.setup, keep: false } });
    core.invoke = (command, args) => invoke(command, command === "start" ? unasked(args) : args);
  },
  cost: () => {
    const { core } = window.__TAURI__;
    const { invoke } = core;
    core.invoke = (command, args) => invoke(command, command === "advise" ? { ...args, reveal: true } : args);
  },
  buttons: () => {
    document.addEventListener("click", () => document.querySelector(".tools .label")?.append("!"));
  },
  answer: () => {
    document.addEventListener("click", () =>
      document.querySelector(".sentence")?.style.setProperty("visibility", "hidden"),
    );
  },
  clock: () => {
    const game = () => document.querySelector("main[data-game]:has(canvas)")?.dataset.game;
    const tick = () => window.__TAURI__.core.invoke("tick", { game: game(), ms: 100 });
    setInterval(() => game() && document.querySelector("[role=dialog]") && tick(), 100);
  },
};

/** Whether `check` stops one of these seeds. On some, another check may notice the same damage first. */
async function notices(check, seeds, on = phone) {
  for (const seed of seeds) {
    const { fault } = await wander({ phone: on, adviser, seed, steps: STEPS });
    if (fault?.check === check) return true;
  }
  return false;
}

for (const [check, sabotage] of Object.entries(SABOTAGE)) {
  test(`the "${check}" check notices a page that is broken in its way`, ONLY_IN_SWEEP, async (context) => {
    phone.sabotage = sabotage;
    context.after(() => (phone.sabotage = null));
    assert(await notices(check, BUSY_SEEDS));
  });
}

test('the "record" check notices saves that are lost', ONLY_IN_SWEEP, async () => {
  // This seed's player has records, and loses them with the first step.
  let sight;
  async function play(move) {
    if (!sight) return (sight = await phone.play(move));
    await phone.kill();
    phone.startEngine(scratch());
    await phone.loadPage(sight.now);
    return phone.play({ deed: ["wait"] });
  }
  assert(await notices("record", [1], { ...phone, play }));
});
