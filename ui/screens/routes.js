// What each way in `go` does. A screen loads when it is first wanted, so that a launch reads only what the
// saved round needs.

import { api, kindOf, saveNow } from "../api.js";
import { openAlone, openOnceLoaded } from "../core/opening.js";
import { show, stillHere, stillLatest } from "../core/router.js";
import { loadGame, loadGames } from "./games.js";

/** @import { View } from "../types" */

/**
 * Shows a round as soon as Rust gives it, unless the player has gone elsewhere by then.
 * @param {View | Promise<View>} answer
 */
const showRound = (answer, paused = false) =>
  show(async () => {
    const view = await answer;
    const screen = await (await loadGame(view.game)).screen(view, paused);
    return {
      ...screen,
      left() {
        screen.left?.();
        saveNow();
      },
    };
  });

/** @type {import("../core/go.js").Routes["start"]} */
async function start(game, setup) {
  const [isWanted, mayAsk] = [stillLatest(), stillHere()];
  const view = await api.start(game, { keep: true, ...setup }).catch(async (error) => {
    if (kindOf(error) !== "wouldReplace") throw error;
    const { mayReplace } = await import("./replace.js");
    return (await mayReplace(error, mayAsk)) ? api.start(game, { ...setup, keep: false }) : null;
  });
  if (view && isWanted()) await showRound(view);
  return Boolean(view);
}

/** @type {import("../core/go.js").Routes} */
export const routes = {
  home: () => show(async () => (await import("./home.js")).home()),
  records: () => show(async () => (await import("./records.js")).records()),
  settings: () => show(async () => (await import("./settings.js")).settingsScreen()),
  calendar: () => show(async () => (await import("./calendar.js")).calendar()),
  basket: (day) => show(async () => (await import("./basket.js")).basketScreen(day)),
  album: () => show(async () => (await import("./album.js")).album()),
  menu: (game, pack) => show(async () => (await import("./menu.js")).menu(game, pack)),
  help: (game) =>
    openOnceLoaded(Promise.all([import("./help.js"), loadGames()]), ([{ openHelp }, games]) =>
      openHelp(games, game),
    ),
  lesson: (game, id) =>
    openOnceLoaded(Promise.all([import("./lesson.js"), loadGame(game)]), ([{ openLesson }, { lessons }]) => {
      const lesson = lessons?.all().find((each) => each.id === id);
      if (lessons && lesson) void openLesson(game, lesson, lessons);
    }),
  round: (view, { paused } = {}) => showRound(view, paused),
  open: (game) => openAlone(() => showRound(api.open(game))),
  retry: (game) => openAlone(() => showRound(api.retry(game))),
  start: async (game, setup) => Boolean(await openAlone(() => start(game, setup))),
};
