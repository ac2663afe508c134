// The play and result screens of every game, each at its most crowded, and the way to each.

import { chase, defend } from "./guard.js";
import { followHints, loseGuard, outlastDoubleTap, playUnaided } from "./play.js";
import { playPuzzle } from "./player.js";
import { SCREENS, go, press, race, round, showRound, showResult, tapCell } from "./screens.js";

/** Runs in the page: no time passes there, so a round stays as it is while it is measured. */
export function stopClocks() {
  const callBridge = (window.realBridge ??= window.callBridge);
  window.callBridge = (json) => {
    const call = JSON.parse(json);
    if (call.command === "tick") call.args.ms = 0;
    return callBridge(JSON.stringify(call));
  };
}

const result = (app) => app.page.locator(".result").waitFor();

export async function showHint(app) {
  // The last round's Hint was in the same place.
  await outlastDoubleTap();
  await press(app, "tool.hint");
  await app.page.locator(".line [aria-keyshortcuts=X]").waitFor();
}

/** Wins with hints, which gives the result a note. The last move is made on the screen. */
async function wonWithHelp(app, game, setup) {
  await round(app, game, setup);
  let view;
  do view = await followHints(app.invoke, game, 1);
  while (view.status === "playing" && (await app.invoke("hint", { game })).hint.remaining > 1);
  await app.invoke("tick", { game, ms: game === "link" ? 0 : 754_000 });
  const { hint } = await app.invoke("hint", { game });
  await showRound(app, game);
  for (const cell of hint.cells) await tapCell(app, cell);
  await result(app);
}

export const ROUNDS = {
  "Link, timed, in a combo": async (app) => {
    await go(app, "home");
    const rest = await playUnaided(app.invoke, "link", { level: 24, fresh: true }, 30);
    await showRound(app, "link");
    for (const cell of rest.slice(0, 4)) await tapCell(app, cell);
    await app.page.locator(".combo").waitFor();
  },
  "Link, won": SCREENS["link-won"],
  "Link, lost": SCREENS["link-late"],
  "Link, the largest, with a hint": (app) => SCREENS["link-largest"](app).then(() => showHint(app)),
  Rush: SCREENS["link-rush"],
  Speed: SCREENS["slide-speed"],
  "Slide, with an intro and a hint": async (app) => {
    await round(app, "slide", { level: 8 });
    await showHint(app);
  },
  "Slide, won": (app) => wonWithHelp(app, "slide", { custom: { cols: 4, rows: 3 } }),
  "Slide, the best way": SCREENS["slide-best-way"],
  "Slide, a chapter closed with a dish and a best": async (app) => {
    await go(app, "home");
    await app.newPlayer();
    await playPuzzle(app.invoke, "slide", { level: 15 }, { waste: 200 });
    await playPuzzle(app.invoke, "slide", { level: 15 }, { waste: 100, help: true });
    await showResult(app, "slide");
  },
  "Flip, with an invitation": SCREENS.flip,
  "Flip, won": (app) => wonWithHelp(app, "flip", { daily: "2026-09-30" }),
  "Link, in a race": race("a level of Link"),
  "Feast, in a race": race("Feast"),
  "Flip, against a friend": race("Flip's Endless", true),
  "Guard, with a boss": async (app) => {
    await round(app, "guard", { pack: "feast", level: 5 });
    await defend(app.invoke, (view) => view.boss, chase);
    await app.page.locator(".meter.boss").waitFor();
    await app.page.locator("[data-phase=playing]").waitFor();
  },
  "Guard, won": async (app) => {
    await round(app, "guard", { daily: "2027-02-02" });
    const { status } = await defend(app.invoke, undefined, chase);
    if (status !== "won") throw new Error("chasing walkers no longer wins this daily");
    await result(app);
  },
  "Guard, lost": async (app) => {
    await round(app, "guard", { pack: "feast", level: 6 });
    await loseGuard(app.invoke);
    await result(app);
  },
};
