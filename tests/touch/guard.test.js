// Guard under real touches and keys. Most tests are in practice, which cannot be lost however slow the machine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { pointOnScreen } from "../support/guard.js";
import { loseGuard } from "../support/play.js";
import { configure, go, press, round } from "../support/screens.js";
import {
  callsOf,
  centreOf,
  eventually,
  fingers,
  framesIn,
  holdCommands,
  relaunch,
  sentBy,
  setHidden,
  sharedApp,
  thumbs,
  untilStill,
  viewOf,
} from "../support/touch.js";

const app = sharedApp();
const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };

const phase = (name) => app.page.locator(`.guard[data-phase=${name}]`).waitFor();
const view = () => viewOf(app, "guard");
const ticks = () => callsOf(app, "tick");
const target = () => ticks().at(-1).target;

async function practise() {
  await round(app, "guard", { custom: { walkers: 1 } });
  await phase("playing");
}

const screenPoint = (spot) => pointOnScreen(app, spot);

/** Waits for the hero to stand at a point of the screen, or `above` it by a range of pixels. */
const heroReaches = (point, [least, most] = [-2, 2]) =>
  eventually(async () => {
    const hero = await screenPoint((await view()).hero);
    const above = point.y - hero.y;
    assert.ok(
      Math.abs(hero.x - point.x) <= 2 && above >= least && above <= most,
      JSON.stringify({ hero, point }),
    );
  });
const CLEAR_OF_FINGER = [50, 80];

/** From now on, notes each value that the screen's phase takes, and each number of its count-in. */
async function watch() {
  await app.page.evaluate(() => {
    const seen = (window.seen = { phases: [], counted: "" });
    const [root, sign] = [".guard", ".count-in"].map((name) => document.querySelector(name));
    const phases = new MutationObserver(() => seen.phases.push(root.dataset.phase));
    phases.observe(root, { attributeFilter: ["data-phase"] });
    new MutationObserver(() => (seen.counted += sign.textContent)).observe(sign, { childList: true });
  });
  return () => app.page.evaluate(() => window.seen);
}

/** Starts a run, and gives the phase that its screen opens in. */
async function opening(setup) {
  await go(app, "home");
  await app.invoke("start", { game: "guard", setup: { ...setup, fresh: true } });
  return app.page.evaluate(async () => {
    await (await import("/core/go.js")).go.open("guard");
    return document.querySelector(".guard").dataset.phase;
  });
}

test("a first run shows how to play before any time passes, and a touch starts it", async () => {
  await go(app, "menu", "guard");
  await press(app, "guard.playFeast");
  await app.page.locator(".banner", { hasText: "Drag the shiba" }).waitFor();
  assert.equal(ticks().length, 0);
  const hand = await fingers(app);
  await hand.down(await screenPoint([500, 1400]));
  await app.page.locator(".banner", { hasText: "Wave 1/15" }).waitFor();
  await eventually(() => assert.ok(Math.abs(target()[0] - 500) < 5));
  await hand.up();
});

test("the demonstration returns, in the daily too, until the player has steered", async () => {
  await go(app, "home");
  await app.page.evaluate(() => localStorage.clear());
  await app.invoke("start", { game: "guard", setup: { pack: "classic", level: 1 } });
  await loseGuard(app.invoke);
  assert.equal(await opening({ daily: new Date().toLocaleDateString("sv") }), "coaching");
  assert.equal(await opening({ pack: "classic", level: 1 }), "coaching");

  const hand = await fingers(app);
  const to = await screenPoint([200, 400]);
  await hand.down(to);
  await heroReaches(to, CLEAR_OF_FINGER);
  await hand.up();
  await relaunch(app);
  assert.equal(await opening({ pack: "feast", level: 1 }), "counting");
});

