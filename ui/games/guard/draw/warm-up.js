// Loads the art that a run is likely to open with, while the player is still choosing one.

import { wantArt, wantedArtLoaded } from "./art.js";
import { wantTable } from "./cloth.js";
import { FEAST_KINDS, wantArtOf } from "./preload.js";
import { CHICK } from "./sprites.js";

/** @type {import("../../../screens/games.js").GameUi["warmUp"]} */
export async function warmUp({ pack }, isWanted) {
  const forAnyRun = [() => wantTable("teahouse"), () => wantArtOf(["mouse"])];
  const forFeast = [
    () => wantTable("market"),
    () => wantTable("banquet"),
    () => CHICK.steps.forEach(wantArt),
    ...FEAST_KINDS.map((kind) => () => wantArtOf([kind])),
  ];
  for (const want of pack === "classic" ? forAnyRun : [...forAnyRun, ...forFeast]) {
    if (!isWanted()) return;
    want();
    await wantedArtLoaded();
  }
}
