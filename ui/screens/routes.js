// What each way in `go` does.

import { api, kindOf } from "../api.js";
import { openAlone } from "../core/opening.js";
import { show, stillHere, stillLatest } from "../core/router.js";
import { confirm } from "../parts/sheet.js";
import { t } from "../words/index.js";
import { album } from "./album.js";
import { basketScreen } from "./basket.js";
import { games } from "./games.js";
import { openHelp } from "./help.js";
import { home } from "./home.js";
import { menu } from "./menu.js";
import { records } from "./records.js";
import { roundLine } from "./round-name.js";
import { settingsScreen } from "./settings.js";

/** @import { Game, Refusal, View } from "../types" */

/**
 * Shows a round as soon as Rust gives it, unless the player has gone elsewhere by then.
 * @param {View | Promise<View>} answer
 */
const showRound = (answer, paused = false) =>
  show(async () => {
    const view = await answer;
    return games[view.game].screen(view, paused);
  });

/**
 * Names the round that a `wouldReplace` refusal protected, and says whether it may go.
 * @param {Refusal} refusal
 * @param {() => boolean} isWanted Whether the player is still on the screen that asked.
 */
async function mayReplace({ files, slot }, isWanted) {
  const game = /** @type {Game} */ (files?.[0]);
  const ui = games[game];
  const round = (await api.home()).games[game].unfinished.find((each) => each.slot === slot);
  if (!isWanted()) return false;
  if (!round) return true;
  const name = `${ui.name()} · ${roundLine(ui, round)}`;
  if (round.runSetup && !round.unranked && ui.run) return confirm(...ui.run.replaceQuestion(name));
  return confirm(
    t("replace.title"),
    t(round.firstTry ? "replace.firstTry" : "replace.text", { name }),
    t("replace.yes"),
  );
}

/** @type {import("../core/go.js").Routes["start"]} */
async function start(game, setup) {
  const [isWanted, mayAsk] = [stillLatest(), stillHere()];
  const view = await api.start(game, { keep: true, ...setup }).catch(async (error) => {
    if (kindOf(error) !== "wouldReplace") throw error;
    return (await mayReplace(error, mayAsk)) ? api.start(game, { ...setup, keep: false }) : null;
  });
  if (view && isWanted()) await showRound(view);
  return Boolean(view);
}

/** @type {import("../core/go.js").Routes} */
export const routes = {
  home: () => show(home),
  records: (inYear) => show(() => records(inYear)),
  settings: () => show(settingsScreen),
  basket: (day, back) => show(() => basketScreen(day, back)),
  album: () => show(album),
  menu: (game, pack) => show(() => menu(game, pack)),
  help: openHelp,
  lesson(game, id) {
    const lesson = games[game].lessons?.().find((each) => each.id === id);
    if (lesson) games[game].openLesson?.(lesson);
  },
  round: (view, { paused } = {}) => showRound(view, paused),
  open: (game) => openAlone(() => showRound(api.open(game))),
  retry: (game) => openAlone(() => showRound(api.retry(game))),
  start: async (game, setup) => Boolean(await openAlone(() => start(game, setup))),
};