test("How to play shows the demonstration on request, and touches no run", async () => {
  await go(app, "menu", "guard");
  await go(app, "help", "guard");
  app.calls.length = 0;
  await app.page.getByRole("button", { name: "Show me" }).tap();
  const canvas = app.page.getByRole("dialog", { name: "Guard the dumpling" }).locator("canvas");
  const picture = () => canvas.evaluate((it) => it.toDataURL());
  const first = await picture();
  await eventually(async () => assert.notEqual(await picture(), first));
  await app.page.keyboard.press("Escape");
  assert.equal(await framesIn(app, 200), 0);
  assert.deepEqual(app.calls, [{ command: "rehearse", args: { code: "guard:level:1", taps: [] } }]);
});

test("Esc just after the last bite does not skip the result, which then asks for no frames", async () => {
  await round(app, "guard", { pack: "classic", level: 1 });
  await app.page.evaluate(() => {
    const root = document.querySelector(".guard");
    const escape = () =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
    // Once as the run ends, and once as its result appears.
    new MutationObserver(() => root.dataset.phase === "over" && escape()).observe(root, {
      attributeFilter: ["data-phase", "class"],
    });
  });
  const homes = await sentBy(app, "home", async () => {
    await loseGuard(app.invoke);
    await app.page.locator(".result:not([data-settling]), .home").waitFor();
  });
  assert.deepEqual(homes, []);
  await untilStill(app, 200);
  await app.page.keyboard.press("Escape");
  await app.page.locator(".guard").waitFor({ state: "detached" });
});

test("the hero follows a drag from above the finger, and stands still when it lifts", async () => {
  await practise();
  const hand = await fingers(app);
  const [from, to] = [await screenPoint([500, 1400]), await screenPoint([150, 500])];
  await hand.stroke([from, to]);
  await heroReaches(to, CLEAR_OF_FINGER);
  await hand.up();
  await eventually(() => assert.equal(target(), null));
});

test("a second finger does not steal the hero, nor drop it by lifting", async () => {
  const hand = await fingers(app);
  const [first, second, moved] = await Promise.all(
    [
      [200, 1400],
      [800, 400],
      [850, 700],
    ].map(screenPoint),
  );
  await hand.down(first);
  await heroReaches(first, CLEAR_OF_FINGER);
  const held = target();
  app.calls.length = 0;
  await hand.down(first, second);
  await hand.move(first, moved);
  await hand.up({ ...moved, id: 1 });
  const before = ticks().length;
  await eventually(() => assert.ok(ticks().length > before + 5));
  for (const args of ticks()) assert.deepEqual(args.target, held);
  await hand.up();
});

test("only one tick is in flight, and frames go on while it is unanswered", async () => {
  const release = await holdCommands(app);
  await app.page.waitForFunction(() => window.held.length > 0);
  await eventually(async () => assert.ok((await framesIn(app, 500)) > 1));
  assert.equal(await app.page.evaluate(() => window.held.length), 1);
  await release();
});

test("arrows and WASD steer for as long as they are held", async () => {
  for (const [keys, corner] of [
    [
      ["ArrowRight", "ArrowUp"],
      [950, 50],
    ],
    [["s"], [950, 1550]],
    [
      ["a", "ArrowDown"],
      [50, 1550],
    ],
  ]) {
    for (const key of keys) await app.page.keyboard.down(key);
    await eventually(async () => assert.deepEqual((await view()).hero, corner));
    for (const key of keys) await app.page.keyboard.up(key);
    await eventually(() => assert.equal(target(), null));
  }
});

test("an arrow held straight at the dumpling takes the hero round it", async () => {
  await eventually(async () => {
    const { hero } = await app.invoke("tick", { game: "guard", ms: 100, target: [500, 1100] });
    assert.deepEqual(hero, [500, 1100]);
  });
  // The keys start from where the page last saw the hero.
  const before = ticks().length;
  await eventually(() => assert.ok(ticks().length > before + 2));
  await app.page.keyboard.down("ArrowUp");
  await eventually(async () => assert.equal((await view()).hero[1], 50));
  await app.page.keyboard.up("ArrowUp");
});

test("the hero goes to the mouse with no button down, and on to the edge where that leaves the window", async () => {
  const point = await screenPoint([300, 400]);
  await app.page.mouse.move(point.x, point.y);
  await heroReaches(point);
  await app.page.mouse.move(UPRIGHT.width + 5, point.y);
  await eventually(async () => assert.equal((await view()).hero[0], 950));
});

