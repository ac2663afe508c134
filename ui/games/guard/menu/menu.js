// Guard's modes: Feast with its starting waves, Classic, and practice.

import { api } from "../../../api.js";
import { go } from "../../../core/go.js";
import { button, buttonGrid, pressable, stars } from "../../../parts/controls.js";
import { art, h, icon } from "../../../parts/dom.js";
import { openCustomForm } from "../../../screens/custom-form.js";
import { menuMissions } from "../hud/lists.js";
import { recordLine } from "../names.js";
import { t } from "../words.js";

/** @import { GameSummary, GuardProgress, LevelSummary, PackSummary } from "../../../types" */

/**
 * A run under way is not resumed, since it may be far past the wave that the button names.
 * @param {number} level
 */
const startFeast = (level) => go.start("guard", { pack: "feast", level, fresh: true });

/** @param {GameSummary} summary */
export async function modes({ packs, unfinished, own }) {
  const starts = (await api.levels("guard", "feast")).filter(({ offered }) => offered);
  const underWay = unfinished.filter(({ begun }) => begun);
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
        feast.won > 0 && h("small", "", recordLine(feast)),
      ),
      h(
        "section",
        "column modes",
        mode("steamer", t("pack.classic"), t("guard.about.classic"), classic, () =>
          go.start("guard", { pack: "classic", level: 1 }),
        ),
        mode("mouse-stack-1", t("round.practice"), t("guard.about.practice"), null, () =>
          openPractice(underWay.some(({ locked }) => locked)),
        ),
      ),
      menuMissions(/** @type {GuardProgress} */ (own)),
      h("section", "", h("h2", "", t("guard.startFrom")), h("div", "levels waves", waveButtons(starts))),
    ],
    foot: underWay.some(({ slot }) => slot === "feast")
      ? button(t("guard.resumeFeast"), () => go.start("guard", { slot: "feast" }), {
          icon: "play",
          look: "primary",
        })
      : button(t("guard.playFeast"), () => startFeast(1), { icon: "play", look: "primary" }),
  };
}

/**
 * The waves that are open, and the next one to earn.
 * @param {LevelSummary[]} starts The waves that a run may start from.
 */
function waveButtons(starts) {
  const buttons = starts
    .filter(({ locked }) => !locked)
    .map(({ level }) =>
      pressable(
        { class: "level", "aria-label": t("guard.fromWave", { n: level }) },
        () => startFeast(level),
        h("b", "", `${level}`),
      ),
    );
  const next = starts.find(({ locked }) => locked)?.level;
  return [
    ...buttons,
    next !== undefined && h("p", "note", icon("lock"), t("guard.nextStart", { n: next - 1 })),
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
      pack?.score ? h("small", "", recordLine(pack)) : null,
    ),
  );
}

/** @param {boolean} keep Practice holds nothing to lose, so it asks only before replacing some other run. */
function openPractice(keep) {
  return openCustomForm("guard", {
    title: t("round.practice"),
    numbers: [["walkers", t("guard.mice")]],
    keep,
    contents: ({ fields, setNumber }) => [
      h("div", "fields", fields),
      buttonGrid(
        [10, 30, 100, 1000].map((n) => button(t("guard.someMice", { n }), () => setNumber("walkers", n))),
      ),
    ],
  });
}
