// What the wanderer may do next. A step is `{name, run}`, with the `control` that it presses,
// or the `hurried` ones if it does two things at once.

import { nearestMice } from "../guard.js";
import { isSmall } from "./adviser.js";
import { daysAfter } from "../play.js";
import { turned } from "./players.js";
import { TIME_ZONE } from "./phone.js";
import { has } from "./wording.js";

const NUMBERS = ["1", "2", "3", "4", "5", "6", "0", "99999", "", "x"];

/** Buttons that lead on to what a walk would otherwise seldom reach. */
const TEMPTING = [
  "play",
  "name.send",
  "replace.yes",
  "speed.giveUp",
  "backup.restore",
  "loss.untimed",
  "hint.rewind",
  "tool.showMe",
];

const codes = ({ today, clipboard }) => [
  clipboard,
  clipboard,
  ...["link", "slide", "flip", "guard"].map((game) => `${game}:daily:${today}`),
  `flip:daily:${daysAfter(today, -3)}`,
  `flip:daily:${daysAfter(today, 2)}`,
  ...[0, -1, 2].map((days) => `dimsum:daily:${daysAfter(today, days)}`),
  "link:level:2",
  "link:level:11",
  "flip:level:7",
  "flip:puzzles:12",
  "link:specials:21",
  "slide:level:6",
  "link:endless:20:small",
  "flip:endless:99999:large",
  "slide:2x2:swap:2,1,4,3",
  "guard:feast:6",
  "flip:3x3:101010101",
  "flip:2x2:1111",
  "flip:3x3:0000x0000",
  "1 2 3/4 5 6/7 0 8",
  "link:4x2:down:ab.#ab.#",
  "link:2x2:none:abba",
  "link:5x3:none:######a#a######",
  "flip:3x3:10",
  "hello",
];

/** The controls of the top layer that can be pressed, each with its `index` there. */
export const usableControls = ({ main, sheets, drawn }) =>
  (sheets.at(-1) ?? main).controls
    .map((control, index) => ({ ...control, index }))
    .filter(({ enabled, index }) => enabled && drawn[index]);

/** Sixty levels or thirty days together weigh as much as a few buttons. */
function anyOf(controls, luck) {
  const alike = ({ kind }) => controls.filter((other) => other.kind === kind).length;
  const weight = (control) => {
    if (has(control, ...TEMPTING)) return 4;
    return { button: 1, daily: 0.6, "game-card": 2 }[control.kind] ?? Math.min(1, 5 / alike(control));
  };
  return luck.weighted(controls.map((control) => [weight(control), control]));
}

/** Plays Guard through the commands, since the page would have to draw every frame. Gives the last call. */
async function guardUnseen(phone, ticks, chasing) {
  const args = { game: "guard", ms: 100 };
  let view;
  do {
    view = await phone.invoke("tick", args);
    args.target = view.treats.offered[0]?.at ?? (chasing ? nearestMice(view)[0] : undefined);
  } while (--ticks > 0 && view.status === "playing");
  return { command: "tick", args, value: view };
}

