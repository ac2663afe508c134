// No record has fallen.

import assert from "node:assert/strict";

/** Fewer is better for these. */
const FALLING = ["moves", "ms"];

/**
 * Every record by name, as a number that may only rise. With `known`, only the totals are read again.
 * @returns {Promise<Map<string, number>>}
 */
export async function readRecords(invoke, home, dailies, known) {
  const records = new Map(known);
  const note = (name, figures) => {
    for (const [figure, value] of Object.entries(figures ?? {}))
      records.set(`${name}: ${figure}`, FALLING.includes(figure) ? -value : Number(value));
  };
  note("streak", { best: home.streak.best });
  note("rush", { score: home.games.link.own.rush[0]?.result.score ?? 0 });
  for (const [side, { bests }] of Object.entries(home.games.slide.own.speed ?? {}))
    note(`speed ${side}`, bests[0] && { ms: bests[0].result.ms });
  for (const [game, { packs, bonusStars }] of Object.entries(home.games)) {
    note(game, { bonusStars });
    for (const { pack, won, stars, onPar, score, wave } of packs) {
      note(`${game} ${pack}`, { won, stars, onPar, score, wave });
      // Endless lists only a window of its levels, so its totals stand for them.
      if (known || won === 0 || pack === "endless") continue;
      for (const { level, best } of await invoke("levels", { game, pack }))
        note(`${game} ${pack} ${level}`, best);
    }
  }
  for (const { game, date, best } of dailies) note(`${game} ${date}`, best);
  return records;
}

export function checkRecords(before, after) {
  for (const [name, value] of before) {
    const now = after.get(name);
    assert(
      now >= value,
      `${name} was ${Math.abs(value)}, and is ${now === undefined ? "gone" : Math.abs(now)}`,
    );
  }
}
