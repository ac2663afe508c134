// A game's own page: its rounds under way, then its levels or modes.

import { api } from "../api.js";
import { go } from "../core/go.js";
import { button, starCount } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { t } from "../words/index.js";
import { games } from "./games.js";
import { roundLine } from "./round-name.js";
import { warmUpSoon } from "./warm-up.js";

/** @import { Screen } from "../core/router.js" */
/** @import { Game, Pack } from "../types" */

/**
 * @param {Game} game
 * @param {Pack} [pack]
 * @returns {Promise<Screen>}
 */
export async function menu(game, pack) {
  const ui = games[game];
  const summary = (await api.home()).games[game];
  const { bar, body, foot } = await ui.menu(summary, pack);
  const rounds = summary.unfinished
    .filter((round) => round.begun)
    .map((round) =>
      button(roundLine(ui, round), () => go.start(game, { slot: round.slot }), { icon: "play" }),
    );

  const screen = page({
    game,
    title: ui.name(),
    corner: [
      starCount(summary.stars + summary.bonusStars),
      button(t("help.title"), () => go.help(game), { icon: "help", look: "round" }),
    ],
    bar,
    body: [
      rounds.length > 0 && h("section", { class: "under-way", "aria-label": t("menu.underWay") }, rounds),
      h("div", "column", body),
    ],
    foot,
  });
  function entered() {
    // A round under way is at the top, and matters more than the current level's place in the list.
    if (rounds.length === 0) screen.root.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    warmUpSoon(summary.opens);
  }
  return { ...screen, entered };
}