test("the field's edges cut off none of the shiba", async () => {
  for (const corner of [
    [50, 50],
    [950, 1550],
  ]) {
    const point = await screenPoint(corner.map((at) => (at < 500 ? at - 40 : at + 40)));
    await app.page.mouse.move(point.x, point.y);
    await eventually(async () => assert.deepEqual((await view()).hero, corner));
    const lost = await app.page.evaluate(async () => {
      const { Scene } = await import("/games/guard/draw/scene.js");
      const { drawHero } = Scene.prototype;
      const poses = new Map();
      await new Promise((done) => {
        Scene.prototype.drawHero = function (moment) {
          this.ctx.drawImage = (image, x, y) => poses.set(image, { x, y });
          for (let spunMs = 0; spunMs < 360; spunMs += 90) drawHero.call(this, moment, spunMs);
          delete this.ctx.drawImage;
          done((Scene.prototype.drawHero = drawHero));
        };
      });
      const field = document.querySelector(".guard canvas");
      // The shiba is outlined in dark ink, which the swoosh around it is not.
      return [...poses].map(([image, { x, y }]) => {
        const { data, width } = image.getContext("2d").getImageData(0, 0, image.width, image.height);
        return data.filter((alpha, at) => {
          if (at % 4 !== 3 || alpha < 128 || data[at - 3] > 128) return false;
          const [right, down] = [x + ((at >> 2) % width), y + Math.floor((at >> 2) / width)];
          return right < 0 || down < 0 || right >= field.width || down >= field.height;
        }).length;
      });
    });
    assert.deepEqual(lost, [0, 0, 0, 0], `at ${corner}`);
  }
});

test("one thumb steers while the other pauses, which saves the run", async () => {
  const hand = await thumbs(app);
  await hand.down(0, await screenPoint([500, 1400]));
  await hand.move([0, 30, -30]);
  const pause = await centreOf(app.page.getByRole("button", { name: "Pause" }));
  const flushes = await sentBy(app, "flush", () => hand.tap(1, pause));
  await app.page.getByRole("dialog", { name: "Paused" }).waitFor();
  assert.equal(flushes.length, 1);
  await hand.up(0);
  await press(app, "pause.resume");
  await phase("playing");
});

test("hiding the page pauses: no ticks, no frames, and a count-in before the run goes on", async () => {
  await setHidden(app, true);
  await eventually(() => assert.ok(app.calls.some(({ command }) => command === "flush")));
  await setHidden(app, false);
  await app.page.getByRole("dialog", { name: "Paused" }).waitFor();
  await untilStill(app, 200);
  app.calls.length = 0;
  await sleep(300);
  assert.deepEqual(ticks(), []);

  const seen = await watch();
  await press(app, "pause.resume");
  await eventually(() => assert.ok(ticks().length > 0));
  assert.equal((await seen()).counted, "321");
});

test("dragging from anywhere moves the hero by the finger's way, and never to the finger", async () => {
  await practise();
  await app.page.keyboard.press("Escape");
  await app.page.getByRole("switch", { name: "Drag from anywhere", checked: false }).click();
  await press(app, "pause.resume");
  await phase("playing");
  const hand = await fingers(app);
  await hand.stroke([await screenPoint([100, 200]), await screenPoint([300, 400])]);
  await heroReaches(await screenPoint([750, 1300]));
  await hand.up();
  await hand.stroke([await screenPoint([300, 600]), await screenPoint([100, 320])]);
  await eventually(async () => assert.ok(Math.abs((await view()).hero[1] - 950) < 5));

  // The shiba now stands against the dumpling. It is pushed 40 px into that, and brought back 30.
  const against = await screenPoint([100, 320]);
  for (const down of [-20, -40, -30, -20, -10]) await hand.move({ ...against, y: against.y + down });
  await eventually(async () => assert.ok((await view()).hero[1] > 1030));
  await hand.up();
  await configure(app, { dragAnywhere: false });
});

