// The saves of a player who has come every day for years.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { root, scratch } from "../../tests/support/paths.js";

/**
 * A data folder in which every daily of `years` is won, in all four games.
 * @param {number} years
 * @param {(game: string, save: object) => void} [change] Changes each game's save, which is of format 1.
 */
export function yearsOfPlay(years, change) {
  const folder = scratch();
  cpSync(path.join(root, "tests/saves/v1"), folder, { recursive: true });
  rmSync(path.join(folder, "settings.json"));
  for (const game of ["link", "slide", "flip", "guard"]) {
    const file = path.join(folder, `${game}.json`);
    const save = JSON.parse(readFileSync(file, "utf8"));
    const best = Object.values(save.progress.dailies)[0] ?? { stars: 2, score: 9000, wave: 5 };
    for (let daysAgo = 1; daysAgo <= Math.ceil(years * 365.25); daysAgo++) {
      save.progress.dailies[new Date(Date.now() - daysAgo * 864e5).toISOString().slice(0, 10)] = best;
    }
    change?.(game, save);
    writeFileSync(file, JSON.stringify(save));
  }
  return folder;
}
