// An invisible grid over the canvas, through which a keyboard or a screen reader plays.

import { keyName } from "../core/key-names.js";
import { h, styled } from "../parts/dom.js";
import { t } from "../words/index.js";

/** @import { Camera } from "./camera.js" */
/** @import { Facing } from "./facing.js" */

/** The size that cells are laid out at. Zooming only scales the grid, which needs no new layout. */
const LAYOUT_CELL_PX = 40;

/** A board with more cells than this is slow to build, so its rows are built only as far as they are read. */
const MOST_AT_ONCE = 1000;
/** How many rows of such a board are built, from the last that was asked for. */
const ROWS_AHEAD = 2;

export class CellGrid {
  /**
   * @param {Facing} facing
   * @param {{ tap(cell: number): void, focused(cell: number): void }} on
   */
  constructor(facing, on) {
    this.facing = facing;
    this.cursor = 0;
    this.scale = 1;
    /** @type {(cell: number) => string} */
    this.nameOf = () => "";
    /** @type {string[]} */
    this.names = [];
    /** @type {HTMLElement[]} By cell, with holes where none has been built. */
    this.cells = [];
    this.builtRows = 0;
    this.isReadingOn = false;
    /** Stands in for the rows that are not built. A screen reader may move on without moving the focus. */
    this.unread = h("div", { role: "gridcell", tabindex: -1 });
    this.unreadRow = h("div", { role: "row", class: "unread" }, this.unread);
    this.root = styled(h("div", { class: "cells", role: "grid" }), { cell: `${LAYOUT_CELL_PX}px` });
    this.layOut();

    const cellOf = (/** @type {Event} */ event) => this.cells.findIndex((cell) => cell === event.target);
    this.root.addEventListener("click", (event) => {
      if (event.target === this.unread) this.readOn();
      else if (cellOf(event) >= 0) on.tap(cellOf(event));
    });
    this.root.addEventListener("focusin", (event) => {
      if (event.target === this.unread) return this.readOn();
      this.moveCursor(cellOf(event));
      if (!this.isReadingOn) on.focused(this.cursor);
    });
    this.root.addEventListener("keydown", (event) => {
      if (!["Enter", " "].includes(keyName(event))) return;
      event.preventDefault();
      if (!event.repeat) on.tap(this.cursor);
    });
  }

  layOut() {
    const { cols, rows } = this.facing;
    this.root.replaceChildren();
    this.builtRows = 0;
    this.build(cols * rows > MOST_AT_ONCE ? ROWS_AHEAD : rows);
    this.root.setAttribute("aria-label", t("board.name", { cols, rows }));
    this.root.setAttribute("aria-rowcount", String(rows));
  }

  /** @param {number} wanted How many rows there must be. */
  build(wanted) {
    const { facing, cells, unreadRow } = this;
    for (; this.builtRows < Math.min(wanted, facing.rows); this.builtRows++) {
      const row = Array.from({ length: facing.cols }, (_, x) => {
        const cell = /** @type {number} */ (facing.cellAt({ x, y: this.builtRows }));
        cells[cell] =
          cells[cell] ?? h("div", { role: "gridcell", tabindex: cell ? -1 : 0, "data-cell": cell });
        return cells[cell];
      });
      this.root.append(h("div", { role: "row", "aria-rowindex": this.builtRows + 1 }, row));
    }
    if (this.builtRows === facing.rows) return unreadRow.remove();
    unreadRow.setAttribute("aria-rowindex", String(this.builtRows + 1));
    this.unread.setAttribute("aria-label", t("board.unread", { row: this.builtRows + 1 }));
    this.root.append(styled(unreadRow, { rows: facing.rows - this.builtRows }));
  }

  /** @param {number} rows */
  buildNamed(rows) {
    if (this.builtRows >= Math.min(rows, this.facing.rows)) return;
    this.build(rows);
    this.rename(this.nameOf);
  }

  /** Builds the other rows. The view stays where it is, since the player has not chosen the cell that is focused. */
  readOn() {
    const first = this.facing.cellAt({ x: 0, y: this.builtRows });
    this.buildNamed(this.facing.rows);
    this.isReadingOn = true;
    this.focus(first ?? this.cursor);
    this.isReadingOn = false;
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
    this.buildNamed(this.facing.placeOf(cell).y + ROWS_AHEAD);
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = cell;
    this.cells[cell].tabIndex = 0;
    this.sizeRing();
  }

  /** @param {number} cell */
  focus(cell) {
    this.moveCursor(cell);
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
    this.nameOf = nameOf;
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
