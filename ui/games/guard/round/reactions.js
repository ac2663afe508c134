// What each event looks, sounds and feels like.

import { CREAM, GOLD } from "../../../canvas/shapes.js";
import { buzz } from "../../../feedback/haptics.js";
import { play } from "../../../feedback/sound.js";
import { VOICES } from "../../../feedback/voices.js";
import { number } from "../../../words/index.js";
import { SHAKE_MARGIN } from "../draw/cloth.js";
import { say } from "../hud/speech.js";
import { GUARD_VOICES } from "../voices.js";
import { t } from "../words.js";
import { reactToFeast } from "./feast-reactions.js";

/** @import { Voice } from "../../../feedback/synth.js" */
/** @import { GuardEvent, GuardView } from "../../../types" */
/** @import { Scene } from "../draw/scene.js" */
/** @import { Notice } from "../hud/notices.js" */

const HURT = "#FF8068";
const HEALED = "#7AD3AE";
/** A sound or a buzz does not come again sooner than this. */
const APART_MS = 70;

/**
 * @param {Scene} scene
 * @param {(ms: number) => void} hitStop
 * @param {(notice: Notice) => void} notify
 * @returns {(view: GuardView) => void}
 */
export function reactions(scene, hitStop, notify) {
  const { effects } = scene;
  const { centre, field } = scene.projection;
  /** @type {Map<Voice, number>} */
  const lastCued = new Map();
  let multiplier = 1;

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

  /**
   * @param {string} text
   * @param {boolean} [hasRoom] Whether it is written on the field, which an offer's words need for themselves.
   */
  function cheer(text, hasRoom = true) {
    if (hasRoom) effects.pop(centre, text, { size: 76, colour: GOLD, above: 210, ms: 1500 });
    scene.setMood("joy");
    say(text);
  }

  /** @param {number} life */
  function heal(life) {
    if (life === 0) return;
    effects.pop(centre, `+${life}`, { size: 76, colour: HEALED, above: 150, ms: 1200 });
    scene.setMood("joy");
  }
  const responses = { scene, cue, cheer, heal, notify };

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
        if (event.heavy) effects.ripple(at, 150, CREAM);
        effects.shake(event.heavy ? 10 : 7, field.shakeMs);
        if (chain > 0) {
          effects.pop(at, `${t("guard.chain", { n: chain + 1 })} ${points}`, { colour: GOLD, ms: 900 });
          return cue(VOICES.pluck, "light", Math.min(chain + 1, 9));
        }
        effects.pop(at, points);
        // Only the shiba's own blow is felt in the finger.
        if (!event.by) hitStop(40);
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
        say(t("guard.friendHit"));
        return cue(GUARD_VOICES.cheep, "heavy");
      case "multiplier":
        // A red packet lets it fall and stay above 1, which is nothing to cheer.
        if (event.multiplier <= multiplier) return;
        effects.pop(view.hero, `×${event.multiplier}`, { size: 96, colour: GOLD, above: 170, ms: 1000 });
        return cue(GUARD_VOICES.rise, "medium", event.multiplier);
      case "star":
        say(t("stars", { n: event.stars }));
        return cue(VOICES.star, "medium", event.stars - 1);
      case "waveStarted":
        return cue(event.boss ? GUARD_VOICES.drums : VOICES.woodblock, event.boss ? "heavy" : undefined);
      case "waveCleared":
        cheer(
          `${t(event.perfect ? "guard.perfect" : "guard.cleared")} +${number(event.points)}`,
          view.treats.offered.length === 0,
        );
        if (event.opens !== null) {
          notify({ picture: "rewards/lantern", title: t("guard.opened", { n: event.opens }), reward: true });
        }
        return cue(VOICES.win, "medium");
      case "dropped":
        effects.ripple(event.at, 160, GOLD);
        return cue(VOICES.hint);
      case "pickedUp":
        say(t(`guard.pickup.${event.kind}`));
        effects.ripple(event.at, event.kind === "gong" ? field.height : 220, GOLD);
        heal(event.healed);
        if (event.kind !== "gong") return cue(GUARD_VOICES.rise, "medium", 5);
        effects.shake(SHAKE_MARGIN, 500);
        return cue(GUARD_VOICES.gong, "heavy");
      case "woreOff":
        return cue(VOICES.undo);
      case "lost":
        effects.ripple(centre, 420, CREAM);
        effects.shake(SHAKE_MARGIN, 400);
        return cue(VOICES.loss, "error");
      default:
        return reactToFeast(responses, event, view);
    }
  }

  return (view) => {
    for (const event of view.events) react(event, view);
    multiplier = view.multiplier;
  };
}
