// Loads the art that every run begins with, while the player is still choosing one.

import { wantedArtLoaded } from "./art.js";
import { wantTable } from "./cloth.js";
import { wantArtOf } from "./preload.js";

export function warmUp() {
  wantTable("teahouse");
  wantArtOf(["mouse"]);
  return wantedArtLoaded();
}
