// Feast's missions and the treats that are held, as the menu, the pause sheet and the result list them.

import { bar, starCount } from "../../../parts/controls.js";
import { art, h } from "../../../parts/dom.js";
import { number } from "../../../words/index.js";
import { t } from "../words.js";

/** @import { GuardMission, GuardProgress, GuardView, TreatKind } from "../../../types" */

/** Only this many of a run's finished missions are named, the latest. The stars count them all. */
const MOST_DONE = 3;

/** @param {GuardMission} mission */
export const missionText = ({ kind, goal, of }) =>
  t(`guard.mission.${kind}`, { n: goal, name: of ? t(`guard.walker.${of}`) : "" });

/**
 * @param {GuardMission} mission
 * @param {number} count How far the player has come.
 */
const openRow = (mission, count) =>
  h(
    "li",
    "",
    art("rewards/star-empty"),
    h(
      "p",
      "",
      h("span", "", missionText(mission)),
      h("small", "", `${number(count)}/${number(mission.goal)}`),
    ),
    bar(count / mission.goal),
  );

/** @param {GuardMission} mission */
const doneRow = (mission) =>
  h(
    "li",
    "done",
    art("rewards/star"),
    h("p", "", h("span", "", missionText(mission)), h("small", "", t("guard.done"))),
  );

/**
 * With the best that any run has done towards each.
 * @param {GuardProgress} progress
 */
export const menuMissions = ({ missions, done, total }) =>
  h(
    "section",
    "menu-missions",
    h(
      "div",
      "heading",
      h("h2", "", t("guard.missions")),
      h("small", "mission-stars", art("rewards/star"), t("guard.doneOf", { n: done, all: total })),
    ),
    h(
      "div",
      "missions panel",
      h(
        "ul",
        "",
        missions.map((mission) => openRow(mission, mission.best)),
      ),
      missions.length === 0 && h("small", "", t("guard.missionsOver")),
    ),
  );

/**
 * Those that the run has finished, then those on offer.
 * @param {GuardView} view
 */
export function runMissions({ missions, missionsDone }) {
  if (missions.length + missionsDone.length === 0) return null;
  return h(
    "div",
    "missions",
    h(
      "div",
      "heading",
      h("h3", "", t("guard.missions")),
      missionsDone.length > 0 && h("p", "mission-stars", "+", starCount(missionsDone.length)),
    ),
    h(
      "ul",
      "",
      missionsDone.slice(-MOST_DONE).map(doneRow),
      missions.map((mission) => openRow(mission, mission.count)),
    ),
  );
}

/**
 * Sesame may be offered before the chick has come.
 * @type {(kind: TreatKind, view: GuardView) => string}
 */
export const treatLine = (kind, { friend }) =>
  t(kind === "sesame" && !friend ? "guard.does.sesameLater" : `guard.does.${kind}`);

/** @param {GuardView} view */
export function heldTreats(view) {
  const { held } = view.treats;
  if (held.length === 0) return null;
  const rows = [...new Set(held)].map((kind) => {
    const helpings = held.filter((each) => each === kind).length;
    const name = h("b", "", t(`guard.treat.${kind}`), helpings > 1 && ` ×${helpings}`);
    return h("li", "", art(`treats/${kind}`), h("p", "", name, h("small", "", treatLine(kind, view))));
  });
  return h("div", "treats-held", h("h3", "", t("guard.treats")), h("ul", "", rows));
}
