// The pause sheet of every game.

import { go } from "../app/go.js";
import { configure, settings } from "../app/settings.js";
import { t } from "../words/index.js";
import { button, toggle } from "./controls.js";
import { h } from "./dom.js";
import { openSheet } from "./sheet.js";

/** @import { Game, Pack } from "../types" */
/** @import { Child } from "./dom.js" */

/**
 * @param {{ game: Game, pack: Pack | null }} round
 * @param {object} parts
 * @param {{ label: string, icon: string, action(): unknown }[]} parts.actions Each closes the sheet first.
 * @param {Child} [parts.switches] The settings that matter to this game.
 */
export function openPause({ game, pack }, { actions, switches }) {
  const closing = (/** @type {() => unknown} */ action) => () => {
    sheet.close();
    action();
  };
  const resume = button(t("pause.resume"), () => sheet.close(), { icon: "play", look: "primary" });
  const sheet = openSheet(t("pause.title"), [
    resume,
    h(
      "div",
      "button-grid",
      actions.map(({ label, icon, action }) => button(label, closing(action), { icon })),
      button(t("help.title"), () => go.help(game), { icon: "help" }),
      button(t(game === "guard" ? "pause.modes" : "pause.levels"), () => go.menu(game, pack ?? undefined), {
        icon: "grid",
      }),
      button(t("home"), go.home, { icon: "home" }),
    ),
    h(
      "div",
      "fields",
      toggle(t("settings.sound"), settings.sound, (sound) => configure({ sound })),
      switches,
    ),
  ]);
  resume.focus({ preventScroll: true });
  return sheet;
}
