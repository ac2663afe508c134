// Deals and solves Speed's boards.

const game = "slide";

/** Deals a new board, and gives the taps that solve it. They are found on a copy, where there is help. */
export async function dealSpeed(invoke, side, today) {
  const { code } = await invoke("start", { game, setup: { speed: { side }, today, fresh: true } });
  const taps = [];
  let view = await invoke("start", { game, setup: { code } });
  while (view.status === "playing") {
    taps.push((await invoke("advise", { game, reveal: true })).advice.taps[0]);
    view = await invoke("tap", { game, cell: taps.at(-1) });
  }
  await invoke("start", { game, setup: { slot: "speed" } });
  return taps;
}

/** Solves a new 3×3 board in `ms`, but for the last `short` taps, which it gives back. */
export async function solveSpeed(invoke, ms, { today, short = 0 } = {}) {
  const taps = await dealSpeed(invoke, 3, today);
  await invoke("tap", { game, cell: taps.shift() });
  await invoke("tick", { game, ms });
  for (const cell of taps.splice(0, taps.length - short)) await invoke("tap", { game, cell });
  return taps;
}
