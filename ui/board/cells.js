// An invisible grid over the canvas, through which a keyboard or a screen reader plays.

import { keyName } from "../core/key-names.js";
import { fill, h, styled } from "../parts/dom.js";
import { t } from "../words/index.js";

/** @import { Camera } from "./camera.js" */
/** @import { Facing } from "./facing.js" */

/** The size that cells are laid out at. Zooming only scales the grid, which needs no new layout. */
const LAYOUT_CELL_PX = 40;

export class CellGrid {
  /**
   * @param {Facing} facing
   * @param {{ tap(cell: number): void, focused(cell: number): void }} on
   */
  constructor(facing, on) {
    this.facing = facing;
    this.cursor = 0;
    this.scale = 1;
    /** @type {string[]} */
    this.names = [];
    this.cells = Array.from({ length: facing.cols * facing.rows }, (_, cell) =>
      h("div", { role: "gridcell", tabindex: cell ? -1 : 0, "data-cell": cell }),
    );
    this.root = styled(h("div", { class: "cells", role: "grid" }), { cell: `${LAYOUT_CELL_PX}px` });
    this.layOut();

    const cellOf = (/** @type {Event} */ event) => this.cells.findIndex((cell) => cell === event.target);
    this.root.addEventListener("click", (event) => cellOf(event) >= 0 && on.tap(cellOf(event)));
    this.root.addEventListener("focusin", (event) => {
      this.moveCursor(cellOf(event));
      on.focused(this.cursor);
    });
    this.root.addEventListener("keydown", (event) => {
      if (!["Enter", " "].includes(keyName(event))) return;
      event.preventDefault();
      if (!event.repeat) on.tap(this.cursor);
    });
  }

  layOut() {
    const { cols, rows } = this.facing;
    const lines = Array.from({ length: rows }, (_, y) =>
      Array.from(
        { length: cols },
        (_, x) => this.cells[/** @type {number} */ (this.facing.cellAt({ x, y }))],
      ),
    );
    fill(
      this.root,
      lines.map((cells) => h("div", { role: "row" }, cells)),
    );
    this.root.setAttribute("aria-label", t("board.name", { cols, rows }));
  }

  /**
   * Puts the rows and columns as they are seen. `rename` must follow.
   * @param {Facing} facing
   */
  face(facing) {
    if (facing.turned === this.facing.turned) return;
    const { hasFocus } = this;
    this.facing = facing;
    this.names = [];
    this.layOut();
    if (hasFocus) this.focus(this.cursor);
    else this.moveCursor(facing.cellAt({ x: 0, y: 0 }) ?? 0);
  }

  get hasFocus() {
    return this.root.contains(document.activeElement);
  }

  /** @param {number} cell */
  moveCursor(cell) {
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = cell;
    this.cells[cell].tabIndex = 0;
    this.sizeRing();
  }

  /** @param {number} cell */
  focus(cell) {
    this.cells[cell].focus({ preventScroll: true });
  }

  /**
   * The first press of an arrow only shows where the cursor is.
   * @param {number} dx
   * @param {number} dy
   */
  step(dx, dy) {
    const { x, y } = this.facing.placeOf(this.cursor);
    const next = this.hasFocus ? this.facing.cellAt({ x: x + dx, y: y + dy }) : null;
    this.focus(next ?? this.cursor);
  }

  /** @param {number} cell */
  placeOf(cell) {
    const { x, y } = this.facing.placeOf(cell);
    return t("board.place", { row: y + 1, col: x + 1 });
  }

  /** @param {(cell: number) => string} nameOf */
  rename(nameOf) {
    this.cells.forEach((element, cell) => {
      const name = nameOf(cell);
      if (name !== this.names[cell]) element.setAttribute("aria-label", `${name}, ${this.placeOf(cell)}`);
      this.names[cell] = name;
    });
  }

  /** @param {Camera} camera */
  follow({ corner, unit, ratio }) {
    this.scale = unit / ratio / LAYOUT_CELL_PX;
    this.root.style.transform = `translate(${corner.x / ratio}px, ${corner.y / ratio}px) scale(${this.scale})`;
    this.sizeRing();
  }

  /** Keeps the focus ring as thick at any zoom. It is set on one cell, so that the rest are not restyled. */
  sizeRing() {
    styled(this.cells[this.cursor], { ring: `${2 / this.scale}px` });
  }
}