test("turning the phone lays the field on its side, clear of the controls, and the run goes on", async () => {
  const { step } = await view();
  await app.page.setViewportSize(SIDEWAYS);
  await eventually(async () => {
    const field = await app.page.locator(".guard canvas").boundingBox();
    const status = await app.page.locator(".guard-status").boundingBox();
    assert.ok(Math.abs(field.width / field.height - 1.6) < 0.01 && field.x >= status.x + status.width);
  });
  const hand = await fingers(app);
  const to = await screenPoint([300, 200]);
  await hand.stroke([await screenPoint([500, 1200]), to]);
  await heroReaches(to, CLEAR_OF_FINGER);
  await hand.up();
  assert.ok((await view()).step > step);

  await app.page.keyboard.down("ArrowUp");
  await eventually(async () => assert.equal((await view()).hero[0], 950));
  await app.page.keyboard.up("ArrowUp");
});

test("turning the phone during the count-in counts in again", async () => {
  await app.page.keyboard.press("Escape");
  await phase("paused");
  const seen = await watch();
  await press(app, "pause.resume");
  // The count waits here, so that a busy machine cannot finish it before the phone has turned.
  await app.page.evaluate(async () => {
    window.realTimeout = setTimeout;
    window.setTimeout = (run, ms) => (ms === 500 ? 0 : window.realTimeout(run, ms));
    await new Promise((done) => window.realTimeout(done, 600));
    window.setTimeout = window.realTimeout;
  });
  await app.page.setViewportSize(SIDEWAYS);
  await phase("playing");
  assert.match((await seen()).counted, /^32?1?321$/);
});

test("a fast display sends no tick that would run no step", async () => {
  await practise();
  const steps = await app.page.evaluate(async () => {
    const { core } = window.__TAURI__;
    const [{ invoke }, { requestAnimationFrame }] = [core, window];
    const seen = [];
    window.requestAnimationFrame = (draw) => setTimeout(draw, 1);
    await new Promise((enough) => {
      core.invoke = async (command, args) => {
        const answer = await invoke(command, args);
        if (command === "tick" && seen.push(answer.step) === 60) enough();
        return answer;
      };
    });
    core.invoke = invoke;
    window.requestAnimationFrame = requestAnimationFrame;
    return seen;
  });
  assert.deepEqual(steps, [...new Set(steps)]);
});

test("the wave's banner covers no pick-up, wherever that falls", async () => {
  await round(app, "guard", { pack: "feast", level: 1 });
  // Pick-ups fall by chance, and late in a run. So time stands still at the first banner, and one is put in.
  await app.page.evaluate(() => {
    const { core } = window.__TAURI__;
    const { invoke } = core;
    window.release = () => (core.invoke = invoke);
    core.invoke = async (command, args) => {
      if (command !== "tick") return invoke(command, args);
      const view = await invoke(command, { ...args, ms: 0 });
      return { ...view, pickups: [{ kind: "heal", at: window.spot ?? [120, 1480], left: 300, steps: 480 }] };
    };
  });
  for (const size of [SIDEWAYS, UPRIGHT]) {
    await app.page.setViewportSize(size);
    await phase("playing");
    for (const spot of [
      [500, 300],
      [880, 300],
      [880, 1300],
    ]) {
      await app.page.evaluate((spot) => (window.spot = spot), spot);
      await eventually(async () => {
        const [from, to] = [
          await screenPoint(spot.map((at) => at - 45)),
          await screenPoint(spot.map((at) => at + 45)),
        ];
        const banner = app.page.locator(".banner");
        const { x, y, width, height } = await banner.boundingBox();
        const apart =
          to.x < x || from.x > x + width || Math.max(from.y, to.y) < y || Math.min(from.y, to.y) > y + height;
        assert.ok(apart && (await banner.isVisible()), `${spot} at ${size.width}`);
      });
    }
  }
  await app.page.evaluate(() => window.release());
});

test("leaving a run saves it, and stops its ticks and frames", async () => {
  assert.equal((await sentBy(app, "flush", () => go(app, "home"))).length, 1);
  app.calls.length = 0;
  assert.equal(await framesIn(app, 300), 0);
  assert.deepEqual(ticks(), []);
});
