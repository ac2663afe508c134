// A drag that starts at the side of an Android screen means Back, which would pause a game that is steered by drags.

import { android } from "../../core/phone.js";
import { topSheet } from "../../core/sheet-stack.js";

/** Android gives an app at most this much of each side. */
const MOST_PX = 200;

/** Claims the sides next to the middle of an arena, or gives them back if none is in play. */
export function claimEdges() {
  const arena = topSheet() ? null : document.querySelector("main > .arena");
  if (!arena) return android?.claimEdges(0, 0);
  const { top, height } = arena.getBoundingClientRect();
  const from = top + (height - MOST_PX) / 2;
  android?.claimEdges(Math.round(from * devicePixelRatio), Math.round((from + MOST_PX) * devicePixelRatio));
}
