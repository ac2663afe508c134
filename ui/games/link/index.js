// Link (连连看).

import { configure, settings } from "../../app/settings.js";
import { button, toggle } from "../../parts/controls.js";
import { art, h } from "../../parts/dom.js";
import { t } from "../../words/index.js";
import { puzzleUi } from "../puzzle.js";
import { driftBadge } from "./arrows.js";
import { linkRenderer } from "./renderer.js";

export const ui = puzzleUi({
  game: "link",
  emblem: "tiles/pineapple",
  renderer: linkRenderer,
  left: ({ left }) => t("left.link", { n: left }),
  custom: {
    label: () => t("custom.title"),
    icon: "sliders",
    open: async () => (await import("./custom.js")).openCustom(),
  },

  poster: () =>
    h(
      "span",
      "poster-link",
      ["pineapple", "strawberry", "pineapple"].map((kind) => h("span", "", art(`tiles/${kind}`))),
    ),

  extras(session) {
    const shuffle = button(t("tool.shuffle"), () => session.act("shuffle"), {
      icon: "shuffle",
      look: "tool",
      key: "S",
    });
    const relax = (/** @type {boolean} */ relaxed) => configure({ relaxed }).then(() => session.refresh());
    return {
      tool: { element: shuffle, key: "S" },
      badge: driftBadge(session.view.drift),
      switches: () => toggle(t("settings.relaxed"), settings.relaxed, relax, t("settings.relaxedDetail")),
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
      steps: [
        { say: t("lesson.link.neighbours"), taps: [4, 5] },
        { say: t("lesson.link.straight"), taps: [8, 11] },
        { say: t("lesson.link.ring"), taps: [0, 3] },
        { say: t("lesson.link.opens"), taps: [2, 6] },
        { say: t("lesson.link.turn"), taps: [1, 7] },
      ],
      end: t("lesson.link.end"),
    },
  ],
});
