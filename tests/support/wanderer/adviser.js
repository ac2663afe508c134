// Knows how to win a puzzle, from an engine of its own, so that the wanderer can also win without help.

import { startBridge } from "../bridge.js";
import { scratch } from "../paths.js";

const LINK_CELLS = "#.abcdefghijklmnopqrstuvwxyz0123";

/** Larger boards take too long to solve and to play. */
const MOST_CELLS = { link: 100, slide: 12, flip: 64 };
export const isSmall = ({ game, cells }) => cells.length <= MOST_CELLS[game];

/** The code of a view's present position, where its `code` is that of the deal. */
function positionCode({ game, type, cols, rows, cells, drift, covers }) {
  const board = `${game}:${cols}x${rows}${type === "swap" ? ":swap" : ""}`;
  const tea = covers ? `tea:${covers.join("")}:` : "";
  if (game === "link") return `${board}:${tea}${drift}:${cells.map((cell) => LINK_CELLS[cell + 1]).join("")}`;
  return `${board}:${cells.map((cell) => (cell < 0 ? "x" : cell)).join(game === "slide" ? "," : "")}`;
}

export function startAdviser() {
  const bridge = startBridge(scratch(), 0);
  /** The first move from each position that has been solved, and the position after it. */
  const known = new Map();

  async function solve(game, code) {
    await bridge.invoke("start", { setup: { code } });
    for (let view; !known.has(code); code = positionCode(view)) {
      const cells = (await bridge.invoke("hint", { game })).hint?.cells ?? [];
      if (cells.length === 0) return known.set(code, null);
      for (const cell of cells) view = await bridge.invoke("tap", { game, cell });
      known.set(code, { cells, next: positionCode(view) });
    }
  }

  return {
    /** The moves that win from a view, each as its taps. There are none if no way is found. */
    async movesFrom(view) {
      const code = positionCode(view);
      if (!known.has(code)) await solve(view.game, code);
      const moves = [];
      // Ways that were found apart could lead into each other in a ring.
      for (let move = known.get(code); move && moves.length < 200; move = known.get(move.next))
        moves.push(move.cells);
      return moves;
    },
    stop: () => bridge.stop({ kill: true }),
  };
}
