// Slide (滑块拼图).

import { hasEvent } from "../../board/position.js";
import { show } from "../../core/router.js";
import { buzz } from "../../feedback/haptics.js";
import { play } from "../../feedback/sound.js";
import { button } from "../../parts/controls.js";
import { art, h, icon, styled } from "../../parts/dom.js";
import { puzzleUi } from "../../screens/puzzle/puzzle-ui.js";
import { advice, lessons } from "./advice.js";
import { photosSwitch } from "./endless.js";
import { gallery, openPhotos } from "./gallery.js";
import { placedText } from "./names.js";
import { findNextPhoto, nextPhotoButton, samePicture } from "./next-photo.js";
import { numbersSwitch, previewParts } from "./preview.js";
import { slideRenderer } from "./renderer.js";
import { openDemo } from "./speed/demo.js";
import { speed } from "./speed/index.js";
import { swapScreen } from "./swap/screen.js";
import { SLIDE_VOICES } from "./voices.js";
import { WORDS, t } from "./words.js";

/** @import { SlideRenderer } from "./renderer.js" */

const sliding = puzzleUi({
  game: "slide",
  words: WORDS,
  name: () => t("game.slide"),
  emblem: "pictures/red-sails",
  emoji: "🏮",
  album: true,
  openPhotos,
  renderer: slideRenderer,
  react(view) {
    if (hasEvent(view, "moved")) play(SLIDE_VOICES.slide);
    buzz("light");
  },
  advice,
  lessons,
  roundProgress: (round) => t("round.left.slide", { n: round.left ?? 0 }),
  left: placedText,
  run: speed,
  crowns: true,
  another: ({ view }, custom) => samePicture(view.picture, custom),
  afterCustom: nextPhotoButton,
  settings: numbersSwitch,
  custom: { label: () => t("slide.own"), icon: "photo", open: () => show(gallery) },

  levelArt: ({ picture }) => picture && art(`pictures/${picture}`, "level-picture"),
  posterTag: () => [icon("photo"), t("slide.takesPhotos")],
  poster: () =>
    h(
      "span",
      "poster-slide",
      [0, 1, 2, 3, null, 4].map((piece) =>
        piece === null
          ? h("span", "gap", icon("left"))
          : styled(h("span"), { x: piece % 3, y: Math.floor(piece / 3) }),
      ),
    ),

  screenParts({ board, view: first }) {
    const preview = previewParts(board, /** @type {SlideRenderer} */ (board.renderer));
    let before = first;
    return {
      tool: preview.tool,
      art: preview.art,
      lesson: first.intro === "rows" ? "row" : undefined,
      switches: () => [numbersSwitch(), photosSwitch(first)],
      takesTap: preview.putAway,
      update(view) {
        const hasNews =
          view.moves !== before.moves || (view.hint && !before.hint) || (view.advice && !before.advice);
        if (hasNews) preview.putAway();
        before = view;
      },
    };
  },

  help: () => ({
    rules: [
      ["pictures/red-sails", t("help.slide.move")],
      ["pictures/window-cat", t("help.slide.rows")],
      ["rewards/star", t("help.slide.stars")],
    ],
    keys: t("help.slide.keys"),
    extra: button(t("speed.demo"), openDemo, { icon: "clock" }),
  }),
});

/** @type {import("../../screens/games.js").GameUi} */
export const ui = {
  ...sliding,
  roundName: (round) => (round.custom?.rule === "swap" ? t("swap.title") : sliding.roundName(round)),
  async screen(view, paused) {
    await findNextPhoto(view);
    return view.type === "swap" ? swapScreen(view) : sliding.screen(view, paused);
  },
};
