// Guard under real touches and keys. Most tests are in practice, which cannot be lost however slow the machine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { loseGuard } from "../support/play.js";
import { go, press, round } from "../support/screens.js";
import { eventually, fingers, framesIn, setHidden, sharedApp, viewOf } from "../support/touch.js";

const app = sharedApp({ deviceScaleFactor: 1 });
const UPRIGHT = { width: 390, height: 844 };

const phase = (name) => app.page.locator(`.guard[data-phase=${name}]`).waitFor();
const view = () => viewOf(app, "guard");
const ticks = () => app.calls.filter(({ command }) => command === "tick");
const target = () => ticks().at(-1).args.target;

async function practise() {
  await round(app, "guard", { custom: { walkers: 1 } });
  await phase("playing");
}

/** Where a spot of the field is on the screen. */
async function screenPoint([x, y]) {
  const box = await app.page.locator(".guard canvas").boundingBox();
  const [right, down] = box.width > box.height ? [y / 1600, 1 - x / 1000] : [x / 1000, y / 1600];
  return { x: box.x + right * box.width, y: box.y + down * box.height };
}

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

test("a first run shows how to play before any time passes, and a touch starts it", async () => {
  await go(app, "menu", "guard");
  await press(app, "guard.playFeast");
  await app.page.locator(".banner", { hasText: "Drag the shiba" }).waitFor();
  assert.equal(ticks().length, 0);
  const hand = await fingers(app);
  await hand.down(await screenPoint([500, 1400]));
  await app.page.locator(".banner", { hasText: "never the chick" }).waitFor();
  await eventually(() => assert.ok(Math.abs(target()[0] - 500) < 5));
  await hand.up();
});

test("a lost run shows its result, and Again begins another in one tap", async () => {
  await round(app, "guard", { pack: "classic", level: 1 });
  await loseGuard(app.invoke);
  await app.page.locator(".result", { hasText: "1,300" }).waitFor();
  await eventually(async () => assert.equal(await framesIn(app, 200), 0));
  await app.page.getByRole("button", { name: "Again" }).tap();
  await app.page.locator(".result").waitFor({ state: "detached" });
  assert.equal((await view()).status, "playing");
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
  for (const { args } of ticks()) assert.deepEqual(args.target, held);
  await hand.up();
});

test("the hero is drawn leaning to the finger while the one tick in flight is unanswered", async () => {
  await app.page.evaluate(() => {
    const { core } = window.__TAURI__;
    const { invoke } = core;
    window.held = [];
    core.invoke = (...call) => new Promise((answer) => window.held.push(() => answer(invoke(...call))));
    window.release = () => ((core.invoke = invoke), window.held.forEach((send) => send()));
  });
  await app.page.waitForFunction(() => window.held.length > 0);
  const moved = await app.page.evaluate(
    async ({ x, y }) => {
      const { Scene } = await import("/games/guard/scene.js");
      const { drawHero } = Scene.prototype;
      const nextLean = () =>
        new Promise((done) => {
          Scene.prototype.drawHero = function (...args) {
            Scene.prototype.drawHero = drawHero;
            drawHero.apply(this, args);
            done(this.lean[0]);
          };
        });
      const before = await nextLean();
      const move = new PointerEvent("pointermove", {
        pointerType: "mouse",
        clientX: x,
        clientY: y,
        bubbles: true,
      });
      document.querySelector("canvas").dispatchEvent(move);
      return (await nextLean()) - before;
    },
    await screenPoint([900, 1200]),
  );
  assert.ok(moved > 5, `it moved ${moved} units`);

  await eventually(async () => assert.ok((await framesIn(app, 500)) > 1));
  assert.equal(await app.page.evaluate(() => window.held.length), 1);
  await app.page.evaluate(() => window.release());
});

test("the hero goes to the mouse with no button down", async () => {
  const point = await screenPoint([800, 300]);
  await app.page.mouse.move(point.x, point.y);
  await heroReaches(point);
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

test("hiding the page pauses: no ticks, no frames, and a count-in before the run goes on", async () => {
  await setHidden(app, true);
  await eventually(() => assert.ok(app.calls.some(({ command }) => command === "flush")));
  await setHidden(app, false);
  await app.page.getByRole("dialog", { name: "Paused" }).waitFor();
  await eventually(async () => assert.equal(await framesIn(app, 200), 0));
  app.calls.length = 0;
  await sleep(300);
  assert.deepEqual(ticks(), []);

  await app.page.evaluate(() => {
    window.counted = [];
    const sign = document.querySelector(".count-in");
    new MutationObserver(() => window.counted.push(sign.textContent)).observe(sign, { childList: true });
  });
  await press(app, "pause.resume");
  await eventually(() => assert.ok(ticks().length > 0));
  assert.equal(await app.page.evaluate(() => window.counted.join("")), "321");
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
  await app.page.evaluate(async () => (await import("/core/settings.js")).configure({ dragAnywhere: false }));
});

test("turning the phone lays the field on its side, clear of the controls, and the run goes on", async () => {
  const { step } = await view();
  await app.page.setViewportSize({ width: UPRIGHT.height, height: UPRIGHT.width });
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
  await app.page.setViewportSize(UPRIGHT);
});

test("leaving a run stops its ticks and frames", async () => {
  await go(app, "home");
  app.calls.length = 0;
  assert.equal(await framesIn(app, 300), 0);
  assert.deepEqual(ticks(), []);
});
