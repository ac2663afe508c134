// A lesson: the player follows marked taps on a small board. Rust plays the taps, and saves nothing.

import { api } from "../../api.js";
import { Board } from "../../board/board.js";
import { play } from "../../feedback/sound.js";
import { VOICES } from "../../feedback/voices.js";
import { button, buttonGrid } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { openSheet } from "../../parts/sheet.js";
import { t } from "../../words/index.js";
import { marksOf } from "./help-marks.js";
import { playEvents } from "./reactions.js";

/** @import { PuzzleEvent, PuzzleView } from "../../types" */
/** @import { Lesson } from "../games.js" */
/** @import { Puzzle } from "./contract.js" */

/** @typedef {{ view: PuzzleView, say: string, taps: number[] }} Moment The taps are those that may come next. */

/**
 * @param {Puzzle} puzzle
 * @param {Lesson} lesson
 */
export async function openLesson(puzzle, lesson) {
  const { game, renderer, advice } = puzzle;
  /** @type {number[]} */
  let made = [];
  const momentNow = () => (lesson.steps ? scripted(lesson, made) : advised(lesson, made, advice.say));
  let moment = await momentNow();
  const caption = h("p", { class: "caption", role: "status" }, moment.say);

  /** @param {PuzzleEvent[]} [instead] Events to show in place of the last tap's. */
  async function refresh(instead) {
    moment = await momentNow();
    const view = { ...moment.view, events: instead ?? moment.view.events };
    board.show(view, marksOf(view));
    playEvents(puzzle, view);
    if (view.status === "won") play(VOICES.win);
    if (caption.textContent !== moment.say) caption.textContent = moment.say;
  }

  /** A tap waits for the answer to the one before, which says what it may be. */
  let answered = Promise.resolve();

  /** @type {(cell: number) => Promise<void>} */
  function tap(cell) {
    return (answered = answered.then(() => {
      if (!(moment.view.advice ? board.nextTaps() : moment.taps).includes(cell)) return board.pointOut();
      made = [...made, cell];
      return refresh();
    }));
  }

  function again() {
    answered = answered.then(() => {
      made = [];
      return refresh([{ type: "restarted" }]);
    });
  }

  const options = { tap, marks: marksOf(moment.view) };
  const board = await Board.create(moment.view, (view, timeline) => renderer(view, timeline, true), options);
  const sheet = openSheet(lesson.title, [
    h("div", { class: "lesson", "data-game": game }, caption, board.root),
    buttonGrid(
      button(t("lesson.again"), again, { icon: "restart" }),
      button(t("lesson.done"), () => sheet.close(), { look: "primary" }),
    ),
  ]);
  sheet.root.addEventListener("keydown", (event) => board.input.key(event) && event.preventDefault());
  board.stage.start();
  await sheet.closed;
  board.stage.stop();
}

/**
 * Where a lesson with steps of its own stands after some taps.
 * @param {Lesson} lesson
 * @param {number[]} made
 * @returns {Promise<Moment>}
 */
async function scripted({ code, steps = [], together, end }, made) {
  const script = steps.flatMap(({ say, taps }) =>
    together ? [{ say, taps }] : taps.map((cell) => ({ say, taps: [cell] })),
  );
  let rest = made;
  while (script.length > 0 && rest.length >= script[0].taps.length)
    rest = rest.slice(script.shift()?.taps.length);
  const taps = script[0]?.taps.filter((cell) => !rest.includes(cell)) ?? [];
  return { view: { ...(await api.rehearse(code, made)), coach: taps }, say: script[0]?.say ?? end, taps };
}

/**
 * Where a lesson that follows the engine's advice stands after some taps.
 * @param {Lesson} lesson
 * @param {number[]} made
 * @param {Puzzle["advice"]["say"]} say
 * @returns {Promise<Moment>}
 */
async function advised({ code, end }, made, say) {
  const view = await api.rehearse(code, made, true);
  return { view, say: view.advice ? say(view.advice, view) : end, taps: [] };
}
