// The rounds that the phone benchmark opens, and how it plays them. Any release's page can show them.

import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { launch } from "../support/chromium.js";
import { aim, defend, pointOnScreen, startWithTreats } from "../support/guard.js";
import { root } from "../support/paths.js";
import { fingers } from "../support/touch.js";

const TAPS = 16;

/** A puzzle that is played by touch, at a brisk pace, along the way that its hints give. */
const puzzle = (name, game, level) => ({
  name,
  game,
  async prepare({ invoke }) {
    const taps = [];
    await invoke("start", { game, setup: { level } });
    while (taps.length < TAPS) {
      for (const cell of (await invoke("hint", { game })).hint.cells) {
        taps.push(cell);
        await invoke("tap", { game, cell });
      }
    }
    await invoke("start", { game, setup: { level, fresh: true } });
    return taps.slice(0, TAPS);
  },
  async play(app, taps) {
    const hand = await fingers(app);
    const { cols } = await app.invoke("tick", { game, ms: 0 });
    const { x, y, width } = await app.page.evaluate(() =>
      document.querySelector("[role=grid]").getBoundingClientRect().toJSON(),
    );
    const middle = (nth) => ((nth + 0.5) * width) / cols;
    for (const cell of taps) {
      await hand.tap({ x: x + middle(cell % cols), y: y + middle(Math.floor(cell / cols)) });
      await sleep(350);
    }
    if ((await app.invoke("tick", { game, ms: 0 })).moves === 0) throw new Error("No tap landed.");
  },
});

const feast = {
  name: "Feast, wave 10",
  game: "guard",
  /** The count-in is neither opening nor play. */
  settleMs: 3500,
  async prepare({ invoke }) {
    await startWithTreats(invoke, 6);
    const { wave } = await defend(
      invoke,
      (view) => view.wave.number === 10 && view.walkers.length > 8 * view.stride,
    );
    if (wave.number !== 10) throw new Error(`The scripted player lost in wave ${wave.number}.`);
  },
  async play(app) {
    const hand = await fingers(app);
    const view = () => app.invoke("tick", { game: "guard", ms: 0 });
    const first = await view();
    await hand.down(await pointOnScreen(app, first.hero));
    for (const end = Date.now() + 6000; Date.now() < end; await sleep(200)) {
      const goal = aim(await view());
      if (goal) await hand.move(await pointOnScreen(app, goal));
    }
    if (String((await view()).walkers) === String(first.walkers)) throw new Error("The run stood still.");
  },
};

export const SCENES = {
  link: puzzle("Link 100", "link", 100),
  slide: puzzle("Slide 52", "slide", 52),
  "flip-7": puzzle("Flip 7", "flip", 7),
  "flip-60": puzzle("Flip 60", "flip", 60),
  feast,
};

/** Launches a small phone at home, with the scene's round ready in Rust. */
export async function launchPhone(scene, tree = root) {
  const app = await launch({ tree, seed: 1, viewport: { width: 360, height: 780 } });
  await app.page.locator("main").waitFor();
  const prepared = await scene.prepare(app);
  const routes = ["/core/go.js", "/app/go.js"].find((file) => existsSync(`${tree}/ui${file}`));
  // Home now offers to continue the round.
  await app.page.evaluate(async (routes) => (await import(routes)).go.home(), routes);
  await sleep(1500);
  return Object.assign(app, {
    /** Ends when the round has been on screen for two frames. */
    open: () =>
      app.page.evaluate(
        async ([routes, game]) => {
          await (await import(routes)).go.open(game);
          for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        },
        [routes, scene.game],
      ),
    async settle() {
      await sleep(800);
      // A sheet that introduces the level would take the taps.
      if (await app.page.locator(".sheet").count()) await app.page.locator(".sheet button").last().click();
      await sleep(scene.settleMs ?? 800);
    },
    play: () => scene.play(app, prepared),
  });
}
