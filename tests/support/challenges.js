// Each kind of round that can be sent as a challenge, and how to play it well or badly, in two halves.

import { defend } from "./guard.js";
import { solution, wasteMoves } from "./play.js";
import { pairIn, runOut } from "./rush.js";
import { dealSpeed } from "./speed.js";

/** Makes taps that are known to win. A weak player is slower, and wastes moves where they count. */
function tapping(game, taps, wastes) {
  const half = 2 * Math.ceil(taps.length / 4) - (taps.length <= 2 ? 1 : 0);
  async function make(invoke, cells, isStrong) {
    for (const cell of cells) {
      await invoke("tap", { game, cell });
      await invoke("tick", { game, ms: (isStrong ? 10_000 : 40_000) / taps.length });
    }
  }
  return {
    async first(invoke, isStrong) {
      if (wastes && !isStrong) await wasteMoves(invoke, game, 2);
      await make(invoke, taps.slice(0, half), isStrong);
    },
    rest: (invoke, isStrong) => make(invoke, taps.slice(half), isStrong),
  };
}

const puzzle = (game, setup) => ({
  game,
  begin: async (invoke) =>
    tapping(game, await solution(invoke, game, { ...setup, fresh: true }), game !== "link"),
});

const run = (game, setup, first, rest) => ({
  game,
  begin: (invoke) =>
    invoke("start", { game, setup: { ...setup, fresh: true } }).then(() => ({ first, rest })),
});

async function link(invoke, isStrong) {
  for (let links = isStrong ? 8 : 3; links > 0; links--)
    for (const cell of pairIn(await invoke("tick", { game: "link", ms: 1500 })))
      await invoke("tap", { game: "link", cell });
}

const guard = (setup) =>
  run(
    "guard",
    setup,
    (invoke, isStrong) => defend(invoke, ({ step }) => step > (isStrong ? 1200 : 420)),
    // The hero goes to a corner, where it hits next to nothing.
    (invoke) => defend(invoke, undefined, ({ treats }) => treats.offered[0]?.at ?? [50, 1550]),
  );

/** A Monday, whose dailies are small. */
const daily = "2026-12-07";

/** `begin` starts a fresh round, and gives `first` and `rest`, which play that round on any phone. */
export const KINDS = {
  "a level of Link": puzzle("link", { level: 12 }),
  "a daily of Slide": puzzle("slide", { daily }),
  "Flip's Endless": puzzle("flip", { pack: "endless", level: 3, portion: "medium" }),
  "a board of Link": puzzle("link", { code: "link:4x2:none:aabbccdd" }),
  Rush: run("link", { rush: {} }, link, runOut),
  Speed: { game: "slide", begin: async (invoke) => tapping("slide", await dealSpeed(invoke, 3)) },
  Feast: guard({ pack: "feast", level: 1 }),
  "Guard's daily": guard({ daily }),
};

/** Plays a round well. Gives its challenge, and the way to play it. */
export async function challengeOf(invoke, { game, begin }, name) {
  const play = await begin(invoke);
  await play.first(invoke, true);
  await play.rest(invoke, true);
  return { play, ...(await invoke("challenge", { game, name })) };
}