/** Chooses the next step from what is on screen. */
export function nextStep(walk, state, luck) {
  const { phone } = walk;
  const { sight, view, screen } = state;
  const top = sight.sheets.at(-1) ?? sight.main;
  const controls = usableControls(sight);
  const isLive = view?.status === "playing" && sight.sheets.length === 0;
  const inGuard = isLive && view.game === "guard";
  const inPuzzle = isLive && !inGuard;

  /** Mostly long enough for a double tap to be over and a new panel to take input, but not always. */
  const moment = () => ({ ms: luck.pick([40, 400, 700, 700, 700, 1300]) });
  const play = (deed, time = moment()) => phone.play({ deed, ...time });
  const step = (name, deed, time) => ({ name, run: () => play(deed, time) });

  function use(control) {
    const name = control.says[0] ?? control.tag;
    if (control.tag !== "button") {
      const value = luck.pick(control.tag === "textarea" ? codes(sight) : NUMBERS);
      return { ...step(`enter ${JSON.stringify(value)} in "${name}"`, ["enter", control.index, value]) };
    }
    async function run() {
      if (has(control, "backup.save", "backup.restore")) phone.choose(walk.backupFile);
      // A code is pasted first, or most presses of Play would find the field empty.
      const field = controls.find(({ tag }) => tag === "textarea");
      if (field && has(control, "play")) await play(["enter", field.index, code], {});
      return play(["press", control.index]);
    }
    const code = luck.pick(codes(sight));
    const pasted = has(top, "code.title") && has(control, "play") ? ` on ${JSON.stringify(code)}` : "";
    return { name: `press "${control.says.join(" | ")}"${pasted}`, control, run };
  }

  const wayHome = ["home", "close", "back", "tool.pause"]
    .map((key) => controls.find((control) => has(control, key)))
    .find(Boolean);

  function tapAnywhere() {
    const cells = Array.from({ length: 1 + luck.below(3) }, () => luck.below(top.cells));
    return step(`tap cells ${cells}`, ["tapCells", cells]);
  }

  /** Link's selected tile is put down first. */
  const tapMoves = (moves) => ["tapCells", [view.selected ?? [], moves].flat(2)];

  function playWell() {
    const most = luck.pick([1, 3, 8, 200]);
    return {
      name: `make up to ${most} good moves`,
      run: async () => play(tapMoves((await walk.adviser.movesFrom(view)).slice(0, most))),
    };
  }

  /** Two thumbs, or an impatient one. */
  function hurry() {
    const buttons = controls.filter(({ tag }) => tag === "button");
    const press = (control) => ({
      name: `press "${control.says.join(" | ")}"`,
      deed: ["press", control.index],
      control,
    });
    const anyPress = () => press(anyOf(buttons, luck));
    const others = [anyPress, anyPress];
    if (sight.canGoBack) others.push(() => ({ name: "go back", deed: ["back"] }));
    const solves = inPuzzle && isSmall(view) && luck.oneIn(2);
    const [first, second] = [solves ? { name: "win" } : anyPress(), luck.pick(others)()];
    const answers = luck.below(3);
    return {
      name: `${first.name}, and after ${answers} answers ${second.name}`,
      hurried: [first.control, second.control].filter(Boolean),
      async run() {
        const deed = first.deed ?? tapMoves(await walk.adviser.movesFrom(view));
        return play(["hurry", deed, answers, second.deed]);
      },
    };
  }

  function waitLong() {
    const jumps = luck.pick([1, 3, view?.timer && isLive ? 40 : 8]);
    return step(`wait ${jumps * 4} s`, ["wait"], { ms: jumps * 4000, jumps });
  }

  function guardFor(chasing) {
    const ticks = chasing ? luck.pick([50, 50, 150, view.daily ? 2000 : 600]) : 400;
    async function run() {
      // The demo and the count-in come first.
      await play(["steer", 0.5, 0.5], { ms: 3000, jumps: 6 });
      const isRunning = phone.calls.some(({ command }) => command === "tick");
      if (isRunning) phone.calls.push(await guardUnseen(phone, ticks, chasing));
      return play(["wait"], { ms: 200, jumps: 2 });
    }
    return { name: `${chasing ? "chase mice" : "stand still"} for ${ticks / 10} s`, run };
  }

  async function turn() {
    await phone.resize(turned(phone.size));
    return play(["wait"]);
  }

  const morning = (days) => Date.parse(`${daysAfter(sight.today, days)}T07:00:00${TIME_ZONE.offset}`);
  const beforeMidnight = Date.parse(`${sight.today}T23:59:58${TIME_ZONE.offset}`);

  function switchAway() {
    const days = luck.pick([0, 0, 1, 2]);
    async function run() {
      await play(["hide"], { ms: 8000, jumps: 2 });
      if (days > 0) await play(["setDate", morning(days)], {});
      return play(["show"]);
    }
    return { name: `switch away, and back ${days} days later`, away: true, run };
  }

  async function kill() {
    // A phone hides an app before it kills it. A win is on disk even without that warning.
    if (view?.status !== "won") await play(["hide"], {});
    await walk.relaunch(sight.now + 60_000);
    return play(["wait"]);
  }

  const choices = [
    [controls.length > 0 && (isLive ? 22 : 70), () => use(anyOf(controls, luck))],
    [controls.length > 0 && 8, hurry],
    [wayHome && screen !== "home" && 3, () => use(wayHome)],
    [top.cells > 0 && (inPuzzle ? 18 : 6), tapAnywhere],
    [
      inPuzzle && view.hint?.cells.length > 0 && 80,
      () => step("follow the hint", tapMoves([view.hint.cells])),
    ],
    [inPuzzle && isSmall(view) && 30, playWell],
    [inGuard && 12, () => step("steer", ["steer", luck.fraction(), luck.fraction()], { ms: 1800, jumps: 4 })],
    [inGuard && view.starScores && 12, () => guardFor(false)],
    [inGuard && view.starScores && 6, () => guardFor(true)],
    [view?.timer && isLive ? 10 : 3, waitLong],
    [sight.canGoBack && 4, () => step("go back", ["back"])],
    [1.5, () => ({ name: "turn the phone", run: turn })],
    [1.5, () => step("pass midnight", ["setDate", beforeMidnight], { ms: 9000, jumps: 3 })],
    [1.5, switchAway],
    [0.5, () => ({ name: "kill the app", away: true, kills: true, run: kill })],
  ];
  return luck.weighted(choices.filter(([weight]) => weight))();
}
