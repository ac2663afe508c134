// Flip (翻翻乐).

import { hasEvent } from "../../board/position.js";
import { go } from "../../core/go.js";
import { buzz } from "../../feedback/haptics.js";
import { play } from "../../feedback/sound.js";
import { button, tool } from "../../parts/controls.js";
import { art, h, keepFilled } from "../../parts/dom.js";
import { confirm } from "../../parts/sheet.js";
import { puzzleUi } from "../../screens/puzzle/puzzle-ui.js";
import { lastResultChip } from "../../screens/puzzle/straight-on.js";
import { advice } from "./advice.js";
import { openCustom } from "./custom.js";
import { dotsLine, dotsSwitch } from "./dots.js";
import { lessonOfLevel, lessons } from "./lessons.js";
import { pictureOf } from "./pictures.js";
import { flipRenderer } from "./renderer.js";
import { HOLE } from "./silhouette.js";
import { thumbnail } from "./thumbnail.js";
import { FLIP_VOICES } from "./voices.js";
import { WORDS, t } from "./words.js";

/** @import { FlipView, Pack } from "../../types" */

/** @param {FlipView} view */
function react(view) {
  // The pitch falls as fewer suns are left.
  const tiles = view.cells.filter((value) => value !== HOLE).length;
  if (hasEvent(view, "flipped")) play(FLIP_VOICES.flip, Math.round((5 * view.left) / tiles));
  buzz("light");
}

/** @param {FlipView} view */
const left = (view) => t("left.flip", { n: view.left });

/** @type {(level: number, pack: Pack | null) => string} */
function levelName(level, pack) {
  const picture = pictureOf(pack, level);
  if (picture) return t("round.shape", { n: level, name: t(`shape.${picture.name}`) });
  return t(pack === "puzzles" ? "round.puzzle" : "round.level", { n: level });
}

/** @param {FlipView} view */
function rulesOrLesson(view) {
  const lesson = lessonOfLevel(view);
  return lesson
    ? tool(t("tool.lesson"), "book", () => go.lesson("flip", lesson), "?")
    : tool(t("tool.help"), "help", () => go.help("flip"), "?");
}

/**
 * Classic 5 is where most players stop, so until it is won it points to the gentler pack.
 * @param {FlipView} view
 */
const invitation = ({ pack, level, best }) =>
  pack === "classic" &&
  level === 5 &&
  !best &&
  h(
    "div",
    "invitation",
    h("span", "", t("flip.invite")),
    button(t("flip.tryPuzzles"), () => go.menu("flip", "puzzles"), { look: "chip" }),
  );

/** @type {import("../../screens/games.js").GameUi} */
export const ui = puzzleUi({
  game: "flip",
  words: WORDS,
  name: () => t("game.flip"),
  emblem: "flip/sun",
  emoji: "🌙",
  art: ["flip/sun", "flip/moon", "characters/steamer-nap"],
  renderer: flipRenderer,
  react,
  advice,
  lessons,
  winLine: dotsLine,
  settings: dotsSwitch,
  roundProgress: (round) => t("round.left.flip", { n: round.left ?? 0 }),
  left,
  exampleCode: "flip:3x3:101010101",
  levelName,
  levelArt({ level, best }, pack) {
    const picture = pictureOf(pack, level);
    return picture && thumbnail(picture, best !== null);
  },
  custom: { label: () => t("custom.title"), icon: "sliders", open: openCustom },

  poster: () =>
    h(
      "span",
      "poster-flip",
      ["sun", "moon", "sun", "moon", "moon", "sun"].map((face) => h("span", face, art(`flip/${face}`))),
    ),

  screenParts(session) {
    const mayRestart = () => confirm(t("flip.resetTitle"), t("flip.resetText"), t("flip.reset"));
    const reset = async () => (await mayRestart()) && session.act("restart");
    async function newGame() {
      const { view } = session;
      const name = ui.roundName(view);
      const text = view.canUndo || view.canRedo ? t("flip.newTextBegun", { name }) : t("flip.newText");
      if (await confirm(t("flip.newTitle"), text, t("flip.new")))
        await go.start("flip", { level: 1, fresh: true, keep: false });
    }
    const count = h("p", "");
    const showCount = keepFilled(count, String);
    const chips = h(
      "div",
      "chips",
      button(t("flip.reset"), reset, { look: "chip" }),
      session.view.pack === "classic" &&
        !session.view.locked &&
        button(t("flip.new"), newGame, { look: "chip" }),
      lastResultChip(session),
    );
    return {
      tool: rulesOrLesson(session.view),
      switches: () => dotsSwitch(() => session.board.mark(false)),
      infoPanel: h(
        "div",
        "info-panel",
        h("span", "info-art mascot", art("characters/steamer-nap")),
        h("div", "", h("h2", "", t("flip.aim")), count, chips, invitation(session.view)),
      ),
      update: (view) => showCount(left(view)),
      mayRestart,
    };
  },

  help: () => ({
    rules: [
      ["flip/sun", t("help.flip.tap")],
      ["characters/steamer-nap", t("help.flip.chase")],
      ["flip/holes", t("help.flip.holes")],
      ["rewards/star", t("help.flip.stars")],
    ],
    keys: t("help.flip.keys"),
  }),
});
