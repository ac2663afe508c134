// The screen of a round of Swap.

import { Board } from "../../../board/board.js";
import { go } from "../../../core/go.js";
import { ARROWS, keyName } from "../../../core/key-names.js";
import { show } from "../../../core/router.js";
import { buzz } from "../../../feedback/haptics.js";
import { play } from "../../../feedback/sound.js";
import { VOICES } from "../../../feedback/voices.js";
import { button, enable, tool } from "../../../parts/controls.js";
import { art, h } from "../../../parts/dom.js";
import { resultPanel } from "../../../parts/result.js";
import { announce, clearAllToasts } from "../../../parts/toast.js";
import { wordLine } from "../../../screens/puzzle/line.js";
import { react } from "../../../screens/puzzle/reactions.js";
import { statusHeader } from "../../../screens/puzzle/status.js";
import { boardScreen, undoKey } from "../../../screens/round/board-screen.js";
import { openPause } from "../../../screens/round/pause.js";
import { gallery } from "../gallery.js";
import { nextPhotoButton, samePicture } from "../next-photo.js";
import { numbersSwitch, previewParts } from "../preview.js";
import { SLIDE_VOICES } from "../voices.js";
import { t } from "../words.js";
import { openHelp } from "./help.js";
import { swapRenderer } from "./renderer.js";
import { SwapSession } from "./session.js";
import { listenToFingers } from "./touch.js";

/** @import { Marks } from "../../../board/marks.js" */
/** @import { Reacting } from "../../../screens/puzzle/reactions.js" */
/** @import { SwapView } from "../../../types" */
/** @import { SwapRenderer } from "./renderer.js" */

/** How long the whole picture is looked at before the result appears. */
const RESULT_DELAY_MS = 1100;

const showGallery = () => show(gallery);

/** @type {(view: SwapView) => Marks} */
const marksOf = ({ hint, coach }) => ({
  taps: hint?.cells ?? coach,
  pointer: hint ? "bulb" : "touch",
  advice: null,
});

/** @type {Reacting<SwapView>} */
const REACTIONS = {
  react({ events, cells, placed, left }) {
    const clicksIn = events.some(
      (event) => event.type === "swapped" && event.cells.some((cell) => placed[cell]),
    );
    // The note rises as the picture fills.
    if (clicksIn) play(SLIDE_VOICES.clickIn, Math.round(7 * (1 - left / cells.length)));
    else play(SLIDE_VOICES.slide);
    buzz(clicksIn ? "medium" : "light");
  },
  describe: (event, { cells }) =>
    event.type === "swapped" ? t("swap.swapped", { a: cells[event.cells[1]], b: cells[event.cells[0]] }) : "",
  left: ({ cells, left }) => t("left.slide", { n: cells.length - left, all: cells.length }),
};

/** @param {SwapView} first */
export async function swapScreen(first) {
  const session = new SwapSession(first, changed);
  /** @type {(cell: number) => unknown} */
  const tap = (cell) => preview.putAway() || session.tap(cell);
  const board = await Board.create(first, swapRenderer, { tap, marks: marksOf(first) });
  const renderer = /** @type {SwapRenderer} */ (board.renderer);
  const [preview, line] = [previewParts(board, renderer), wordLine()];
  listenToFingers(board, renderer, { land: preview.putAway, tap, swap: (a, b) => session.swap(a, b) });

  // These return nothing, so that every quick press counts.
  const undo = tool(t("tool.undo"), "undo", () => void session.act("undo"), "Z");
  const redo = tool(t("tool.redo"), "redo", () => void session.act("redo"), "Y");
  const header = statusHeader({
    game: t("game.slide"),
    title: t(first.custom ? "swap.title" : "round.code"),
    figures: h("div", "figures"),
  });
  const screen = boardScreen({
    classes: "square swap",
    status: h("div", "status", header, preview.art, line.root),
    board,
    tools: [preview.tool, undo, redo, tool(t("tool.hint"), "hint", hint, "H")],
    session,
    paused: false,
    isTimed: () => false,
    pause,
    key,
    result: () => endingPanel(session.view),
    entered: () => first.coach.length > 0 && renderer.demonstrate(700),
  });

  async function hint() {
    await session.act("hint");
    const cells = session.view.hint?.cells;
    if (!cells) return;
    preview.putAway();
    clearAllToasts();
    play(VOICES.hint);
    announce(t("say.hint", { places: board.describe(cells) }));
    renderer.demonstrate(0);
    board.stage.redraw();
  }

  function pause() {
    const restart = () => session.act("restart").then(sheet.close);
    const actions = [
      { label: t("pause.restart"), icon: "restart", action: restart },
      { label: t("gallery.title"), icon: "photo", action: showGallery },
    ];
    const sheet = openPause(first, { actions, switches: numbersSwitch(), help: openHelp });
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const command = undoKey(event);
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey) && session.view.status === "playing";
    const arrow = isPlain && ARROWS[keyName(event)];
    if (command) session.act(command);
    else if (arrow) board.grid.step(...arrow);
    return Boolean(command || arrow);
  }

  /** @param {SwapView} view */
  function update({ canUndo, canRedo, hint }) {
    line.show({ text: (canUndo || canRedo) && !hint ? "" : t("swap.how") });
    enable(undo, canUndo);
    enable(redo, canRedo);
  }

  /** @type {(view: SwapView, before: SwapView) => void} */
  function changed(view, before) {
    const { selected, events, status } = view;
    if (events.length > 0) preview.putAway();
    board.show(view, marksOf(view));
    update(view);
    const isPickedUp = selected !== null && before.selected === null;
    if (events.length === 0 && selected !== before.selected) play(isPickedUp ? VOICES.pluck : VOICES.press);
    react(REACTIONS, view, before, [
      isPickedUp && `${renderer.nameOf(view, selected)}, ${t("board.selected")}`,
    ]);
    if (status === before.status) return;
    if (status === "playing") screen.showTools();
    else screen.finish(RESULT_DELAY_MS);
  }

  update(first);
  return screen;
}

/** @param {SwapView} view */
function endingPanel({ cols, rows, picture, earned }) {
  const custom = { cols, rows, rule: /** @type {const} */ ("swap") };
  const again = async () => go.start("slide", await samePicture(picture, custom));
  const next = nextPhotoButton(custom);
  return resultPanel({
    title: t("swap.won"),
    notes: [earned?.picture && [art(`pictures/${earned.picture}`, "thumb"), t("result.picture")]],
    figures: [],
    won: true,
    tools: next ? tool(t("win.replay"), "restart", again) : tool(t("gallery.title"), "photo", showGallery),
    primary: next ?? button(t("win.another"), again, { icon: "restart", look: "primary" }),
  });
}
