// Choices that follow from a seed.

import { createHash } from "node:crypto";

/** @param {...(string | number)} seed */
export function chance(...seed) {
  let drawn = 0;
  const fraction = () => createHash("sha256").update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit) => Math.floor(fraction() * limit);
  return {
    fraction,
    below,
    oneIn: (times) => below(times) === 0,
    pick: (items) => items[below(items.length)],
    /** Picks the second of a `[weight, item]` pair. */
    weighted(pairs) {
      let left = fraction() * pairs.reduce((sum, [weight]) => sum + weight, 0);
      return pairs.find(([weight]) => (left -= weight) < 0)[1];
    },
  };
}
