// Gets the likeliest round ready while the player is still choosing. Nothing starts, sounds or is saved.

import { stillLatest } from "../core/router.js";
import { games } from "./games.js";

/** @import { WayOn } from "../types" */

/** By then the screen has faded in. */
const WAIT_MS = 300;

/** @param {WayOn} round Call it as a screen is entered. It stops when another is asked for. */
export function warmUpSoon(round) {
  const isLatest = stillLatest();
  const isWanted = () => isLatest() && !document.hidden;
  // Whatever fails here fails again when the round opens, and is reported then.
  setTimeout(() => isWanted() && games[round.game].warmUp(round, isWanted).catch(() => {}), WAIT_MS);
}
