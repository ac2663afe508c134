// The sounds, haptics and spoken words that answer Link's events.

import { hasEvent } from "../../board/position.js";
import { buzz } from "../../feedback/haptics.js";
import { play } from "../../feedback/sound.js";
import { VOICES } from "../../feedback/voices.js";
import { toast } from "../../parts/toast.js";
import { coverOf } from "./covers.js";
import { kindName } from "./kinds.js";
import { nameOf } from "./renderer.js";
import { LINK_VOICES } from "./voices.js";
import { t } from "./words.js";

/** @import { BoardEvent } from "../../board/position.js" */
/** @import { Tiles } from "./kinds.js" */

/** @param {Tiles & { starLost?: string | null }} view */
export function react(view) {
  const lostStar = view.starLost === "shuffle";
  const isBlocked = view.events.some((event) => event.type === "mismatched" && event.blocked);
  if (isBlocked || hasEvent(view, "selected", "deselected")) play(LINK_VOICES.select);
  else if (hasEvent(view, "mismatched")) play(LINK_VOICES.mismatch);
  if (hasEvent(view, "linked")) play(VOICES.pluck, Math.max(0, view.combo - 1));
  if (hasEvent(view, "lifted")) play(LINK_VOICES.lift);
  if (hasEvent(view, "thawed")) play(LINK_VOICES.thaw);
  for (const event of view.events) {
    if (event.type !== "covered") continue;
    const cover = coverOf(view, event.cell) ?? "lid";
    play(LINK_VOICES[cover]);
    toast(t(cover === "lid" ? "intro.link.lids" : "intro.link.ice"), "tip");
  }
  if (hasEvent(view, "shuffled")) play(LINK_VOICES.shuffle);
  else if (hasEvent(view, "moved")) play(LINK_VOICES.fall);
  buzz(hasEvent(view, "linked", "mismatched") ? "medium" : "light");
  if (hasEvent(view, "stuck")) toast(t(lostStar ? "play.stuckStar" : "play.stuck"));
}

/** @type {(event: BoardEvent, view: Tiles) => string} */
export function describe(event, view) {
  switch (event.type) {
    case "selected":
      return t("say.selected", { name: nameOf(view, event.cell) });
    case "mismatched": {
      const name = nameOf(view, event.cells[1]);
      const by = event.blocked?.by.map((cell) => nameOf(view, cell)).join(", ");
      return by ? t("say.blocked", { name, by }) : t("say.mismatched", { name });
    }
    case "lifted":
    case "thawed":
      // A shuffle may open dozens, and then moves them all.
      if (hasEvent(view, "shuffled")) return t(`say.${event.type}.all`);
      return t(`say.${event.type}`, { names: event.kinds.map((kind) => kindName(kind, view)).join(", ") });
    case "deselected":
    case "linked":
    case "shuffled":
      return t(`say.${event.type}`);
    default:
      return "";
  }
}
