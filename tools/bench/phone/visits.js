// What the phone benchmark's player does. A visit runs from a launch, so each thing in it is done for the first time.

import { defend, startWithTreats } from "../../../tests/support/guard.js";
import { followHints, solution } from "../../../tests/support/play.js";
import { pairIn, playRush } from "../../../tests/support/rush.js";
import { dealSpeed } from "../../../tests/support/speed.js";
import { yearsOfPlay } from "../years-of-play.js";

const HOME = "main.home";
const PAUSED = ".covered .sheet";
const IN_ROUND = "body:not(.covered) :is(.board, .arena)";
/** Long enough for all that a move shows. */
const MOVE_MS = { link: 850, slide: 250, flip: 350 };

const click = (selector) => `document.querySelector('${selector}').click()`;
const go = (way, ...args) => `import("/core/go.js").then(({ go }) => go.${way}(...${JSON.stringify(args)}))`;

const LEVELS_WON = { link: 99, slide: 51, flip: 59 };

/** Five years of dailies, and the levels below those that are played here. */
export const veteran = () =>
  yearsOfPlay(5, (game, save) => {
    save.rounds = [];
    delete save.current;
    const { classic } = save.progress.packs;
    for (let level = 1; level <= (LEVELS_WON[game] ?? 0); level++) {
      classic.records[level] = classic.records[1];
      classic.level = level + 1;
    }
  });

/** Begins a level, and gives the taps of its next two moves. */
const puzzle = (game, level) => async (invoke) => {
  const taps = await solution(invoke, game, { level });
  const nextMove = () => taps.splice(0, game === "link" ? 2 : 1);
  for (const cell of nextMove()) await invoke("tap", { game, cell });
  return [nextMove(), nextMove()];
};

const ROUNDS = {
  "Link 100": { game: "link", begin: puzzle("link", 100), pauses: true },
  "Slide 52": { game: "slide", begin: puzzle("slide", 52) },
  "Flip 60": { game: "flip", begin: puzzle("flip", 60) },
  Feast: {
    game: "guard",
    pauses: true,
    async begin(invoke) {
      await startWithTreats(invoke, 6);
      await defend(invoke, ({ wave, boss }) => wave.number === 10 && boss);
      return [];
    },
  },
  Rush: { game: "link", begin: async (invoke) => [pairIn(await playRush(invoke, 1))] },
  Speed: {
    game: "slide",
    async begin(invoke) {
      const [cell, next] = await dealSpeed(invoke, 4);
      await invoke("tap", { game: "slide", cell });
      return [[next]];
    },
  },
};

/** A launch opens on Home when the last round played was won. */
async function winAnotherGame(invoke, game) {
  const { game: other } = await invoke("start", {
    setup: { code: game === "flip" ? "slide:2x2:1,2,0,3" : "flip:3x3:001010100" },
  });
  await followHints(invoke, other);
}

/** @typedef {import("./device.js").Step} Step */
/** @typedef {{ steps: Step[], saves?(): string, prepare(invoke: Function): Promise<number[][] | void> }} Visit A step's `move` picks its taps from those that `prepare` gives, and `saves` replaces the veteran. */

const move = (name, game, nth) => ({ name, move: nth, ms: MOVE_MS[game], restMs: 50 });

function continuing(name) {
  const { game, begin } = ROUNDS[name];
  const play = {
    link: [move(`First match in ${name}`, game, 0)],
    guard: [
      { until: "[data-phase=playing]", restMs: 0 },
      { name: `A second of ${name}`, ms: 1000, restMs: 0 },
    ],
  };
  return {
    async prepare(invoke) {
      const moves = await begin(invoke);
      await winAnotherGame(invoke, game);
      return moves;
    },
    steps: [
      { until: HOME, restMs: 1200 },
      { name: `Continue to ${name}`, script: click(".continue"), until: IN_ROUND },
      ...(play[game] ?? [move(`First move in ${name}`, game, 0)]),
      ...(name === "Link 100" ? [move(`Next match in ${name}`, game, 1)] : []),
    ],
  };
}

function launching(name) {
  const { game, begin, pauses } = ROUNDS[name];
  const paused = [
    { name: `Launch to ${name}, paused`, until: PAUSED, restMs: 1000 },
    { name: `Resume ${name}`, script: click(".sheet .primary"), until: IN_ROUND },
    ...(game === "link" ? [move(`First match after Resume`, game, 0)] : []),
  ];
  return { prepare: begin, steps: pauses ? paused : [{ name: `Launch to ${name}`, until: IN_ROUND }] };
}

const relaxed = {
  async prepare(invoke) {
    await invoke("configure", { changes: { relaxed: true } });
    await ROUNDS["Link 100"].begin(invoke);
  },
  steps: [{ name: "Launch to Link 100's visible board", until: IN_ROUND }],
};

const fromMenu = {
  prepare: (invoke) => winAnotherGame(invoke, "link"),
  steps: [
    { until: HOME, restMs: 0 },
    { script: go("menu", "link", "classic"), until: "main[data-game=link]", restMs: 1200 },
    { name: "Link 100 from its menu", script: click("[aria-current]"), until: IN_ROUND },
  ],
};

const MENUS = {
  "Link's menu": ["menu", "link", "classic"],
  "Slide's menu": ["menu", "slide", "classic"],
  "Flip's menu": ["menu", "flip", "shapes"],
  "Guard's menu": ["menu", "guard"],
  "Today's basket": ["basket"],
  Records: ["records"],
  Album: ["album"],
  Settings: ["settings"],
};

const menus = {
  prepare: (invoke) => winAnotherGame(invoke, "link"),
  steps: [
    { name: "Launch to Home", until: HOME, restMs: 1200 },
    ...Object.entries(MENUS).map(([name, way], nth) => ({
      name,
      script: `document.querySelector("main").id = "left-${nth}"; ${go(...way)}`,
      until: `main:not(#left-${nth})`,
    })),
  ],
};

/** @returns {Visit} */
const recordsAfter = (time, years) => ({
  saves: () => yearsOfPlay(years),
  prepare: (invoke) => winAnotherGame(invoke, "link"),
  steps: [
    { until: HOME, restMs: 1200 },
    { name: `Records after ${time}`, script: go("records"), until: "main.records" },
  ],
});

/** @type {Visit[]} */
export const VISITS = [
  menus,
  recordsAfter("a month", 1 / 12),
  recordsAfter("ten years", 10),
  ...["Link 100", "Slide 52", "Flip 60", "Feast"].map(launching),
  relaxed,
  ...Object.keys(ROUNDS).map(continuing),
  fromMenu,
];
