// A lesson: the player follows marked taps on a small board. Rust plays the taps, and saves nothing.

import { api } from "../api.js";
import { Board } from "../board/board.js";
import { play } from "../feedback/sound.js";
import { VOICES } from "../feedback/voices.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { t } from "../words/index.js";

/** @import { Game, PuzzleEvent } from "../types" */
/** @import { Lesson, Lessons } from "./games.js" */

/**
 * @param {Game} game
 * @param {Lesson} lesson
 * @param {Lessons} lessons
 */
export async function openLesson(game, { title, code, steps, together, end }, { renderer, react }) {
  const script = steps.flatMap(({ say, taps }) =>
    together ? [{ say, taps }] : taps.map((cell) => ({ say, taps: [cell] })),
  );
  const caption = h("p", { class: "caption", role: "status" }, script[0].say);
  /** @type {number[]} */
  let made = [];
  let done = 0;
  /** The taps of the present step that are still to be made. */
  let marked = script[0].taps;

  async function viewNow() {
    const coach = marked;
    return { ...(await api.rehearse(code, made)), coach };
  }

  /** @param {PuzzleEvent[]} [instead] Events to show in place of the last tap's. */
  async function refresh(instead) {
    const view = await viewNow();
    view.events = instead ?? view.events;
    board.show(view);
    react(view);
    if (view.status === "won") play(VOICES.win);
    const say = script[done]?.say ?? end;
    if (caption.textContent !== say) caption.textContent = say;
  }

  /** @param {number} cell */
  function tap(cell) {
    if (!marked.includes(cell)) return board.pointOut();
    made = [...made, cell];
    marked = marked.filter((other) => other !== cell);
    if (marked.length === 0) marked = script[++done]?.taps ?? [];
    return refresh();
  }

  function again() {
    [made, done, marked] = [[], 0, script[0].taps];
    refresh([{ type: "restarted" }]);
  }

  const board = await Board.create(await viewNow(), (view, timeline) => renderer(view, timeline, true), tap);
  const sheet = openSheet(title, [
    h("div", { class: "lesson", "data-game": game }, caption, board.root),
    h(
      "div",
      "button-grid",
      button(t("lesson.again"), again, { icon: "restart" }),
      button(t("lesson.done"), () => sheet.close(), { look: "primary" }),
    ),
  ]);
  sheet.root.addEventListener("keydown", (event) => board.key(event) && event.preventDefault());
  board.stage.start();
  await sheet.closed;
  board.stage.stop();
}
