// What stands around the field: the wave, the score, the life and boss bars, and the way to the next star.

import { clamp } from "../../../canvas/motion.js";
import { bar } from "../../../parts/controls.js";
import { art, fill, h, keepFilled, styled } from "../../../parts/dom.js";
import { withNames } from "../../../parts/names.js";
import { leadText, raceBar, raceOf, targetText } from "../../../screens/challenge/race.js";
import { number } from "../../../words/index.js";
import { asBoss } from "../draw/bosses.js";
import { portraitOf } from "../draw/sprites.js";
import { roundName } from "../names.js";
import { t } from "../words.js";

/** @import { GuardView } from "../../../types" */

/** Below this share of its life, the dumpling's bar calls for attention. */
const LOW_LIFE = 0.3;

/** @param {GuardView} view */
export function waveName({ wave, victory }) {
  if (!wave) return "";
  if (victory === "fresh") return t("guard.victoryTitle");
  return wave.last
    ? t("guard.waveOf", { n: wave.number, all: wave.last })
    : t("records.wave", { n: wave.number });
}

/**
 * @param {GuardView} first
 * @param {HTMLElement} pause
 */
export function statusPanel(first, pause) {
  const [title, score, multiplier] = [h("h1"), h("b"), h("span", "multiplier")];
  const life = meter("life", t("guard.life"), "characters/bao");
  const boss = meter("boss", t("guard.boss.king"), portraitOf("king"));
  const track = h("div", "star-track");
  const root = h(
    "header",
    "guard-status",
    pause,
    h("div", "name", h("p", "", first.wave ? roundName(first) : t("game.guard")), title),
    h("div", "figure", h("span", "", multiplier, t("figure.score")), score),
    first.starScores && h("div", "meters", life.root, boss.root),
  );

  const showMultiplier = keepFilled(multiplier, (/** @type {number} */ n) =>
    h("b", { role: "img", "aria-label": t("guard.multiplier", { n }), class: n > 1 && "raised" }, `×${n}`),
  );
  const showTrack = first.starScores && !first.rival ? starTrack(track, first.starScores) : null;

  /** Most ticks change none of these, and then touch nothing and make no garbage. */
  const parts = [
    onChange(
      (view) => view.victory === "fresh" || view.wave?.number,
      (view) => fill(title, waveName(view) || roundName(view)),
    ),
    onChange(
      (view) => view.score,
      (view) => fill(score, number(view.score)),
    ),
    onChange(
      (view) => view.multiplier,
      (view) => view.wave && showMultiplier(view.multiplier),
    ),
    onChange(
      (view) => view.charge,
      ({ charge }) => styled(multiplier, { charge }),
    ),
    onChange(
      (view) => view.life,
      (view) => life.show(view.life, view.maxLife),
    ),
    onChange(
      (view) => view.boss?.kind,
      ({ boss: foe }) => foe && boss.rename(t(`guard.boss.${asBoss(foe.kind)}`), portraitOf(foe.kind)),
    ),
    onChange(
      (view) => view.boss?.health,
      (view) => boss.show(view.boss?.health ?? 0, view.boss?.maxHealth ?? 0),
    ),
    // Stars and waves come only with points.
    onChange(
      (view) => view.score,
      (view) => showTrack?.(view),
    ),
    ...(first.rival ? raceTrack(track, targetText(first, first.rival)) : []),
  ];

  /** @param {GuardView} view */
  function update(view) {
    for (const show of parts) show(view);
  }
  if (first.custom?.walkers) track.append(t("guard.someMice", { n: first.custom.walkers }));
  return { root, track, update };
}

/**
 * Gives a function that calls `show` with the first view, and then with each in which `figure` has changed.
 * @param {(view: GuardView) => unknown} figure
 * @param {(view: GuardView) => unknown} show
 * @returns {(view: GuardView) => void}
 */
function onChange(figure, show) {
  /** @type {unknown} It equals nothing, so that the first view is shown. */
  let shown = NaN;
  return (view) => {
    if (figure(view) === shown) return;
    shown = figure(view);
    show(view);
  };
}

/**
 * A bar that is hidden while it has nothing to measure.
 * @param {string} kind
 * @param {string} name
 * @param {string} portrait
 */
function meter(kind, name, portrait) {
  const [gauge, figure] = [bar(1), h("b")];
  const root = h(
    "div",
    { class: `meter ${kind}`, role: "meter", "aria-label": name },
    art(portrait),
    gauge,
    figure,
  );
  /** @type {(value: number, most: number) => void} */
  const show = (value, most) => {
    root.hidden = most === 0;
    root.setAttribute("aria-valuenow", String(value));
    root.setAttribute("aria-valuemax", String(most));
    root.classList.toggle("low", value <= most * LOW_LIFE);
    styled(gauge, { fill: value / (most || 1) });
    figure.textContent = number(value);
  };
  /** @type {(next: string, picture: string) => void} */
  const rename = (next, picture) => {
    if (root.getAttribute("aria-label") === next) return;
    root.setAttribute("aria-label", next);
    root.firstElementChild?.replaceWith(art(picture));
  };
  return { root, show, rename };
}

/**
 * In a challenge, the bar leads to the rival's score in place of a star.
 * @param {HTMLElement} track
 * @param {string} target
 */
function raceTrack(track, target) {
  const [lane, lead] = [h("div", "gauge"), h("p")];
  track.append(lane, h("div", "score-race", h("p", "", withNames(target)), lead));
  const showLead = keepFilled(lead, withNames);
  const showRace = keepFilled(lane, (/** @type {ReturnType<typeof raceOf>} */ race) => race && raceBar(race));
  /** @param {GuardView} view */
  function show({ rival }) {
    showLead(leadText(rival));
    showRace(raceOf(rival));
  }
  return [
    onChange(({ rival }) => Math.floor(100 * (rival?.progress ?? 0)), show),
    onChange(({ rival }) => rival?.ahead, show),
    onChange(({ score }) => score, show),
  ];
}

/**
 * One bar, which leads to the next star and what earns it.
 * @param {HTMLElement} track
 * @param {number[]} scores A daily's first is 0, since that star takes only a win.
 */
function starTrack(track, scores) {
  const [gauge, prize] = [bar(0), h("span", { class: "prize", role: "img" })];
  track.append(gauge, prize);
  const showPrize = keepFilled(prize, (/** @type {number} */ held) => {
    const isLeft = held < scores.length;
    const goal = isLeft && (scores[held] > 0 ? number(scores[held]) : t("guard.finish"));
    const name = goal ? t("guard.starAt", { n: held + 1, goal }) : t("stars", { n: held });
    prize.setAttribute("aria-label", name);
    const stars = Array.from({ length: held }, () => art("rewards/star", "earned"));
    return [stars, isLeft && art("rewards/star-empty"), goal && h("span", "", goal)];
  });
  return (/** @type {GuardView} */ { score, stars, wave, daily, best }) => {
    // A daily that has been won before is played again for its score.
    const held = daily && best ? scores.filter((least) => score >= least).length : stars;
    const [from, to] = [scores[held - 1] ?? 0, scores[held] ?? score];
    const far = to > 0 ? (score + 1 - from) / (to + 1 - from) : ((wave?.number ?? 1) - 1) / (wave?.last ?? 1);
    styled(gauge, { fill: clamp(far, 0, 1).toFixed(2) });
    showPrize(held);
  };
}
