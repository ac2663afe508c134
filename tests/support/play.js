// Plays through the commands, to bring the app to where a test or a screenshot needs it.

import { setTimeout as sleep } from "node:timers/promises";

import { DOUBLE_TAP_MS } from "../../ui/core/double-tap.js";

/** A script can press the same spot of two screens so quickly that the page takes it for one double tap. */
export const outlastDoubleTap = () => sleep(DOUBLE_TAP_MS + 10);

/** Follows hints for `moves` moves, or to the end. */
export async function followHints(invoke, game, moves = Infinity) {
  let view = await invoke("tick", { game, ms: 0 });
  for (let made = 0; made < moves && view.status === "playing"; made++) {
    const { hint } = await invoke("hint", { game });
    if (hint.cells.length === 0) throw new Error(`There is no hint to follow: ${hint.verdict}`);
    for (const cell of hint.cells) view = await invoke("tap", { game, cell });
  }
  return view;
}

/** Wins the current round by its hints, and gives the taps. */
export async function winningTaps(invoke, game) {
  const taps = [];
  const noting = (command, args) => (command === "tap" && taps.push(args.cell), invoke(command, args));
  await followHints(noting, game);
  return taps;
}

/** The taps that win a setup, found on a round that is then begun again, so that it shows no hint. */
export async function solution(invoke, game, setup) {
  await invoke("start", { game, setup });
  const taps = await winningTaps(invoke, game);
  await invoke("start", { game, setup: { ...setup, fresh: true } });
  return taps;
}

/** Plays a setup with no hint, up to the last `short` taps, which it gives back. */
export async function playUnaided(invoke, game, setup, short = 0) {
  const taps = await solution(invoke, game, setup);
  for (const cell of taps.splice(0, taps.length - short)) {
    await invoke("tick", { game, ms: 700 });
    await invoke("tap", { game, cell });
  }
  return taps;
}

/** Stands still until Guard's run is lost, but for fetching any treat that a wave waits for. */
export async function loseGuard(invoke) {
  let view;
  do view = await invoke("tick", { game: "guard", ms: 100, target: view?.treats.offered[0]?.at });
  while (view.status === "playing");
}

/** Runs in the page: the middle of a cell on the topmost board, in CSS pixels. */
export function cellMiddle(cell) {
  const grid = [...document.querySelectorAll("[role=grid]")].pop();
  // A huge board builds its later rows only when they are read, so those are measured from the first.
  const cols = grid.firstChild.children.length;
  const built = grid.querySelector(`[data-cell="${cell}"]`);
  const box = (built ?? grid.firstChild.children[cell % cols]).getBoundingClientRect();
  const rowsDown = built ? 0 : Math.floor(cell / cols);
  return { x: box.left + box.width / 2, y: box.top + box.height * (rowsDown + 0.5) };
}

/** Makes `count` moves in Slide or Flip, an even number, that leave the board as it was. */
export async function wasteMoves(invoke, game, count) {
  const { cells, cols } = await invoke("tick", { game, ms: 0 });
  const [gap, tile] = [cells.indexOf(0), cells.findIndex((value) => value >= 0)];
  const thereAndBack = game === "slide" ? [gap < cols ? gap + cols : gap - cols, gap] : [tile, tile];
  for (let made = 0; made < count; made++) await invoke("tap", { game, cell: thereAndBack[made % 2] });
}

export const daysAfter = (day, days) => new Date(Date.parse(day) + days * 864e5).toISOString().slice(0, 10);

export async function winWithHints(invoke, game, setup) {
  await invoke("start", { game, setup });
  await followHints(invoke, game);
}
