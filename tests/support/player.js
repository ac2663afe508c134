// What the tests of results, buttons and dates share: a new player, a clock that can be moved, and rounds
// that are played as a test asks.

import assert from "node:assert/strict";
import { beforeEach } from "node:test";

import { DOUBLE_TAP_MS } from "../../ui/core/double-tap.js";
import { cellMiddle, wasteMoves, winningTaps } from "./play.js";
import { configure, go, showRound } from "./screens.js";
import { eventually, sharedApp } from "./touch.js";

/** A Friday. Every test begins at noon on it. */
export const TODAY = "2027-12-17";

/** Longer than any wait before a result appears and takes a press. */
const RESULT_MS = 1300;

/** One browser for a file of tests. Each test has a new player, on the home screen. */
export function newPlayerApp() {
  const app = sharedApp({
    reducedMotion: "reduce",
    timezoneId: "UTC",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  beforeEach(async () => {
    await app.page.clock.resume();
    await go(app, "settings");
    await app.page.evaluate(() => localStorage.clear());
    await app.page.clock.setSystemTime(`${TODAY}T12:00:00Z`);
    await app.newPlayer();
    const { settings } = await app.invoke("home");
    await app.page.evaluate(async (it) => (await import("/core/settings.js")).applySettings(it), settings);
    await go(app, "home");
  });
  return app;
}

/** What a player sees and touches, by the English words. */
export function screenOf(app) {
  const button = (name) => app.page.getByRole("button", { name, exact: typeof name === "string" }).last();
  const screen = {
    button,
    heading: (name) =>
      app.page
        .getByRole("heading", { name, exact: typeof name === "string" })
        .first()
        .waitFor(),
    text: (text) => app.page.locator(":not(.unseen *)").getByText(text).first().waitFor(),
    textOf: (selector) => app.page.locator(selector).last().textContent(),
    count: (selector) => app.page.locator(selector).count(),
    /** Presses a button, given by its name or as a locator, slowly enough that the next is no double tap. */
    async tap(target) {
      await (target.tap ? target : button(target)).tap();
      await screen.wait(DOUBLE_TAP_MS);
    },
    async tapCell(cell) {
      const { x, y } = await app.page.evaluate(cellMiddle, cell);
      await app.page.touchscreen.tap(x, y);
    },
    /** Lets time pass at once. A timer that falls due fires once. */
    wait: (ms) => app.page.clock.fastForward(ms),
    /** Stops the page's time, but for `wait`, until the clock is resumed or the next test begins. */
    stopTime: async () => app.page.clock.pauseAt((await app.page.evaluate(() => Date.now())) + 1000),
    /** Goes home, so that no screen's clock runs while a round is played by commands. */
    leave: () => go(app, "home"),
    /** Shows the game's round as it stands, even if it is over. */
    show: (game) => showRound(app, game),
    /** Waits until a result is there and takes presses. */
    async result() {
      await app.page.locator(".result").waitFor();
      await screen.wait(RESULT_MS);
    },
    /** Presses Share as a player who has chosen to give no name. */
    share: () => configure(app, { name: "" }).then(() => screen.tap("Share")),
    /** Waits until the clipboard holds this text, or matches this pattern, and gives what it holds. */
    copies: (expected) =>
      eventually(async () => {
        const text = await app.page.evaluate(() => navigator.clipboard.readText());
        assert[expected.test ? "match" : "equal"](text, expected);
        return text;
      }),
    /** Pastes a code, or a message that holds one, on the home screen. */
    async paste(text) {
      await screen.leave();
      await screen.tap("From a friend");
      await app.page.getByRole("textbox").fill(text);
      await screen.tap("Play");
    },
  };
  return screen;
}

/** Starts a round, and gives the taps that win it. They are found where that leaves no record and no cap. */
async function startSolved(invoke, game, setup) {
  const { code, level, locked, daily } = await invoke("start", { game, setup });
  const keepsRecord = (level && !locked) || daily;
  if (keepsRecord) await invoke("start", { game, setup: { code } });
  const taps = await winningTaps(invoke, game);
  if (keepsRecord) await invoke("start", { game, setup });
  await invoke("retry", { game });
  return taps;
}

/** Plays a puzzle to its last `short` taps, which it gives back. It first wastes moves or time, or takes a hint. */
export async function playPuzzle(invoke, game, setup, { waste = 0, ms = 0, help = false, short = 0 } = {}) {
  const taps = await startSolved(invoke, game, setup);
  await wasteMoves(invoke, game, waste);
  if ((await invoke("tick", { game, ms })).status === "lost") await invoke("untimed", { game });
  if (help) await invoke("hint", { game });
  for (const cell of taps.splice(0, taps.length - short)) await invoke("tap", { game, cell });
  return taps;
}

/** Like `playPuzzle`, but the last move is a touch on the screen. It waits until the result takes presses. */
export async function winOnScreen(app, game, setup, how) {
  const screen = screenOf(app);
  await screen.leave();
  const last = await playPuzzle(app.invoke, game, setup, { ...how, short: game === "link" ? 2 : 1 });
  await screen.show(game);
  for (const cell of last) await screen.tapCell(cell);
  await screen.result();
}
