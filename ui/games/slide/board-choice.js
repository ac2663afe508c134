// How a picture is played, and the size that it is cut into. The gallery and the crop screen share this choice.

import { clamp } from "../../canvas/motion.js";
import { button, choice, stepper } from "../../parts/controls.js";
import { fill, h, styled } from "../../parts/dom.js";
import { openSheet } from "../../parts/sheet.js";
import { t } from "./words.js";

/** @import { Custom, Options } from "../../types" */

/** @satisfies {Record<string, Custom>} What each way to play adds to a setup. */
const WAYS = { swap: { rule: "swap" }, light: { shuffle: "light" }, full: {} };

/** It is filled in by `adoptOptions`, before any screen that shows it is built. */
const size = { cols: 0, rows: 0 };
/** @type {keyof WAYS} */
let way = "full";
/** @type {Options["limits"]} */
let limits;

/** @returns {Custom} */
export const chosenSetup = () => ({ ...size, ...WAYS[way] });

export const chosenGrid = () => ({ ...size, gap: way !== "swap" });

/**
 * Takes the limits from Rust, and the last board that was played unless one has been chosen since the launch.
 * @param {Options} options
 */
export function adoptOptions(options) {
  const { cols, rows, rule, shuffle } = { ...options.defaults, ...options.last };
  if (!limits) {
    Object.assign(size, { cols, rows });
    way = rule === "swap" ? rule : (shuffle ?? "full");
  }
  limits = options.limits;
}

/** Lines to lay over a square picture, where it would be cut. An oblong board shows the middle. */
export function cutLines() {
  const root = h("span", "cuts");
  function update() {
    const { cols, rows, gap } = chosenGrid();
    root.classList.toggle("gapped", gap);
    const longer = Math.max(cols, rows);
    const pieces = Array.from({ length: cols * rows }, () => h("i"));
    fill(styled(root, { cols, across: cols / longer, down: rows / longer }), pieces);
  }
  update();
  return { root, update };
}

/** @param {() => void} changed */
export function boardChoice(changed) {
  const ways = /** @type {(keyof WAYS)[]} */ (Object.keys(WAYS));
  /** @type {[keyof WAYS, string][]} */
  const options = ways.map((each) => [each, t(`gallery.${each}`)]);
  const wayChoice = choice(t("gallery.ways"), options, way, (chosen) => {
    way = chosen;
    wayChoice.nextElementSibling?.replaceWith(sizeChoice(changed));
  });
  return h("div", "board-choice", wayChoice, sizeChoice(changed));
}

/**
 * The usual sizes in one tap, and a last button for any other.
 * @param {() => void} changed
 */
function sizeChoice(changed) {
  const squares = way === "swap" ? [2, 3, 4, 5] : [3, 4, 5, 6];
  /** @type {[number | null, string][]} */
  const options = squares.map((side) => [side, t("gallery.size", { cols: side, rows: side })]);
  const root = choice(t("gallery.sizes"), [...options, [null, ""]], null, (side) => {
    if (side) Object.assign(size, { cols: side, rows: side });
    else openOtherSize(update);
    update();
  });
  const buttons = [...root.children];
  const other = buttons[squares.length];
  other.setAttribute("aria-haspopup", "dialog");

  function update() {
    const square = size.cols === size.rows ? squares.indexOf(size.cols) : -1;
    const pressed = buttons[square] ?? other;
    for (const each of buttons) each.setAttribute("aria-pressed", String(each === pressed));
    fill(other, pressed === other ? t("gallery.size", size) : t("gallery.other"));
    changed();
  }
  update();
  return root;
}

/** @param {() => void} changed */
function openOtherSize(changed) {
  const cuts = cutLines();
  const fields = /** @type {const} */ (["cols", "rows"]).map((side) => {
    const field = stepper(t(`custom.${side}`), size[side], limits[side], (value) => {
      size[side] = clamp(value, ...limits[side]);
      cuts.update();
      changed();
    });
    field.root.addEventListener("focusout", () => field.set(size[side]));
    return field.root;
  });
  const sheet = openSheet(t("gallery.sizes"), [
    h("div", "other-size", h("span", "thumb", cuts.root), h("div", "fields", fields)),
    button(t("ok"), () => sheet.close(), { look: "primary" }),
  ]);
}
