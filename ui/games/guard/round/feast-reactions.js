// What the events of treats, bosses and missions look, sound and feel like.

import { CREAM, GOLD, RED } from "../../../canvas/shapes.js";
import { VOICES } from "../../../feedback/voices.js";
import { asBoss } from "../draw/bosses.js";
import { SHAKE_MARGIN } from "../draw/cloth.js";
import { missionText } from "../hud/lists.js";
import { say } from "../hud/speech.js";
import { GUARD_VOICES } from "../voices.js";
import { t } from "../words.js";

/** @import { Voice } from "../../../feedback/synth.js" */
/** @import { GuardEvent, GuardView, TreatKind } from "../../../types" */
/** @import { Scene } from "../draw/scene.js" */
/** @import { Notice } from "../hud/notices.js" */

/**
 * What a reaction works with.
 * @typedef {object} Responses
 * @property {Scene} scene
 * @property {(voice: Voice, strength?: "light" | "medium" | "heavy", step?: number) => void} cue
 * @property {(text: string) => void} cheer
 * @property {(life: number) => void} heal
 * @property {(notice: Notice) => void} notify
 */

/** @type {Partial<Record<TreatKind, { voice: Voice, colour: string, shake: number }>>} The treats that go off. */
const FIRINGS = {
  cracker: { voice: GUARD_VOICES.bang, colour: RED, shake: 12 },
  chilli: { voice: GUARD_VOICES.flare, colour: "#FF7A3C", shake: 9 },
  sesame: { voice: GUARD_VOICES.peck, colour: GOLD, shake: 0 },
  lid: { voice: VOICES.woodblock, colour: CREAM, shake: 7 },
  packet: { voice: GUARD_VOICES.coins, colour: GOLD, shake: 0 },
};

/**
 * @param {Responses} responses
 * @param {GuardEvent} event
 * @param {GuardView} view
 */
export function reactToFeast({ scene, cue, cheer, heal, notify }, event, view) {
  const { effects } = scene;
  switch (event.type) {
    case "treatsOffered":
      for (const { at } of view.treats.offered) effects.ripple(at, 170, GOLD);
      scene.landOffer();
      return cue(GUARD_VOICES.offer, "light");
    case "treatTaken": {
      const { kind, at } = event;
      effects.burst(at, 200);
      effects.ripple(at, 260, GOLD);
      heal(event.healed);
      effects.pop(at, t(`guard.treat.${kind}`), { colour: GOLD, ms: 1200 });
      say(t(`guard.treat.${kind}`));
      return cue(GUARD_VOICES.rise, "medium", 7);
    }
    case "treatFired": {
      const { kind, at, radius } = event;
      const firing = FIRINGS[kind];
      if (!firing) return;
      effects.blast(at, Math.max(radius, 90), firing.colour);
      effects.emblem(at, `treats/${kind}`);
      if (firing.shake) effects.shake(firing.shake, 200);
      return cue(firing.voice, firing.shake ? "medium" : undefined);
    }
    case "giddy":
      notify({ picture: "guard/giddy", title: t("guard.giddy"), line: t("guard.giddyLine"), urgent: true });
      return cue(GUARD_VOICES.dazed, "medium");
    case "bossArrived": {
      effects.shake(SHAKE_MARGIN / 2, 700);
      if (!view.boss) return;
      return cue(GUARD_VOICES[asBoss(view.boss.kind)], "heavy");
    }
    case "bossWarned":
      say(
        t("guard.bossWarns", {
          name: t(`guard.boss.${asBoss(event.kind)}`),
          move: t(`guard.move.${event.move}`),
        }),
      );
      return cue(GUARD_VOICES[event.move], "light");
    case "bossMoved":
      if (event.move === "charge") effects.shake(6, 400);
      return cue(GUARD_VOICES.whoosh);
    case "bossDazed":
      effects.burst(event.at, 220);
      effects.shake(12, 260);
      say(event.foiled && t("guard.foiled"), t("guard.hitNow"));
      if (event.foiled) effects.pop(view.hero, t("guard.foiled"), { size: 60, colour: GOLD, above: -190 });
      return cue(GUARD_VOICES.dazed, "heavy");
    case "clang":
      effects.ripple(event.at, 130, CREAM);
      // The word for a move that is being announced matters more.
      if (view.boss?.move?.acting !== false)
        effects.pop(event.at, t(view.boss?.open ? "guard.goBehind" : "guard.notYet"), {
          size: 46,
          above: 0,
        });
      return cue(GUARD_VOICES.bounce, "light");
    case "bossBeaten":
      effects.burst(event.at, 420);
      effects.ripple(event.at, 700, GOLD);
      effects.shake(SHAKE_MARGIN, 500);
      cheer(t(`guard.beaten.${asBoss(event.kind)}`));
      return cue(GUARD_VOICES.gong, "heavy");
    case "victory":
      for (const reach of [300, 450, 600]) effects.burst(scene.projection.centre, reach);
      return effects.ripple(scene.projection.centre, 900, GOLD);
    case "missionDone":
      notify({
        picture: "rewards/star",
        title: t("guard.missionDone"),
        line: missionText(event.mission),
        reward: true,
      });
      return cue(GUARD_VOICES.mission, "medium");
  }
}
