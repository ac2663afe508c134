// Has art ready before it is seen: what the first frame shows before the screen opens, and the rest of a wave's
// during the count-in or the rest before it.

import { Stage } from "../../canvas/stage.js";
import { wantArt, wantedArtLoaded } from "./art.js";
import { Projection } from "./projection.js";
import { NO_INPUT, Scene } from "./scene.js";
import { CHICK, HERO_ART, LOOKS, MOODS, facing, put } from "./sprites.js";

/** @import { GuardView, WalkerKind } from "../../types" */

/** @type {WalkerKind[]} */
const FEAST_KINDS = ["mouse", "dash", "pot", "weave", "stack", "pup"];
const EFFECT_ART = ["guard/splat-flour", "guard/splat-sauce", "rewards/star"];
/** Six headings, which between them show every tilt of a walker, facing left and right. */
const HEADINGS = [0, 1, 2, 3, 4, 5].map((sixth) => (sixth * Math.PI) / 3);

/**
 * Draws the view on a tiny canvas, which asks for exactly the art that it shows, and waits for that.
 * @param {GuardView} view
 */
export function loadArtOf(view) {
  const stage = new Stage({ resized() {}, draw: () => false });
  Object.assign(stage.canvas, { width: 10, height: 16 });
  const scene = new Scene(stage, new Projection(view.field), view.table);
  scene.resized();
  scene.draw({ view, before: view, blend: 1, step: view.step }, NO_INPUT, 0, false);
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

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Projection} projection
 */
export function preloader(ctx, projection) {
  /** @type {{ name: string, units: number }[]} */
  let unpainted = [];
  /** @type {WalkerKind | null | undefined} The boss that was last prepared for. */
  let boss;

  /** @param {GuardView} view */
  function see(view) {
    if ((view.wave?.bossKind ?? null) !== boss) prepare(view);
  }

  /** @param {GuardView} view */
  function prepare({ wave, friend }) {
    boss = wave?.bossKind ?? null;
    const kinds = wave ? FEAST_KINDS : FEAST_KINDS.slice(0, 1);
    wantArtOf(boss ? [...kinds, boss] : kinds);
    if (boss === "wok") wantArt("guard/wok");
    if (friend) [...CHICK.steps, CHICK.hit].forEach(wantArt);
    unpainted = kinds.flatMap((kind) => {
      const { steps, bite, size: units } = LOOKS[kind];
      return [...steps, ...(bite ? [bite] : [])].map((name) => ({ name, units }));
    });
  }

  /** Paints the poses of one piece of art. Call it just before a frame is drawn, which covers them. */
  function paintNext() {
    if (unpainted.length === 0 || !wantArt(unpainted[0].name)) return;
    const { name, units } = unpainted[0];
    unpainted.shift();
    // A canvas puts its work off until it is first copied.
    for (const angle of HEADINGS) put(ctx, facing(name, projection.pixels(units), angle), 0, 0);
  }
  return { see, paintNext };
}
