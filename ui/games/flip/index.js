// Flip (翻翻乐).

import { hasEvent } from "../../board/position.js";
import { go } from "../../core/go.js";
import { buzz } from "../../feedback/haptics.js";
import { play } from "../../feedback/sound.js";
import { button, tool } from "../../parts/controls.js";
import { art, h } from "../../parts/dom.js";
import { confirm } from "../../parts/sheet.js";
import { puzzleUi } from "../../screens/puzzle/puzzle-ui.js";
import { lastResultAction } from "../../screens/puzzle/straight-on.js";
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

/**
 * Classic 5 is where most players stop, so until it is won it points to the gentler pack.
 * @param {FlipView} view
 */
function restingLine({ pack, level, best }) {
  if (pack !== "classic" || level !== 5 || best) return { text: t("flip.aim") };
  const invitation = button(t("flip.tryPuzzles"), () => go.menu("flip", "puzzles"), { look: "chip" });
  return { text: t("flip.invite"), chips: [invitation] };
}

/** @type {import("../../screens/games.js").GameUi} */
export const ui = puzzleUi({
  game: "flip",
  words: WORDS,
  name: () => t("game.flip"),
  emblem: "flip/sun",
  emoji: "🌙",
  renderer: flipRenderer,
  react,
  restartWords: () => ({ name: t("flip.reset"), warning: t("flip.resetText") }),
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

  screenParts(session, { restart }) {
    const { view: first } = session;
    async function newGame() {
      const { view } = session;
      const name = ui.roundName(view);
      const text = view.canUndo || view.canRedo ? t("flip.newTextBegun", { name }) : t("flip.newText");
      if (await confirm(t("flip.newTitle"), text, t("flip.new")))
        await go.start("flip", { level: 1, fresh: true, keep: false });
    }
    const reset = tool(t("flip.resetShort"), "restart", restart, "R");
    reset.setAttribute("aria-label", t("flip.reset"));
    const isClassic = first.pack === "classic" && !first.locked;
    return {
      tool: reset,
      art: h("div", "round-art", art("characters/steamer-nap")),
      resting: restingLine(first),
      lesson: lessonOfLevel(first),
      ruleArt: (rule) =>
        rule === "flip" ? undefined : art(rule === "holes" ? "flip/holes" : "flip/moon", "emblem"),
      actions: () => [
        ...(isClassic ? [{ label: t("flip.new"), icon: "rewind", action: newGame }] : []),
        ...lastResultAction(session),
      ],
      switches: () => dotsSwitch(() => session.board.mark(false)),
    };
  },

  help: () => ({
    rules: [
      ["flip/sun", t("help.flip.tap")],
      ["characters/steamer-nap", t("help.flip.chase")],
      ["rewards/star", t("help.flip.stars")],
    ],
    keys: t("help.flip.keys"),
  }),
});
