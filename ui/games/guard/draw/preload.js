// Has art ready before it is seen: what the first frame shows before the screen opens, and the rest of a wave's
// during the count-in or the rest before it.

import { Stage } from "../../../canvas/stage.js";
import { wantArt, wantedArtLoaded } from "./art.js";
import { Projection } from "./projection.js";
import { Scene, stillMoment } from "./scene.js";
import { CHICK, HERO_ART, LOOKS, MOODS } from "./sprites.js";

/** @import { GuardView, WalkerKind } from "../../../types" */

/** @type {WalkerKind[]} */
export const FEAST_KINDS = ["mouse", "dash", "pot", "weave", "stack", "pup"];
const EFFECT_ART = ["guard/splat-flour", "guard/splat-sauce", "rewards/star"];

/**
 * Draws the view on a tiny canvas, which asks for exactly the art that it shows, and waits for that.
 * @param {GuardView} view
 */
export function loadArtOf(view) {
  const stage = new Stage({ resized() {}, draw: () => false });
  Object.assign(stage.canvas, { width: 10, height: 16 });
  const scene = new Scene(stage, new Projection(view.field), view.table);
  scene.resized();
  scene.draw(stillMoment(view), null, 0, false);
  // The shiba spins from the first frame on.
  HERO_ART.forEach(wantArt);
  return wantedArtLoaded();
}

/**
 * Art that takes the place of other art would blink if it came late, so this asks for all of it.
 * @param {WalkerKind[]} kinds
 */
export function wantArtOf(kinds) {
  for (const kind of kinds) {
    const { steps, bite, hit, dazed, calling } = LOOKS[kind];
    for (const name of [...steps, bite, hit, dazed, calling]) if (name) wantArt(name);
  }
  [...HERO_ART, ...Object.values(MOODS), ...EFFECT_ART].forEach(wantArt);
}

/** Gives a function that sees each view, and asks for a run's art at first and again when a boss is due. */
export function preloader() {
  /** @type {WalkerKind | null | undefined} The boss that was last prepared for. */
  let boss;
  return (/** @type {GuardView} */ { wave }) => {
    if ((wave?.bossKind ?? null) === boss) return;
    boss = wave?.bossKind ?? null;
    wantArtOf(wave ? FEAST_KINDS : ["mouse"]);
    if (boss) wantArtOf([boss]);
    if (boss === "wok") wantArt("guard/wok");
    if (wave) [...CHICK.steps, CHICK.hit].forEach(wantArt);
  };
}
