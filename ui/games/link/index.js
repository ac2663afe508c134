// Link (连连看).

import { settings } from "../../core/settings.js";
import { art, h } from "../../parts/dom.js";
import { settingSwitch } from "../../parts/setting-switch.js";
import { toast } from "../../parts/toast.js";
import { puzzleUi } from "../../screens/puzzle/puzzle-ui.js";
import { clock, number } from "../../words/index.js";
import { driftBadge, seenDrift } from "./arrows.js";
import { comboBadge } from "./combo.js";
import { openCustom } from "./custom.js";
import { pictureBeneath } from "./faces/beneath.js";
import { kindName } from "./kinds.js";
import { describe, react } from "./reactions.js";
import { chapterArt, linkRenderer } from "./renderer.js";
import { hintNotFound, loss, shuffleTool } from "./rescue.js";
import { rush } from "./rush/index.js";
import { tileChoice } from "./tile-choice.js";
import { WORDS, t } from "./words.js";

/** @import { Figure } from "../../parts/controls.js" */

/** @type {Record<string, string | undefined>} */
const RULE_ART = { stones: "tiles/stone", lids: "covers/lid", ice: "covers/ice", time: "rewards/star" };

/** @param {() => unknown} [changed] */
const relaxedSwitch = (changed) =>
  settingSwitch("relaxed", t("settings.relaxed"), { detail: t("settings.relaxedDetail"), changed });

export const ui = puzzleUi({
  game: "link",
  words: WORDS,
  name: () => t("game.link"),
  emblem: "tiles/pineapple",
  emoji: "🍍",
  renderer: linkRenderer,
  chapterArt,
  react,
  describe,
  figures: ({ score }) => [[t("figure.score"), number(score)]],
  gauge: ({ progress, left }) => ({ fraction: progress, count: t("round.left.link", { n: left }) }),
  winFigures: ({ score, goal, elapsedMs }) => [
    [t("figure.score"), number(score)],
    ...(goal.kind === "time" ? [/** @type {Figure} */ ([t("figure.time"), clock(elapsedMs)])] : []),
  ],
  loss,
  hintNotFound,
  advice: {
    showsTaps: ({ cells }) => cells.length === 2,
    say({ kind, cells, taps }, view) {
      if (kind === "lostHere") return t("advice.link.lostHere");
      const name = kindName(view.cells[cells[0]], view);
      return taps.length > 0 ? t("advice.link.shown") : t("advice.link.pair", { name: name.toLowerCase() });
    },
  },
  levelName: (level, pack) => t(pack === "specials" ? "round.special" : "round.level", { n: level }),
  settings: () => [relaxedSwitch(), tileChoice()],
  run: rush,
  roundProgress: (round) => t("round.left.link", { n: round.left ?? 0 }),
  left: ({ left }) => t("left.link", { n: left }),
  custom: { label: () => t("custom.title"), icon: "sliders", open: openCustom },

  poster: () =>
    h(
      "span",
      "poster-link",
      ["pineapple", "strawberry", "pineapple"].map((kind) => h("span", "", art(`tiles/${kind}`))),
    ),

  screenParts(session, { nudge }) {
    const [combo, badge, shuffle] = [comboBadge(), driftBadge(), shuffleTool(session, nudge)];
    const drift = session.view.drift;
    const seen = () => seenDrift(drift, session.board.turned);
    return {
      tool: shuffle.element,
      gaugeBadge: drift !== "none" && badge.root,
      figuresBadge: combo.root,
      update(view) {
        session.board.root.classList.toggle("pictured", pictureBeneath(view) !== null);
        combo.show(view);
        shuffle.update(view);
        badge.show(seen());
      },
      // A rule must not speak of a direction that the player does not see, or of a bar that is gone.
      ruleKey(rule) {
        const { timer, rival } = session.view;
        if (rule === "time") return timer && (rival ? "clock" : rule);
        return rule === drift ? seen() : rule;
      },
      ruleArt(rule) {
        if (rule !== drift) return RULE_ART[rule] ? art(RULE_ART[rule], "emblem") : undefined;
        const arrows = driftBadge();
        arrows.show(seen());
        return h("span", "emblem", arrows.root.querySelector("span"));
      },
      switches: () => [
        relaxedSwitch(() => {
          if (!settings.relaxed) toast(t("settings.relaxedOff"));
          return session.refresh();
        }),
        tileChoice(() => {
          session.board.mark(false);
          return session.refresh();
        }),
      ],
    };
  },

  help: () => ({
    rules: [
      ["tiles/pineapple", t("help.link.pairs")],
      ["tiles/stone", t("help.link.drifts")],
      ["rewards/star", t("help.link.stars")],
    ],
    keys: t("help.link.keys"),
  }),

  lessons: () => [
    {
      title: t("lesson.link.title"),
      code: "link:4x3:none:bcdbaadce..e",
      together: true,
      steps: [
        { say: t("lesson.link.neighbours"), taps: [4, 5] },
        { say: t("lesson.link.straight"), taps: [8, 11] },
        { say: t("lesson.link.ring"), taps: [0, 3] },
        { say: t("lesson.link.opens"), taps: [2, 6] },
        { say: t("lesson.link.turn"), taps: [1, 7] },
      ],
      end: t("lesson.link.end"),
    },
    {
      title: t("lesson.covers.title"),
      code: "link:4x3:tea:000002201100:none:a..abcbcddee",
      together: true,
      steps: [
        { say: t("lesson.covers.ice"), taps: [0, 3] },
        { say: t("lesson.covers.lid"), taps: [4, 6] },
        { say: t("lesson.covers.next"), taps: [5, 7] },
        { say: t("lesson.covers.found"), taps: [8, 9] },
        { say: t("lesson.covers.last"), taps: [10, 11] },
      ],
      end: t("lesson.covers.end"),
    },
  ],
});
