// Kills the real app in the middle of play, again and again, and checks what each restart shows.
//
// A kill may swallow the answer to the last command and still leave its move on disk. So a twin, which is the
// bridge on a copy of the saves, makes each move first, and tells every position that the player can have had.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import path from "node:path";

import { startBridge } from "./bridge.js";
import { scratch } from "./paths.js";
import { launch } from "./webkit.js";

const SETUPS = {
  link: { custom: { cols: 16, rows: 16, kinds: 20, drift: "down" } },
  slide: { custom: { cols: 4, rows: 4 } },
  flip: { level: 12, fresh: true },
  guard: { level: 1, fresh: true },
};
export const GAMES = Object.keys(SETUPS);

/** Guard's streams are long enough to span its slower saves. */
const longestStreamMs = (game) => (game === "guard" ? 1200 : 300);
const randomBelow = (limit) => Math.floor(Math.random() * limit);

/** All that a move changes. No two moments of a stream have the same position. */
function position({ code, cells, moves, selected, step, score, life, hero, walkers }) {
  return JSON.stringify({ code, cells, moves, selected, step, score, life, hero, walkers });
}

const isNearItsEnd = (view) => (view.game === "guard" ? view.life < 100 : view.game === "link" && view.left < 100);

/** The commands of one more move, with the clock's tick before a puzzle's taps as the page sends it. */
async function nextMove(twin, view) {
  const { game } = view;
  if (game === "guard") return [["tick", { game, ms: 17, target: [randomBelow(1000), randomBelow(1600)] }]];
  const tap = (cell) => ["tap", { game, cell }];
  if (game === "link" && view.selected !== null) return [tap(view.selected)];
  const cells = game === "link" ? (await twin.invoke("hint", { game })).hint.cells : [randomBelow(view.cells.length)];
  return [["tick", { game, ms: 20 }], ...cells.map(tap)];
}

/** Plays until a random moment, and kills the app. Gives each position with when it was asked for. */
async function playAndKill(app, game) {
  let view = await app.invoke("open", { game });
  if (isNearItsEnd(view)) view = await app.invoke("start", { game, setup: SETUPS[game] });
  await app.invoke("flush");
  const copy = scratch();
  copyFileSync(path.join(app.dataDir, `${game}.json`), path.join(copy, `${game}.json`));
  const twin = startBridge(copy);
  await twin.invoke("open", { game });

  const had = [{ position: position(view) }];
  let killedAt;
  const kill = () => {
    app.kill();
    killedAt ??= performance.now();
  };
  const timer = setTimeout(kill, Math.random() * longestStreamMs(game));
  try {
    while (!killedAt) {
      for (const call of await nextMove(twin, view)) {
        view = await twin.invoke(...call);
        // The twin cannot foresee a shuffle, and a finished round is not the one that opens next time.
        if (view.status !== "playing" || view.events.some(({ type }) => type === "shuffled")) kill();
        if (killedAt) break;
        if (position(view) !== had.at(-1).position) had.push({ position: position(view), at: performance.now() });
        const real = await app.invoke(...call).catch((error) => (killedAt ? view : Promise.reject(error)));
        assert.equal(position(real), position(view), "the twin keeps in step with the app");
      }
    }
  } finally {
    clearTimeout(timer);
    await twin.stop({ kill: true });
  }
  return { had, killedAt };
}

/**
 * Throws unless every restart shows each game in a position that the player had, and no notice.
 * For each kill it yields how long before it the first lost move was sent, or 0 if none was lost.
 */
export async function* killRepeatedly(kills) {
  const expected = {};
  const app = await launch({
    async prepare(invoke) {
      for (const game of GAMES) expected[game] = position(await invoke("start", { game, setup: SETUPS[game] }));
    },
  });
  try {
    for (let kill = 0; kill < kills; kill++) {
      const game = GAMES[kill % GAMES.length];
      const { had, killedAt } = await playAndKill(app, game);
      await app.relaunch();

      assert.deepEqual((await app.invoke("home")).notices, []);
      expected[game] = position(await app.invoke("open", { game }));
      const kept = had.findLastIndex((moment) => moment.position === expected[game]);
      assert.notEqual(kept, -1, `${game} came back in a position that the player never had`);
      for (const other of GAMES) {
        assert.equal(position(await app.invoke("open", { game: other })), expected[other], `${other} has changed`);
      }
      yield { game, moves: had.length - 1, ageMs: killedAt - (had[kept + 1]?.at ?? killedAt) };
    }
  } finally {
    await app.close();
  }
}
