// What each event looks, sounds and feels like.

import { CREAM, GOLD } from "../../canvas/shapes.js";
import { buzz } from "../../feedback/haptics.js";
import { play } from "../../feedback/sound.js";
import { VOICES } from "../../feedback/voices.js";
import { announce } from "../../parts/toast.js";
import { number } from "../../words/index.js";
import { SHAKE_MARGIN } from "./cloth.js";
import { GUARD_VOICES } from "./voices.js";
import { t } from "./words.js";

/** @import { Voice } from "../../feedback/synth.js" */
/** @import { GuardEvent, GuardView } from "../../types" */
/** @import { Scene } from "./scene.js" */

const HURT = "#FF8068";
const HEALED = "#7AD3AE";
/** Of one tick's hits, only this many are shown. A crowd can bring hundreds. */
const MOST_KNOCKS = 6;
/** A sound or a buzz does not come again sooner than this. */
const APART_MS = 70;

/**
 * @param {Scene} scene
 * @param {(ms: number) => void} hitStop
 * @returns {(view: GuardView) => void}
 */
export function reactions(scene, hitStop) {
  const { effects } = scene;
  const { centre, field } = scene.projection;
  /** @type {Map<Voice, number>} */
  const lastCued = new Map();

  /**
   * @param {Voice} voice
   * @param {Parameters<typeof buzz>[0]} [strength]
   * @param {number} [step]
   */
  function cue(voice, strength, step) {
    const now = performance.now();
    if (now - (lastCued.get(voice) ?? -Infinity) < APART_MS) return;
    lastCued.set(voice, now);
    play(voice, step);
    if (strength) buzz(strength);
  }

  /** @param {string} text */
  function cheer(text) {
    effects.pop(centre, text, { size: 76, colour: GOLD, above: 210, ms: 1500 });
    scene.setMood("joy");
    announce(text);
  }

  /**
   * @param {GuardEvent} event
   * @param {GuardView} view
   */
  function react(event, view) {
    switch (event.type) {
      case "hit":
      case "chain": {
        const { at, chain, out } = event;
        const points = `+${number(event.points)}`;
        if (out) effects.splat(at, event.heading, event.id % 3 ? "flour" : "sauce");
        effects.burst(at, 100 + 15 * Math.min(chain, 5));
        effects.shake(7, field.shakeMs);
        if (chain > 0) {
          effects.pop(at, `${t("guard.chain", { n: chain + 1 })} ${points}`, { colour: GOLD, ms: 900 });
          return cue(VOICES.pluck, "light", Math.min(chain + 1, 9));
        }
        effects.pop(at, points);
        hitStop(40);
        return cue(out ? GUARD_VOICES.hit : GUARD_VOICES.clang, "light", view.multiplier - 1);
      }
      case "split":
        return effects.ripple(event.at, 150, CREAM);
      case "bite":
        scene.setMood("ouch");
        // In practice a bite costs nothing, and a thousand mice would never let the field stop shaking.
        if (event.damage === 0) return;
        effects.pop(centre, `−${event.damage}`, { size: 64, colour: HURT, above: 150 });
        effects.shake(11, 240);
        return cue(GUARD_VOICES.bite, "medium");
      case "friendHit":
        scene.setMood("ouch");
        effects.pop(event.at, `${t("guard.friendHit")} −${event.damage}`, {
          colour: HURT,
          above: 130,
          ms: 1300,
        });
        effects.shake(11, 240);
        announce(t("guard.friendHit"));
        return cue(GUARD_VOICES.cheep, "heavy");
      case "multiplier":
        if (event.multiplier === 1) return;
        effects.pop(view.hero, `×${event.multiplier}`, { size: 96, colour: GOLD, above: 170, ms: 1000 });
        return cue(GUARD_VOICES.rise, "medium", event.multiplier);
      case "star":
        announce(t("stars", { n: event.stars }));
        return cue(VOICES.star, "medium", event.stars - 1);
      case "waveStarted":
        return cue(event.boss ? GUARD_VOICES.drums : VOICES.woodblock, event.boss ? "heavy" : undefined);
      case "waveCleared":
        cheer(`${t(event.perfect ? "guard.perfect" : "guard.cleared")} +${number(event.points)}`);
        return cue(VOICES.win, "medium");
      case "bossArrived":
        return effects.shake(SHAKE_MARGIN / 2, 700);
      case "bossBeaten":
        effects.burst(event.at, 420);
        effects.ripple(event.at, 700, GOLD);
        effects.shake(SHAKE_MARGIN, 500);
        cheer(t("guard.bossBeaten"));
        return cue(GUARD_VOICES.gong, "heavy");
      case "dropped":
        effects.ripple(event.at, 160, GOLD);
        return cue(VOICES.hint);
      case "pickedUp":
        announce(t(`guard.pickup.${event.kind}`));
        effects.ripple(event.at, event.kind === "gong" ? field.height : 220, GOLD);
        if (event.healed > 0) {
          effects.pop(centre, `+${event.healed}`, { size: 76, colour: HEALED, above: 150, ms: 1200 });
          scene.setMood("joy");
        }
        if (event.kind !== "gong") return cue(GUARD_VOICES.rise, "medium", 5);
        effects.shake(SHAKE_MARGIN, 500);
        return cue(GUARD_VOICES.gong, "heavy");
      case "woreOff":
        return cue(VOICES.undo);
      case "lost":
        effects.ripple(centre, 420, CREAM);
        effects.shake(SHAKE_MARGIN, 400);
        return cue(VOICES.loss, "heavy");
    }
  }

  return (view) => {
    let knocks = 0;
    for (const event of view.events) {
      if (!("chain" in event) || ++knocks <= MOST_KNOCKS) react(event, view);
    }
  };
}
