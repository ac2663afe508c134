// Slide (滑块拼图).

import { hasEvent } from "../../board/position.js";
import { show } from "../../core/router.js";
import { buzz } from "../../feedback/haptics.js";
import { play } from "../../feedback/sound.js";
import { button, tool } from "../../parts/controls.js";
import { art, h, icon, styled } from "../../parts/dom.js";
import { settingSwitch } from "../../parts/setting-switch.js";
import { puzzleUi } from "../../screens/puzzle/puzzle-ui.js";
import { advice, lessons } from "./advice.js";
import { gallery, openPhoto } from "./gallery.js";
import { placedText } from "./names.js";
import { usablePicture } from "./pictures.js";
import { slideRenderer } from "./renderer.js";
import { openDemo } from "./speed/demo.js";
import { speed } from "./speed/index.js";
import { SLIDE_VOICES } from "./voices.js";
import { WORDS, t } from "./words.js";

/** @import { SlideRenderer } from "./renderer.js" */

const numbersSwitch = () =>
  settingSwitch("numbers", t("settings.numbers"), { detail: t("settings.numbersDetail") });

export const ui = puzzleUi({
  game: "slide",
  words: WORDS,
  name: () => t("game.slide"),
  emblem: "pictures/red-sails",
  emoji: "🏮",
  album: true,
  openPhoto,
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
  another: async ({ view }, custom) => ({ custom, picture: await usablePicture(view.picture) }),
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
    const renderer = /** @type {SlideRenderer} */ (board.renderer);
    const { picture } = renderer;

    /** @param {boolean} on */
    function setPreview(on) {
      previewButton.setAttribute("aria-pressed", String(on));
      renderer.preview(on);
      board.stage.redraw();
    }
    const isPreviewing = () => previewButton.getAttribute("aria-pressed") === "true";
    const previewButton = tool(t("tool.preview"), "eye", () => setPreview(!isPreviewing()), "P");
    setPreview(false);

    const reference = styled(h("img", { src: picture.image.src, alt: picture.name, draggable: "false" }), {
      shape: first.cols / first.rows,
    });
    let before = first;
    return {
      tool: previewButton,
      art: h("div", "round-art reference", reference),
      lesson: first.intro === "rows" ? "row" : undefined,
      switches: numbersSwitch,
      // A tap on the preview puts it away, and moves no piece that the player cannot see.
      takesTap() {
        const previewing = isPreviewing();
        setPreview(false);
        return previewing;
      },
      update(view) {
        const hasNews =
          view.moves !== before.moves || (view.hint && !before.hint) || (view.advice && !before.advice);
        if (hasNews && isPreviewing()) setPreview(false);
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
