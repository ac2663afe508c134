// Guard's modes: Feast with its starting waves, Classic, and practice.

import { api } from "../../api.js";
import { go } from "../../core/go.js";
import { button, pressable, stars, stepper } from "../../parts/controls.js";
import { art, h, icon } from "../../parts/dom.js";
import { openSheet } from "../../parts/sheet.js";
import { recordLine } from "./names.js";
import { t } from "./words.js";

/** @import { GameSummary, PackSummary } from "../../types" */

let walkers = 30;

/** @param {number} level */
const startFeast = (level) => go.start("guard", { pack: "feast", level });

/** @param {GameSummary} summary */
export async function modes({ packs }) {
  const levels = await api.levels("guard", "feast");
  const starts = levels.filter(({ intro }) => intro === "checkpoint").map(({ level }) => level);
  const [feast, classic] = ["feast", "classic"].map(
    (name) => /** @type {PackSummary} */ (packs.find(({ pack }) => pack === name)),
  );
  const parade = ["mouse-king-1", "mouse-stack-2", "mouse-weave-1", "mouse-pot-2", "shiba", "steamer-worry"];
  return {
    body: [
      h(
        "section",
        "feast panel",
        h(
          "div",
          "parade",
          parade.map((name) => art(`characters/${name}`)),
        ),
        h("div", "heading", h("h2", "", t("pack.feast")), stars(feast.stars)),
        h("p", "", t("guard.about.feast")),
        h("small", "", recordOf(feast)),
      ),
      h(
        "section",
        "",
        h("h2", "", t("guard.startFrom")),
        h("div", "levels waves", waveButtons(feast, starts)),
      ),
      h(
        "section",
        "column modes",
        h("h2", "", t("guard.otherModes")),
        mode("steamer", t("pack.classic"), t("guard.about.classic"), classic, () =>
          go.start("guard", { pack: "classic", level: 1 }),
        ),
        mode("mouse-stack-1", t("round.practice"), t("guard.about.practice"), null, openPractice),
      ),
    ],
    foot: button(t("guard.playFeast"), () => startFeast(1), { icon: "play", look: "primary" }),
  };
}

/** @param {PackSummary} pack */
const recordOf = (pack) => (pack.score ? recordLine(pack) : t("records.unplayed"));

/**
 * The waves that are open, and the next one to earn.
 * @param {PackSummary} feast
 * @param {number[]} starts The waves that a run may start from.
 */
function waveButtons({ unlocked }, starts) {
  const buttons = starts
    .filter((wave) => wave <= unlocked)
    .map((wave) =>
      pressable(
        { class: "level", "aria-label": t("guard.fromWave", { n: wave }) },
        () => startFeast(wave),
        h("b", "", `${wave}`),
      ),
    );
  const next = starts.find((wave) => wave > unlocked);
  return [
    ...buttons,
    next !== undefined && h("p", "note", icon("lock"), t("guard.nextStart", { boss: next - 1, n: next })),
  ];
}

/**
 * @param {string} character
 * @param {string} name
 * @param {string} about
 * @param {PackSummary | null} pack
 * @param {() => unknown} action
 */
function mode(character, name, about, pack, action) {
  return pressable(
    "button mode",
    action,
    art(`characters/${character}`, "emblem"),
    h(
      "span",
      "",
      h("span", "heading", name, pack && stars(pack.stars)),
      h("small", "", about),
      pack?.score ? h("small", "", recordOf(pack)) : null,
    ),
  );
}

function openPractice() {
  const count = stepper(t("guard.mice"), walkers, [1, 1000], (value) => (walkers = value));
  const presets = [10, 30, 100, 1000].map((n) =>
    button(t("guard.someMice", { n }), () => count.set((walkers = n))),
  );
  openSheet(t("round.practice"), [
    h("p", "", t("guard.about.practice")),
    h("div", "fields", count.root),
    h("div", "button-grid", presets),
    // Practice holds nothing to lose, so another replaces it unasked.
    button(t("play"), () => go.start("guard", { custom: { walkers }, keep: false }), {
      icon: "play",
      look: "primary",
    }),
  ]);
}
