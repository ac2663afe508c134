// The sound, touch and spoken words that answer what a command did.

import { hasEvent } from "../../board/position.js";
import { buzz } from "../../feedback/haptics.js";
import { play } from "../../feedback/sound.js";
import { VOICES } from "../../feedback/voices.js";
import { announce } from "../../parts/toast.js";
import { t } from "../../words/index.js";
import { leadNews } from "../challenge/race.js";
import { HURRY_MS } from "./status.js";

/** @import { BoardEvent } from "../../board/position.js" */
/** @import { TickedView } from "./session.js" */
/** @typedef {Pick<TickedView, "cells" | "events" | "status" | "rival"> & Partial<Pick<TickedView, "timer">>} Shown */

/**
 * @template V
 * @typedef {object} Reacting
 * @property {(view: V) => void} react
 * @property {(event: BoardEvent, view: V) => string} describe
 * @property {(view: V) => string} left
 */

/**
 * Plays the sounds and haptics of a view's events. Undo and restart sound the same in every puzzle.
 * @template {Shown} V
 * @param {Reacting<V>} puzzle
 * @param {V} view
 */
export function playEvents(puzzle, view) {
  if (hasEvent(view, "undone", "restarted")) play(VOICES.undo);
  else if (view.events.length > 0) puzzle.react(view);
}

/**
 * @template {Shown} V
 * @param {Reacting<V>} puzzle
 * @param {V} view
 * @param {V} before
 * @param {unknown[]} [more] Lines to say last. Empty ones are left out.
 */
export function react(puzzle, view, before, more = []) {
  playEvents(puzzle, view);
  const said = view.events.map((event) =>
    event.type === "undone" || event.type === "restarted"
      ? t(`say.${event.type}`)
      : puzzle.describe(event, view),
  );
  if (String(view.cells) !== String(before.cells)) said.push(puzzle.left(view));
  const speech = [...said, ...more, leadNews(view, before)].filter(Boolean).join(" ");
  if (speech) announce(speech);

  const seconds = (/** @type {V} */ { timer }) => Math.ceil((timer?.leftMs ?? Infinity) / 1000);
  if (seconds(view) < seconds(before) && seconds(view) > 0 && seconds(view) * 1000 <= HURRY_MS) {
    play(VOICES.woodblock);
    if (seconds(view) * 1000 === HURRY_MS) announce(t("say.hurry"));
  }
  if (view.status !== before.status && view.status !== "playing") {
    play(view.status === "won" ? VOICES.win : VOICES.loss);
    buzz(view.status === "won" ? "success" : "error");
  }
}
