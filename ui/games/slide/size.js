// The size of the board that a picture is cut into, which the gallery and the crop screen share.

import { clamp } from "../../canvas/motion.js";
import { button, choice, stepper } from "../../parts/controls.js";
import { fill, h, styled } from "../../parts/dom.js";
import { openSheet } from "../../parts/sheet.js";
import { t } from "./words.js";

/** @import { Options } from "../../types" */

const SQUARES = [3, 4, 5, 6];

/** It is filled in by `adoptOptions`, before any screen that shows it is built. */
export const size = { cols: 0, rows: 0 };
/** @type {Options["limits"]} */
let limits;

/**
 * Takes the limits from Rust, and the last size that was played unless one has been chosen since the launch.
 * @param {Options} options
 */
export function adoptOptions(options) {
  const { cols, rows } = { ...options.defaults, ...options.last };
  if (!limits) Object.assign(size, { cols, rows });
  limits = options.limits;
}

/** Lines to lay over a square picture, where it would be cut. An oblong board shows the middle. */
export function cutLines() {
  const root = h("span", "cuts");
  function update() {
    const { cols, rows } = size;
    const longer = Math.max(cols, rows);
    const pieces = Array.from({ length: cols * rows }, () => h("i"));
    fill(styled(root, { cols, across: cols / longer, down: rows / longer }), pieces);
  }
  update();
  return { root, update };
}

/**
 * The usual sizes in one tap, and a last button for any other.
 * @param {() => void} changed
 */
export function sizeChoice(changed) {
  /** @type {[number | null, string][]} */
  const options = SQUARES.map((side) => [side, t("gallery.size", { cols: side, rows: side })]);
  const root = choice(t("gallery.sizes"), [...options, [null, ""]], null, (side) => {
    if (side) Object.assign(size, { cols: side, rows: side });
    else openOtherSize(update);
    update();
  });
  const buttons = [...root.children];
  const other = buttons[SQUARES.length];
  other.setAttribute("aria-haspopup", "dialog");

  function update() {
    const square = size.cols === size.rows ? SQUARES.indexOf(size.cols) : -1;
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
